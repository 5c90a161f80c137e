//! The content language: a lossless tree, edits that keep comments, and diagnostics.

mod diagnostic;

pub use diagnostic::{Diagnostic, Excerpt, Severity, did_you_mean};
