//! A connection to a server, and for a single player the server's process too.

use std::path::PathBuf;

use warpfleet_content::Diagnostic;
use warpfleet_net::{Client, ConnectOptions};
use warpfleet_server::LocalServer;

#[derive(Clone, Debug)]
pub enum Destination {
    /// A scenario's file or name, for a server of one's own.
    Scenario(PathBuf),
    /// `HOST:PORT`.
    Server(String),
}

/// How the player wants to play, whichever the battle.
#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    /// The id of the design to command.
    pub design: Option<String>,
    pub content: Option<PathBuf>,
}

pub struct Session {
    // Declared first, so that it says goodbye before its server ends.
    pub client: Client,
    _server: Option<LocalServer>,
}

impl Session {
    /// Blocks while a server of one's own starts.
    pub fn open(destination: &Destination, player: &Player) -> Result<Self, Vec<Diagnostic>> {
        let failure = |what: &str, error: std::io::Error| vec![Diagnostic::error("", format!("{what}: {error}"))];
        let name = player.name.clone();
        let (options, server) = match destination {
            Destination::Server(server) => (ConnectOptions { server: server.clone(), name, host_key: None }, None),
            Destination::Scenario(scenario) => {
                let mut command =
                    warpfleet_cli::child::command("serve").map_err(|error| failure("cannot start a server", error))?;
                // Joined to their options, so that a name that starts with a dash stays a name.
                for (option, path) in [("--scenario=", Some(scenario)), ("--content=", player.content.as_ref())] {
                    command.args(path.map(|path| [option.as_ref(), path.as_os_str()].join("".as_ref())));
                }
                let server = LocalServer::start(command, |_| {})?;
                (server.connect_options(&name), Some(server))
            }
        };
        // The screens that use a client draw every frame anyway, and need no waking.
        let client = Client::connect(options, || {}).map_err(|error| failure("cannot connect", error))?;
        Ok(Self { client, _server: server })
    }
}
