//! A connection to a server, and for a single player the server's process too.

use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use warpfleet_content::{ContentPath, Diagnostic, Skill};
use warpfleet_net::{Client, ConnectOptions};
use warpfleet_server::LocalServer;
use warpfleet_sim::FactionId;

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// A scenario's file or name, for a server of one's own.
    Scenario(PathBuf),
    /// Likewise, from file names and texts, the scenario first.
    MadeUp(Vec<(String, String)>),
    /// `HOST:PORT`.
    Server(String),
}

impl Destination {
    pub fn named(scenario: &ContentPath) -> Self {
        // Without its ending, the name cannot be taken for a file in the working folder.
        Self::Scenario(Path::new(scenario.under("scenarios").unwrap_or_default()).with_extension(""))
    }
}

/// A battle to join, and on what terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Sortie {
    pub destination: Destination,
    /// Of the enemy, in place of the scenario's.
    pub skill: Option<Skill>,
    pub berth: Option<Berth>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Berth {
    pub faction: FactionId,
    /// The id of the design to command; with none, the player watches.
    pub design: Option<String>,
}

impl Sortie {
    pub fn to(destination: Destination) -> Self {
        Self { destination, skill: None, berth: None }
    }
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
    pub skill: Option<Skill>,
    server: Option<LocalServer>,
    /// Holds a made-up scenario for as long as its server runs.
    _folder: Option<TempDir>,
}

impl Session {
    /// Blocks while a server of one's own starts.
    pub fn open(sortie: &Sortie, player: &Player) -> Result<Self, Vec<Diagnostic>> {
        let serve = |scenario: &Path| {
            let server = start_server(scenario, sortie.skill, player)?;
            Ok::<_, Vec<Diagnostic>>((server.connect_options(&player.name), Some(server)))
        };
        let mut folder = None;
        let (options, server) = match &sortie.destination {
            Destination::Server(server) => {
                (ConnectOptions { server: server.clone(), name: player.name.clone(), host_key: None }, None)
            }
            Destination::Scenario(scenario) => serve(scenario)?,
            Destination::MadeUp(files) => {
                let written = write_out(files).map_err(|error| failure("cannot write the scenario", &error))?;
                serve(&folder.insert(written).path().join(files.first().map_or("", |(name, _)| name)))?
            }
        };
        // The screens that use a client draw every frame anyway, and need no waking.
        let client = Client::connect(options, || {}).map_err(|error| failure("cannot connect", &error))?;
        Ok(Self { client, skill: sortie.skill, server, _folder: folder })
    }

    pub fn is_solo(&self) -> bool {
        self.server.is_some()
    }
}

fn start_server(scenario: &Path, skill: Option<Skill>, player: &Player) -> Result<LocalServer, Vec<Diagnostic>> {
    let mut command =
        warpfleet_cli::child::command("serve").map_err(|error| failure("cannot start a server", &error))?;
    // Joined to their options, so that a name that starts with a dash stays a name.
    for (option, path) in [("--scenario=", Some(scenario)), ("--content=", player.content.as_deref())] {
        command.args(path.map(|path| [option.as_ref(), path.as_os_str()].join("".as_ref())));
    }
    command.args(skill.map(|skill| format!("--skill={}", skill.keyword())));
    LocalServer::start(command, |_| {})
}

fn write_out(files: &[(String, String)]) -> io::Result<TempDir> {
    let folder = TempDir::with_prefix("warpfleet-")?;
    files.iter().try_for_each(|(name, text)| std::fs::write(folder.path().join(name), text))?;
    Ok(folder)
}

fn failure(what: &str, error: &io::Error) -> Vec<Diagnostic> {
    vec![Diagnostic::error("", format!("{what}: {error}"))]
}
