//! Tells what a content file is for.

use warpfleet_lang::{TokenKind, tokens};

use crate::{ContentPath, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FileKind {
    Scenario,
    Designs,
    Prompts,
    /// Star or ship names.
    Names,
    Bans,
    ClientConfig,
    ServerConfig,
    MetaConfig,
    Rules,
    /// Anything under `models/`.
    ModelPart,
    Sound,
    /// Notes, backups and the like, which are left alone.
    Other,
}

const NOT_CONTENT: [&str; 12] = ["bak", "orig", "old", "tmp", "swp", "md", "png", "jpg", "pdf", "zip", "db", "ini"];

impl FileKind {
    /// Reads the file only where its path leaves a doubt.
    pub fn of(source: &dyn Source, path: &ContentPath) -> Self {
        Self::by_path(path).unwrap_or_else(|| {
            let text = source.read(path).and_then(|file| file.text()).map(|(text, _)| text);
            Self::by_text(path, &text.unwrap_or_default())
        })
    }

    /// Whether it is written in the content language.
    pub fn is_language(self) -> bool {
        !matches!(self, Self::Names | Self::Bans | Self::ModelPart | Self::Sound | Self::Other)
    }

    pub(crate) fn by_path(path: &ContentPath) -> Option<Self> {
        let is_leftover = path.file_name().ends_with(['~', '#']) || NOT_CONTENT.contains(&path.extension());
        Some(match path.as_str().to_lowercase().as_str() {
            "client-config" => Self::ClientConfig,
            "server-config" => Self::ServerConfig,
            "meta-config" => Self::MetaConfig,
            "rules" => Self::Rules,
            "banned" => Self::Bans,
            _ if path.under("models").is_some() => Self::ModelPart,
            _ if path.under("sounds").is_some() && matches!(path.extension(), "wav" | "ogg") => Self::Sound,
            _ if path.under("scenarios").is_none() || is_leftover => Self::Other,
            _ if path.extension() == "scen" => Self::Scenario,
            _ if path.stem().eq_ignore_ascii_case("readme") || path.stem().eq_ignore_ascii_case("license") => {
                Self::Other
            }
            _ => return None,
        })
    }

    /// Goes by the first `keyword name [`, and failing that by the file's name.
    fn by_text(path: &ContentPath, text: &str) -> Self {
        let mut before = ["", ""];
        for token in tokens(text).filter(|token| !matches!(token.kind, TokenKind::Space | TokenKind::Comment)) {
            if token.kind == TokenKind::Open {
                match before[0].to_lowercase().as_str() {
                    "beam" | "torp" | "ship" => return Self::Designs,
                    "scenario" => return Self::Scenario,
                    "prompt" => return Self::Prompts,
                    _ => {}
                }
            }
            before = [before[1], &text[token.span]];
        }
        if path.file_name().to_lowercase().starts_with("design") { Self::Designs } else { Self::Names }
    }
}
