//! The battles and ships that the menu offers, loaded off the UI thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};

use warpfleet_content::{
    ContentPath, Diagnostic, Faction, GameContent, Loader, Mode, Model, Rules, SearchPath, ShipDesign, Source,
};
use warpfleet_sim::ShipClass;

pub struct Entry {
    pub path: ContentPath,
    /// A broken scenario stays in the list, with what is wrong with it.
    pub content: Result<Arc<GameContent>, Vec<Diagnostic>>,
}

/// A design of any file, whether or not a battle fields it.
pub struct Vessel {
    pub class: ShipClass,
    pub model: Arc<Model>,
    pub file: ContentPath,
    /// The first that may field it, leaving lessons aside.
    pub faction: Option<Faction>,
    /// Whether lessons use it and no other battle does.
    pub is_for_practice: bool,
}

#[derive(Default)]
pub struct Stock {
    /// The smallest first, after the lessons.
    pub battles: Vec<Entry>,
    pub vessels: Vec<Vessel>,
    pub rules: Rules,
}

impl Entry {
    pub fn playable(&self) -> Option<&GameContent> {
        self.content.as_deref().ok().filter(|content| content.scenario.mode == Mode::Battle)
    }

    pub fn is_lesson(&self) -> bool {
        self.playable().is_some_and(|content| !content.scenario.prompts.is_empty())
    }

    /// What the fleets cost together.
    fn size(&self) -> Option<u32> {
        let content = self.playable()?;
        let listed = |faction: &Faction| {
            let costs = faction.ships.iter().filter_map(|entry| {
                Some(
                    entry.count as f32
                        * warpfleet_worldgen::design_cost(content.design(&entry.design)?, &content.rules),
                )
            });
            if faction.ships.is_empty() { faction.fleet_strength } else { costs.sum() }
        };
        Some(content.scenario.factions.iter().map(listed).sum::<f32>() as u32)
    }
}

impl Stock {
    pub fn load(source: &dyn Source, loader: &mut Loader) -> Self {
        let survey = loader.survey(source);
        let paths = survey.kinds.keys().filter(|path| path.extension() == "scen" && path.under("scenarios").is_some());
        let load =
            |path: &ContentPath| Entry { path: path.clone(), content: loader.load(source, path).map(|it| it.content) };
        let mut battles: Vec<Entry> = paths.map(load).collect();
        battles.sort_by_cached_key(|entry| (!entry.is_lesson(), entry.size().unwrap_or(u32::MAX)));
        let rules = battles.iter().find_map(Entry::playable).map(|content| content.rules.clone()).unwrap_or_default();

        let fielder = |design: &Arc<ShipDesign>, in_lesson: bool| {
            let contents = battles.iter().filter(|entry| entry.is_lesson() == in_lesson).filter_map(Entry::playable);
            let mut factions =
                contents.filter(|it| it.design(&design.id) == Some(design)).flat_map(|it| &it.scenario.factions);
            factions.find(|faction| faction.designs.contains(&design.id))
        };
        let vessel = |file: &ContentPath, design: &Arc<ShipDesign>| Vessel {
            class: ShipClass::new(design.clone(), &rules),
            model: survey.models.get(&design.model).cloned().unwrap_or_else(Model::placeholder),
            file: file.clone(),
            faction: fielder(design, false).cloned(),
            is_for_practice: fielder(design, false).is_none() && fielder(design, true).is_some(),
        };
        let designs =
            survey.designs.iter().flat_map(|(file, designs)| designs.iter().map(move |design| (file, design)));
        let mut vessels: Vec<Vessel> = designs.map(|(file, design)| vessel(file, design)).collect();
        vessels.sort_by_key(|vessel| (vessel.is_for_practice, vessel.class.is_base()));
        Self { battles, vessels, rules }
    }
}

#[derive(Default)]
pub struct Catalogue {
    /// None until the first load ends. It then stays until another replaces it.
    pub stock: Option<Arc<Stock>>,
    /// Kept between loads, so that only what changed is read again.
    loader: Loader,
    loading: Option<Receiver<(Stock, Loader)>>,
    is_fresh: bool,
}

impl Catalogue {
    pub fn mark_stale(&mut self) {
        self.is_fresh = false;
    }

    /// Call once a frame.
    pub fn refresh(&mut self, search: &SearchPath) {
        if let Some((stock, loader)) = self.loading.as_ref().and_then(|loading| loading.try_recv().ok()) {
            (self.stock, self.loader, self.loading) = (Some(stock.into()), loader, None);
        }
        if self.loading.is_none() && !std::mem::replace(&mut self.is_fresh, true) {
            let (search, mut loader) = (search.clone(), std::mem::take(&mut self.loader));
            let (loaded, loading) = sync_channel(1);
            std::thread::spawn(move || drop(loaded.send((Stock::load(&search, &mut loader), loader))));
            self.loading = Some(loading);
        }
    }
}
