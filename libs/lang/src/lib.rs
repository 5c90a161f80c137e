//! The content language: a lossless tree, edits that keep comments, and diagnostics.
