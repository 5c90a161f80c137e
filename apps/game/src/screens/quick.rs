//! Makes up a small, fair battle from whatever ships there are.

use warpfleet_lang::quote;
use warpfleet_worldgen::{Random, Stream};

use super::catalogue::{Stock, Vessel};

const MOST_SHIPS_A_SIDE: usize = 3;
/// The dearer fleet costs at most this many times the cheaper.
const FAIR_RATIO: f32 = 1.1;
const ATTEMPTS: usize = 64;
const START_RANGE_KM: u32 = 700;

/// A scenario and its name lists as file names and texts, the scenario first. None if no design can fight.
pub fn battle(stock: &Stock, seed: u64) -> Option<Vec<(String, String)>> {
    let can_fight = |it: &&Vessel| !it.class.is_base() && !it.is_for_practice && !it.class.weapons.is_empty();
    let ships: Vec<&Vessel> = stock.vessels.iter().filter(can_fight).collect();
    if ships.is_empty() {
        return None;
    }
    let mut random = Random::new(seed, Stream::Fleet);
    let own = fleet(&ships, &mut random);
    let is_match = |enemy: &Vec<&Vessel>| {
        let [a, b] = [&own, enemy].map(|fleet| fleet.iter().map(|ship| ship.class.cost).sum::<f32>());
        a.max(b) <= FAIR_RATIO * a.min(b) && !share_an_id(stock, own[0], enemy[0])
    };
    // A fleet that nothing else matches meets its own mirror image.
    let enemy = (0..ATTEMPTS).map(|_| fleet(&ships, &mut random)).find(is_match).unwrap_or_else(|| own.clone());

    let own_name = own[0].faction.as_ref().map_or("Your Squadron", |faction| &faction.name);
    let enemy_name = enemy[0].faction.as_ref().map(|faction| faction.name.as_str());
    let enemy_name = enemy_name.filter(|name| name.to_lowercase() != own_name.to_lowercase()).unwrap_or("Renegades");
    let mut files = Vec::new();
    let mut text = format!("scenario \"Quick battle\" [\nbattle\ntime-limit 0:15\nstart-range {START_RANGE_KM}\n");
    for (name, fleet) in [(own_name, &own), (enemy_name, &enemy)] {
        let ids: Vec<String> = fleet.iter().map(|ship| quote(&ship.class.design.id)).collect::<Option<_>>()?;
        let designs = quote(fleet[0].file.under("scenarios")?)?;
        text += &format!("faction {} [\nship-designs {designs}\nships [{}]\n", quote(name)?, ids.join(" "));
        let mut names = fleet[0].faction.as_ref().map(|faction| faction.ship_names.clone()).unwrap_or_default();
        if !names.is_empty() {
            // Of a mirrored fleet's names, each side gets its own half.
            names = names.into_iter().skip(files.len()).step_by(2).collect();
            let file = format!("quick-battle-names-{}", files.len());
            text += &format!("ship-names {}\n", quote(&file)?);
            files.push((file, names.join("\n")));
        }
        text += "]\n";
    }
    files.insert(0, ("quick-battle.scen".into(), text + "]\n"));
    Some(files)
}

/// Ships of one design file; the player commands the first.
fn fleet<'a>(ships: &[&'a Vessel], random: &mut Random) -> Vec<&'a Vessel> {
    let leader = ships[random.below(ships.len())];
    let kin: Vec<_> = ships.iter().filter(|ship| ship.file == leader.file).collect();
    let escorts = (0..random.below(MOST_SHIPS_A_SIDE)).map(|_| *kin[random.below(kin.len())]);
    [leader].into_iter().chain(escorts).collect()
}

/// True of one file with itself too. Two files that share an id cannot be in one scenario.
fn share_an_id(stock: &Stock, a: &Vessel, b: &Vessel) -> bool {
    let ids = |of: &Vessel| -> Vec<&String> {
        stock.vessels.iter().filter(|it| it.file == of.file).map(|it| &it.class.design.id).collect()
    };
    let theirs = ids(b);
    ids(a).iter().any(|id| theirs.contains(id))
}
