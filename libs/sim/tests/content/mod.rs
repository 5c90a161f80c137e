//! Content that belongs to the tests of the simulation, its generators and the computer players.

use std::sync::Arc;

use warpfleet_content::{ContentPath, GameContent, Loader, Overlay, ShipDesign, Shipped};

/// A battle with a faction for each entry, which holds its lines in the scenario, such as `ships [dummy 1]`.
pub fn battle(fleets: &[&str]) -> GameContent {
    let faction = |(index, fleet)| format!("faction \"Side {index}\" [ ship-designs \"test-designs\" {fleet} ]\n");
    let factions: String = fleets.iter().enumerate().map(faction).collect();
    let scenario = format!("scenario \"Test\" [ battle time-limit 0:15 star-seed 7\n{factions}]");
    let path = |text: &str| text.parse::<ContentPath>().unwrap();
    let source = Overlay::new(&Shipped)
        .with(path("rules"), include_str!("rules"))
        .with(path("scenarios/test-designs"), include_str!("designs"))
        .with(path("scenarios/test.scen"), scenario);
    GameContent::clone(&Loader::default().load(&source, &path("scenarios/test.scen")).unwrap().content)
}

pub fn design<'a>(content: &'a mut GameContent, id: &str) -> &'a mut ShipDesign {
    Arc::make_mut(content.designs.get_mut(id).unwrap())
}
