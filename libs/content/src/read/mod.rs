//! Turns single text files into types. What they say of other files is kept as references, to be followed later.

mod client_config;
mod config;
mod designs;
mod fields;
mod names;
mod prompts;
mod scenario;
mod values;

pub(crate) use client_config::{CLIENT_KEYWORDS, FUNCTION_KEYS, UNBOUND, WINDOW_MODES, client_config};
pub(crate) use config::{ConfigDraft, meta_config, server_config};
pub(crate) use designs::{DESIGN_KINDS, DesignFile, SHIP_KEYWORDS, TORPEDO_KEYWORDS, design_file};
pub(crate) use fields::Fields;
pub(crate) use names::{ban_list, name_list};
pub(crate) use prompts::prompts;
pub(crate) use scenario::{FACTION_KEYWORDS, FactionDraft, SCENARIO_KEYWORDS, scenario};
pub(crate) use values::{Spanned, Values};
use warpfleet_lang::{Report, Tree};

use crate::ContentPath;

/// A file that a text names, and where it does.
pub(crate) type FileReference = Spanned<ContentPath>;

/// Reads a whole file as one block of keywords.
pub(crate) fn top_level<T>(report: &Report<'_>, keywords: &[&str], read: impl FnOnce(&Fields<'_>) -> T) -> T {
    let tree = Tree::parse(report);
    read(&Fields::new(report, &tree.nodes, &(0..0), keywords))
}

impl Values<'_> {
    /// The name of a file in `folder`, or at the top of the content if that is empty.
    fn file(&mut self, folder: &str) -> Option<FileReference> {
        self.spanned(|values| {
            let name = values.text()?;
            let path = if folder.is_empty() { ContentPath::new(&name) } else { ContentPath::within(folder, &name) };
            path.map_or_else(|error| values.fail(error.to_string()), Some)
        })
    }
}
