//! The lab's duels: which designs meet, and the job that fights them while the lab is shown.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use egui::{Context, ViewportId};
use warpfleet_ai::{Pairing, Series};
use warpfleet_content::{Rules, ShipDesign};
use warpfleet_worldgen::design_cost;

use crate::workspace::{Catalog, Task};

/// How often new results are shown.
const REFRESH: Duration = Duration::from_millis(80);
/// The job ends when the window has been drawn this many times without the lab.
const UNSEEN_PASSES: u64 = 2;

pub struct Entrant {
    pub design: Arc<ShipDesign>,
    pub cost: f32,
}

/// Every design once: the subject, then the others of its kind and then the rest, nearest in cost first.
#[derive(Default)]
pub struct Roster {
    pub entrants: Vec<Entrant>,
    sources: Vec<Arc<ShipDesign>>,
    rules: Rules,
}

impl Roster {
    pub fn follow(&mut self, catalog: &Catalog, subject: &Arc<ShipDesign>) {
        let sources = || [subject].into_iter().chain(catalog.all_designs().map(|(_, design)| design));
        if sources().map(Arc::as_ptr).eq(self.sources.iter().map(Arc::as_ptr)) && self.rules == catalog.rules {
            return;
        }
        (self.sources, self.rules) = (sources().cloned().collect(), catalog.rules.clone());
        let mut ids = std::collections::HashSet::new();
        let entrant = |design: &Arc<_>| Entrant { cost: design_cost(design, &self.rules), design: design.clone() };
        self.entrants = sources().filter(|design| ids.insert(&design.id)).map(entrant).collect();
        let cost = self.entrants[0].cost;
        let distance = |it: &Entrant| (it.design.is_base() != subject.is_base(), (it.cost - cost).abs().to_bits());
        self.entrants[1..].sort_by_key(distance);
    }

    pub fn find(&self, id: &str) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.design.id == id)
    }
}

#[derive(Default)]
pub struct Tournament {
    series: Vec<Arc<Series>>,
    length: u32,
    job: Option<Task<()>>,
    /// When the lab was last drawn. Replacing it ends the job.
    shown_pass: Arc<AtomicU64>,
}

impl Tournament {
    /// Call it in every frame that shows results. A pairing that would fight as before keeps the duels it has.
    pub fn run(&mut self, ctx: &Context, pairings: Vec<Pairing>, length: u32) {
        let series_for = |pairing: Pairing| {
            let same = self.series.iter().find(|series| series.pairing.fights_like(&pairing));
            same.cloned().unwrap_or_else(|| Arc::new(Series::new(pairing)))
        };
        let series: Vec<_> = pairings.into_iter().map(series_for).collect();
        if length != self.length || !series.iter().map(Arc::as_ptr).eq(self.series.iter().map(Arc::as_ptr)) {
            *self = Self { series, length, ..Self::default() };
        }
        self.shown_pass.store(ctx.cumulative_pass_nr(), Ordering::Relaxed);
        Task::finish(&mut self.job);
        if self.job.is_none() && self.fought() < self.planned() {
            let (series, shown_pass, window) = (self.series.clone(), Arc::downgrade(&self.shown_pass), ctx.clone());
            let carry_on = move || {
                window.request_repaint_after(REFRESH);
                let pass = window.cumulative_pass_nr_for(ViewportId::ROOT);
                shown_pass.upgrade().is_some_and(|shown| pass <= shown.load(Ordering::Relaxed) + UNSEEN_PASSES)
            };
            self.job = Some(Task::spawn(ctx, move || Series::fight_all(&series, length, carry_on)));
        }
    }

    /// The series between two designs, and which of its designs the first of them is.
    pub fn between(&self, [a, b]: [&Entrant; 2]) -> Option<(&Series, usize)> {
        self.series.iter().find_map(|series| {
            let designs = &series.pairing.designs;
            let side = (0..2).find(|&side| designs[side].id == a.design.id && designs[1 - side].id == b.design.id)?;
            Some((&**series, side))
        })
    }

    pub fn fought(&self) -> usize {
        self.series.iter().map(|series| series.bouts().len().min(self.length as usize)).sum()
    }

    pub fn planned(&self) -> usize {
        self.series.len() * self.length as usize
    }
}
