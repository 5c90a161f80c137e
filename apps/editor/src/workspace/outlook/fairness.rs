//! Finds the factions that a scenario's start is unfair to.

use warpfleet_content::{GameContent, Mode};
use warpfleet_worldgen::{Fleet, Prospects, Theatre};

use crate::widgets::counted;

/// Fleets fight by the square of their size, so even this little short of the strongest seldom wins.
const FAIR_STRENGTH_SHARE: f32 = 0.75;
const FAIR_TERRITORY_SHARE: f32 = 0.5;
/// A home with an enemy next door is unfair beside one this many jumps from any.
const SAFE_JUMPS: u32 = 3;

/// Each with the faction that is worse off. A lesson is meant to be won, and gets none.
pub fn warnings(content: &GameContent, theatre: &Theatre) -> Vec<(usize, String)> {
    let scenario = &content.scenario;
    if scenario.mode == Mode::Battle && !scenario.prompts.is_empty() {
        return Vec::new();
    }
    let of_faction = |(index, faction): (usize, &warpfleet_content::Faction)| {
        let mut troubles = Vec::from_iter(outgunned(content, theatre, index));
        match scenario.mode {
            Mode::Battle => troubles.extend(outranged(content, theatre, index)),
            Mode::War => troubles.extend(badly_placed(content, theatre, index).into_iter().flatten()),
        }
        let name = faction.name.clone();
        troubles.into_iter().map(move |trouble| (index, format!("{name} {trouble}")))
    };
    scenario.factions.iter().enumerate().flat_map(of_faction).collect()
}

/// The name and the figure of the faction that has the most.
fn leader(content: &GameContent, figures: impl Iterator<Item = f32>) -> (&str, f32) {
    let names = content.scenario.factions.iter().map(|faction| faction.name.as_str());
    names.zip(figures).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

fn outgunned(content: &GameContent, theatre: &Theatre, faction: usize) -> Option<String> {
    let (rival, most) = leader(content, theatre.prospects.iter().map(|it| it.strength));
    let own = theatre.prospects[faction].strength;
    (own < FAIR_STRENGTH_SHARE * most).then(|| format!("is outgunned: {own:.0} points against {most:.0} for {rival}"))
}

/// The range of a fleet's longest weapon.
pub fn reach_km(fleet: &Fleet) -> f32 {
    fleet.ships.iter().flat_map(|ship| &ship.design.banks).map(|bank| bank.weapon.range_km()).fold(0.0, f32::max)
}

fn outranged(content: &GameContent, theatre: &Theatre, faction: usize) -> Option<String> {
    let (rival, most_km) = leader(content, theatre.muster.fleets.iter().map(reach_km));
    let gap_km = content.scenario.start_range_km.unwrap_or(content.rules.fleet_gap_km);
    (reach_km(&theatre.muster.fleets[faction]) < gap_km && gap_km <= most_km)
        .then(|| format!("starts within reach of {rival}, and too far off to fire back"))
}

fn badly_placed(content: &GameContent, theatre: &Theatre, faction: usize) -> [Option<String>; 5] {
    let (all, own) = (&theatre.prospects, theatre.prospects[faction]);
    let any = |holds: fn(&Prospects) -> bool| all.iter().any(holds);
    let (rival, most) = leader(content, all.iter().map(|it| it.systems as f32));
    let falls_at_once = content.scenario.factions[faction].starbase_defeat && own.starbases == 0;
    let is_hemmed_in = own.systems > 0 && own.neutral_neighbours == 0 && any(|it| it.neutral_neighbours > 0);
    let is_exposed = own.jumps_to_enemy == Some(1) && any(|it| it.jumps_to_enemy >= Some(SAFE_JUMPS));
    [
        match own.systems {
            0 => Some("has no territory: raise its control".into()),
            held => ((held as f32) < FAIR_TERRITORY_SHARE * most)
                .then(|| format!("holds {} against {most} for {rival}", counted(held, "system"))),
        },
        falls_at_once.then(|| "falls with its last starbase, and starts with none".into()),
        (own.warp_ships == 0).then(|| "has no ship with a warp drive, and cannot leave home".into()),
        is_hemmed_in.then(|| "borders no unclaimed system to grow into, unlike its rivals".into()),
        is_exposed.then(|| "has an enemy one jump from its home, while a rival's home lies far back".into()),
    ]
}
