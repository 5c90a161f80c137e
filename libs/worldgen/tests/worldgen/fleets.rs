//! Costs, and fleets listed or bought.

use warpfleet_content::{GameContent, Seed, ShipDesign};
use warpfleet_worldgen::{FleetError, Muster, design_cost};

use crate::content::{battle, design};

fn designs(content: &GameContent, seed: u64) -> Vec<String> {
    Muster::new(content, seed).unwrap().fleets[0].ships.iter().map(|ship| ship.design.id.clone()).collect()
}

#[test]
fn a_heavy_cruiser_costs_about_ten_and_more_for_every_strength() {
    let content = battle(&["", ""]);
    let cost = |change: fn(&mut ShipDesign)| {
        let mut design = ShipDesign::clone(&content.designs["cruiser"]);
        change(&mut design);
        design_cost(&design, &content.rules)
    };
    let plain = cost(|_| {});
    assert!((9.0..12.0).contains(&plain), "{plain}");
    assert!(cost(|it| it.shields += 1.0) > plain && cost(|it| it.structure_su += 1) > plain);
    assert!(cost(|it| it.banks[0].count += 1) > plain && cost(|it| it.turn_rate_deg_s += 1.0) > plain);
    assert!(cost(|it| it.power_rating = 0.0) < cost(|it| it.power_rating = 20.0));
    assert!(cost(|it| it.power_rating = 20.0) < plain);
    assert!(cost(|it| it.torpedoes = 0) < cost(|it| it.torpedoes = 2) && cost(|it| it.torpedoes = 2) < plain);
    assert_eq!(cost(|it| it.power_rating = 500.0), cost(|it| it.power_rating = 900.0));
    assert!(cost(|it| it.banks.clear()) > 0.0);
    assert_eq!(cost(|it| it.cost = Some(3.5)), 3.5);
}

#[test]
fn a_listed_fleet_is_fielded_as_listed_with_bases_last() {
    let content = battle(&["ships [fort 1 raider 2 cruiser 1]", "ships [dummy 1]"]);
    assert_eq!(designs(&content, 0), ["raider", "raider", "cruiser", "fort"]);
}

#[test]
fn strength_is_spent_until_nothing_is_affordable() {
    let content = battle(&["fleet-strength 100", "ships [dummy 1]"]);
    let cost = |id: &str| design_cost(&content.designs[id], &content.rules);
    for seed in 0..50 {
        let fleet = designs(&content, seed);
        let left = 100.0 - fleet.iter().map(|id| cost(id)).sum::<f32>();
        assert!((-0.001..cost("raider")).contains(&left), "{fleet:?} leaves {left}");
        assert_eq!(fleet.iter().filter(|id| *id == "fort").count(), 1);
    }
    assert_eq!(designs(&battle(&["fleet-strength 1", "ships [dummy 1]"]), 0), ["raider"]);
}

#[test]
fn a_fixed_fleet_seed_ignores_the_games_seed_and_a_random_one_follows_it() {
    let mut content = battle(&["fleet-strength 200", "ships [dummy 1]"]);
    assert_eq!(designs(&content, 1), designs(&content, 1));
    assert_ne!(designs(&content, 1), designs(&content, 2));
    content.scenario.factions[0].fleet_seed = Seed::Fixed(5);
    assert_eq!(designs(&content, 1), designs(&content, 2));
}

#[test]
fn names_go_on_with_numerals() {
    let mut content = battle(&["ships [raider 7]", "ships [raider 2]"]);
    content.scenario.factions[0].ship_names = vec!["Ash".into(), "Elm".into()];
    let muster = Muster::new(&content, 0).unwrap();
    let names = |index: usize| muster.fleets[index].ships.iter().map(|ship| &*ship.name).collect::<Vec<_>>();
    assert_eq!(names(0), ["Ash", "Elm", "Ash II", "Elm II", "Ash III", "Elm III", "Ash IV"]);
    assert_eq!(names(1), ["Side 1 I", "Side 1 II"]);
}

#[test]
fn endless_and_empty_fleets_are_refused() {
    let mut content = battle(&["fleet-strength 100", "ships [dummy 1]"]);
    design(&mut content, "raider").cost = Some(0.0);
    assert_eq!(Muster::new(&content, 0), Err(FleetError::TooManyShips));
    content.scenario.factions[0].designs.clear();
    assert_eq!(Muster::new(&content, 0), Err(FleetError::Empty { faction: "Side 0".into() }));
    content.scenario.factions.swap(0, 1);
    content.scenario.factions[0].ships[0].count = u32::MAX;
    assert_eq!(Muster::new(&content, 0), Err(FleetError::TooManyShips));
}
