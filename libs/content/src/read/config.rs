//! Reads the servers' config files.

use warpfleet_lang::Report;

use super::{FileReference, Spanned, Values, top_level};
use crate::{MetaConfig, ServerConfig};

/// A config, and the files that it names.
pub(crate) struct ConfigDraft<T> {
    pub config: T,
    pub banned: Option<FileReference>,
    pub scenario: Option<Spanned<String>>,
}

pub(crate) fn server_config(report: &Report<'_>) -> ConfigDraft<ServerConfig> {
    let default = ServerConfig::default();
    top_level(report, &["meta-server", "port", "scenario", "player-limit", "banned"], |fields| {
        let scenario = fields.optional("scenario", |v| v.spanned(Values::text));
        let config = ServerConfig {
            meta_server: fields.optional("meta-server", Values::text),
            port: fields.optional("port", |v| v.number(0..=u16::MAX)).unwrap_or(default.port),
            scenario: scenario.as_ref().map_or(default.scenario, |named| named.value.clone()),
            player_limit: fields.optional("player-limit", |v| v.number(1..=1024)).unwrap_or(default.player_limit),
            banned: Vec::new(),
        };
        ConfigDraft { config, banned: fields.optional("banned", |v| v.file("")), scenario }
    })
}

pub(crate) fn meta_config(report: &Report<'_>) -> ConfigDraft<MetaConfig> {
    top_level(report, &["port", "banned"], |fields| {
        let port = fields.optional("port", |v| v.number(0..=u16::MAX)).unwrap_or(MetaConfig::default().port);
        let banned = fields.optional("banned", |v| v.file(""));
        ConfigDraft { config: MetaConfig { port, banned: Vec::new() }, banned, scenario: None }
    })
}
