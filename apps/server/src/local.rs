//! A single-player server, as its parent process sees it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde::Deserialize;
use serde_json::Value;
use warpfleet_content::Diagnostic;
use warpfleet_net::{ConnectOptions, HostKey};

/// A server process on loopback. It ends when this is dropped, and also if this process is killed.
pub struct LocalServer {
    child: Child,
    port: u16,
    host_key: Option<HostKey>,
}

impl LocalServer {
    /// Runs `server`, a server's command line, for a single player, and waits until it listens or says why it can't.
    /// `on_event` is given its later events, on another thread.
    pub fn start(mut server: Command, on_event: impl FnMut(Value) + Send + 'static) -> Result<Self, Vec<Diagnostic>> {
        let failure = |message: String| vec![Diagnostic::error("", message)];
        server.args(["--single-player", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = server.spawn().map_err(|error| failure(format!("can't start the server: {error}")))?;
        let lines = child.stdout.take().into_iter().flat_map(|pipe| BufReader::new(pipe).lines().map_while(Result::ok));
        let mut events = lines.filter_map(|line| serde_json::from_str::<Value>(&line).ok());
        let mut local = Self { child, port: 0, host_key: None };

        let first = events.next().unwrap_or_default();
        let Ok(port) = u16::deserialize(&first["port"]) else {
            let diagnostics = Vec::deserialize(&first["diagnostics"]);
            return Err(diagnostics.unwrap_or_else(|_| failure("the server ended before it was ready".into())));
        };
        local.port = port;
        local.host_key = first["host_key"].as_str().and_then(|key| key.parse().ok());
        // Unread events would fill the pipe and stall the server.
        std::thread::spawn(move || events.for_each(on_event));
        Ok(local)
    }

    /// How to join it as its host.
    pub fn connect_options(&self, name: &str) -> ConnectOptions {
        ConnectOptions { server: format!("127.0.0.1:{}", self.port), name: name.to_owned(), host_key: self.host_key }
    }
}

impl Drop for LocalServer {
    fn drop(&mut self) {
        // Waiting closes its standard input first, which is what ends it.
        let _ = self.child.wait();
    }
}
