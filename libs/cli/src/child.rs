//! Starting this executable again in another role, as a child that ends when its parent does.
//!
//! The child's standard input is a pipe that the parent holds open. However the parent ends, the pipe closes.

use std::io;
use std::process::{Command, Stdio};

/// A command that runs this executable's subcommand `role`. Keep the child's `stdin` for as long as it should live.
pub fn command(role: &str) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(role).stdin(Stdio::piped());
    Ok(command)
}

/// Calls `end`, on another thread, once the parent has ended or let go of this child.
pub fn when_parent_ends(end: impl FnOnce() + Send + 'static) {
    std::thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        end();
    });
}
