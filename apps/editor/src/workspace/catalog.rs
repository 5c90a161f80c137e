//! What the content holds and what is wrong with it, as it would be if everything were saved.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use warpfleet_content::{
    ContentPath, Diagnostic, FileKind, Loader, Model, ModelPath, Origin, Rules, Scenario, SearchPath, ShipDesign,
    Source,
};
use warpfleet_render::theme::Icon;

use super::DocumentId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Models,
    Designs,
    Scenarios,
    Prompts,
    NameLists,
    Settings,
}

impl Group {
    pub fn title(self) -> &'static str {
        ["Models", "Designs", "Scenarios", "Lessons", "Name lists", "Rules and settings"][self as usize]
    }

    pub fn icon(self) -> Icon {
        [Icon::Box, Icon::Rocket, Icon::Swords, Icon::GraduationCap, Icon::List, Icon::Settings][self as usize]
    }

    fn of(kind: FileKind) -> Option<Self> {
        use FileKind as K;
        match kind {
            K::Designs => Some(Self::Designs),
            K::Scenario => Some(Self::Scenarios),
            K::Prompts => Some(Self::Prompts),
            K::Names => Some(Self::NameLists),
            K::Rules | K::Bans | K::ClientConfig | K::ServerConfig | K::MetaConfig => Some(Self::Settings),
            K::ModelPart | K::Sound | K::Other => None,
        }
    }
}

pub struct Entry {
    pub id: DocumentId,
    pub group: Group,
    /// No file of it is on disk.
    pub shipped: bool,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub diagnostic: Diagnostic,
    pub document: Option<DocumentId>,
    /// False for a fault in a model's OBJ, materials or textures.
    pub in_text: bool,
}

#[derive(Default)]
pub struct Catalog {
    /// By group, the user's own first.
    pub entries: Vec<Entry>,
    pub problems: Vec<Problem>,
    pub designs: BTreeMap<ContentPath, Vec<Arc<ShipDesign>>>,
    pub scenarios: BTreeMap<ContentPath, Scenario>,
    pub models: BTreeMap<ModelPath, Arc<Model>>,
    pub sounds: Vec<ContentPath>,
    /// The shipped ones while the file has errors.
    pub rules: Rules,
}

impl Catalog {
    pub(super) fn survey(loader: &mut Loader, search: &SearchPath, edited: &dyn Source) -> Self {
        let survey = loader.survey(edited);
        let on_disk = |path: &ContentPath| search.find(path).is_ok_and(|entry| entry.origin != Origin::Shipped);
        let model_paths = ModelPath::among(&edited.list());
        let models = model_paths.iter().map(|model| Entry {
            shipped: ![model.obj(), model.mgx(), model.ron()].iter().any(on_disk),
            id: DocumentId::Model(model.clone()),
            group: Group::Models,
        });
        let files = survey.kinds.iter().filter_map(|(path, &kind)| {
            Some(Entry { group: Group::of(kind)?, shipped: !on_disk(path), id: DocumentId::File(path.clone()) })
        });
        let mut entries: Vec<Entry> = models.chain(files).collect();
        entries.sort_by_key(|entry| (entry.group, entry.shipped));

        let place = |diagnostic: Diagnostic| {
            let file = search.content_path(&diagnostic.file);
            let document = file.as_ref().and_then(|file| match survey.kinds.get(file).copied().and_then(Group::of) {
                Some(_) => Some(DocumentId::File(file.clone())),
                None => (ModelPath::of(file))
                    .or_else(|| model_paths.iter().find(|model| file.under(model.folder()).is_some()).cloned())
                    .map(DocumentId::Model),
            });
            let in_text = document.as_ref().map(DocumentId::file) == file;
            Problem { diagnostic, document, in_text }
        };
        let problems = survey.diagnostics.into_iter().map(place).collect();
        let sounds =
            survey.kinds.into_iter().filter(|(_, kind)| *kind == FileKind::Sound).map(|(path, _)| path).collect();
        let rules = Rules::load(edited).unwrap_or_default();
        Self {
            entries,
            problems,
            sounds,
            rules,
            designs: survey.designs,
            scenarios: survey.scenarios,
            models: survey.models,
        }
    }

    /// A file that is broken for now keeps its last good state, so that its view stays while the text is mended.
    pub(super) fn replace_with(&mut self, newer: Self) {
        let older = std::mem::replace(self, newer);
        for Entry { id, .. } in &self.entries {
            match id {
                DocumentId::File(path) => {
                    keep_last_good(&mut self.designs, &older.designs, path);
                    keep_last_good(&mut self.scenarios, &older.scenarios, path);
                }
                DocumentId::Model(path) => keep_last_good(&mut self.models, &older.models, path),
            }
        }
    }

    pub fn entry(&self, id: &DocumentId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == *id)
    }

    pub fn group_of(&self, id: &DocumentId) -> Group {
        // A file that has just been made is not listed yet.
        let unlisted = match id {
            DocumentId::Model(_) => Group::Models,
            DocumentId::File(path) if path.extension() == "scen" => Group::Scenarios,
            DocumentId::File(_) => Group::Designs,
        };
        self.entry(id).map_or(unlisted, |entry| entry.group)
    }

    pub fn is_shipped(&self, id: &DocumentId) -> bool {
        self.entry(id).is_some_and(|entry| entry.shipped)
    }

    pub fn first_model(&self) -> Option<&DocumentId> {
        self.entries.first().filter(|entry| entry.group == Group::Models).map(|entry| &entry.id)
    }

    pub fn all_designs(&self) -> impl Iterator<Item = (&ContentPath, &Arc<ShipDesign>)> {
        self.designs.iter().flat_map(|(file, designs)| designs.iter().map(move |design| (file, design)))
    }

    /// The first design of a design file, or the first that uses a model, with the file it is in.
    pub fn design_for(&self, id: &DocumentId) -> Option<(&ContentPath, &Arc<ShipDesign>)> {
        self.all_designs().find(|(file, design)| id.is_about(file, design))
    }

    /// The model as the game would show it: the placeholder if it is missing.
    pub fn model_of(&self, design: &ShipDesign) -> &Model {
        static PLACEHOLDER: LazyLock<Arc<Model>> = LazyLock::new(Model::placeholder);
        self.models.get(&design.model).unwrap_or_else(|| &PLACEHOLDER)
    }
}

fn keep_last_good<Key: Ord + Clone, Value: Clone>(
    newer: &mut BTreeMap<Key, Value>,
    older: &BTreeMap<Key, Value>,
    key: &Key,
) {
    if let Some(value) = older.get(key) {
        newer.entry(key.clone()).or_insert_with(|| value.clone());
    }
}
