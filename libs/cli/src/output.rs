//! Printing results and events, for people or as JSON.

use std::io::Write;
use std::process::ExitCode;

use serde_json::{Value, json};
use warpfleet_content::{Diagnostic, Severity};

/// The `--json` switch, and all printing that depends on it.
#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub struct Output {
    /// Print JSON, and nothing else, on standard output
    #[arg(long, global = true)]
    pub json: bool,
}

/// The result of a command. It has failed if any diagnostic is an error.
#[derive(Debug, Default)]
pub struct Report {
    /// What people read.
    pub summary: String,
    /// What scripts read: a JSON object, to which the diagnostics are added.
    pub fields: Value,
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    pub fn failed(diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, ..Self::default() }
    }
}

impl Output {
    /// Prints how a command ended, and gives the status to exit with.
    pub fn finish(self, result: anyhow::Result<Report>) -> ExitCode {
        let report = result.unwrap_or_else(|error| Report::failed(vec![Diagnostic::error("", format!("{error:#}"))]));
        self.print(&report.summary, report.fields, Some(&report.diagnostics));
        let failed = report.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error);
        if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    /// Prints one line about something that happened. `fields` is a JSON object; an empty `text` is for scripts only.
    pub fn event(self, name: &str, text: &str, mut fields: Value) {
        fields["event"] = name.into();
        self.print(text, fields, None);
    }

    /// Like [`Self::event`], with diagnostics.
    pub fn event_with(self, name: &str, text: &str, mut fields: Value, diagnostics: &[Diagnostic]) {
        fields["event"] = name.into();
        self.print(text, fields, Some(diagnostics));
    }

    /// Write errors are dropped: a reader that has gone away must not end a running game.
    fn print(self, text: &str, mut fields: Value, diagnostics: Option<&[Diagnostic]>) {
        if self.json {
            if let Some(diagnostics) = diagnostics {
                fields["diagnostics"] = diagnostics.iter().map(diagnostic_json).collect();
            }
            // One write per line, since a parent and its child may share the pipe.
            let _ = std::io::stdout().write_all(format!("{fields}\n").as_bytes());
            return;
        }
        for diagnostic in diagnostics.unwrap_or_default() {
            let _ = writeln!(std::io::stderr(), "{}", diagnostic.render());
        }
        if !text.is_empty() {
            let _ = writeln!(std::io::stdout(), "{text}");
        }
    }
}

fn diagnostic_json(diagnostic: &Diagnostic) -> Value {
    let severity = match diagnostic.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    };
    json!({ "severity": severity, "file": diagnostic.file, "line": diagnostic.line, "message": diagnostic.message })
}
