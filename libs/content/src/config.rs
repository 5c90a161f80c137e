//! The settings of the server and the meta-server, and loading any config.

use warpfleet_lang::Report;

use crate::file_cache::FileCache;
use crate::library::Library;
use crate::{ContentPath, Diagnostic, Source, read};

/// `server-config`.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerConfig {
    pub meta_server: Option<String>,
    pub port: u16,
    pub scenario: String,
    pub player_limit: u16,
    /// The host names and addresses in the ban list.
    pub banned: Vec<String>,
}

impl Default for ServerConfig {
    fn default() -> Self {
        Self { meta_server: None, port: 4300, scenario: "duel.scen".into(), player_limit: 16, banned: Vec::new() }
    }
}

/// `meta-config`.
#[derive(Clone, Debug, PartialEq)]
pub struct MetaConfig {
    pub port: u16,
    /// The host names and addresses in the ban list.
    pub banned: Vec<String>,
}

impl Default for MetaConfig {
    fn default() -> Self {
        Self { port: 4301, banned: Vec::new() }
    }
}

impl ServerConfig {
    /// Its scenario is not looked up, since the command line may name another.
    pub fn load(source: &dyn Source) -> Result<Self, Vec<Diagnostic>> {
        load(source, "server-config", |library, report| {
            let draft = read::server_config(report);
            Self { banned: library.bans(report, &draft), ..draft.config }
        })
    }
}

impl MetaConfig {
    pub fn load(source: &dyn Source) -> Result<Self, Vec<Diagnostic>> {
        load(source, "meta-config", |library, report| {
            let draft = read::meta_config(report);
            Self { banned: library.bans(report, &draft), ..draft.config }
        })
    }
}

pub(crate) fn load<T: Default>(
    source: &dyn Source,
    name: &str,
    read: impl FnOnce(&mut Library<'_>, &Report<'_>) -> T,
) -> Result<T, Vec<Diagnostic>> {
    let Ok(entry) = source.find(&ContentPath::trusted(name)) else { return Ok(T::default()) };
    let cache = FileCache::default();
    let mut library = Library::new(source, &cache);
    let config = library.parse(&entry, read);
    let diagnostics = library.take_diagnostics();
    config.filter(|_| !diagnostics.iter().any(Diagnostic::is_error)).ok_or(diagnostics)
}
