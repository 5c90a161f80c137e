//! Finds where texts name a file or a model.

use warpfleet_lang::{Report, Span};

use super::designs::skim;
use crate::library::scenario_path;
use crate::read::{self, FileReference, Spanned};
use crate::{ContentPath, FileKind, ModelPath, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// The text that does the naming.
    pub file: ContentPath,
    pub line: usize,
    /// Of the name, with its quotes.
    pub span: Span,
}

/// A model's `.obj`, `.mgx` or `.ron` stands for the model.
pub fn references(source: &dyn Source, target: &ContentPath) -> Vec<Reference> {
    let target = ModelPath::of(target).map_or_else(|| target.clone(), |model| model.mgx());
    let in_file = |file: ContentPath| {
        let kind = Some(FileKind::of(source, &file)).filter(|kind| kind.is_language())?;
        skim(source, &file, |report| {
            let spans = named_files(source, report, kind)
                .into_iter()
                .filter(|named| named.value == target)
                .map(|named| named.span);
            spans
                .map(|span| Reference { file: file.clone(), line: report.line_of(span.start), span })
                .collect::<Vec<_>>()
        })
    };
    source.list().into_iter().filter_map(in_file).flatten().collect()
}

fn named_files(source: &dyn Source, report: &Report<'_>, kind: FileKind) -> Vec<FileReference> {
    match kind {
        FileKind::Scenario => read::scenario(report).iter().flat_map(|draft| draft.references().cloned()).collect(),
        FileKind::Designs => {
            let file = read::design_file(report);
            let models = file.models.into_iter().map(|Spanned { value, span }| Spanned { value: value.mgx(), span });
            models.chain(file.sounds).collect()
        }
        FileKind::ServerConfig => {
            let draft = read::server_config(report);
            let resolve = |Spanned { value, span }: Spanned<String>| {
                Some(Spanned { value: scenario_path(source, &value).ok()?, span })
            };
            draft.scenario.and_then(resolve).into_iter().chain(draft.banned).collect()
        }
        FileKind::MetaConfig => read::meta_config(report).banned.into_iter().collect(),
        _ => Vec::new(),
    }
}
