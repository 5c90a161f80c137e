//! Typed edits of design files: they read back as given, and leave every other byte alone.

use std::sync::Arc;

use glam::Vec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfleet_content::author::{
    DesignName, NewDesign, Refusal, add_design, delete_design, duplicate_design, rename_design, revise_ship,
    revise_weapon,
};
use warpfleet_content::{Bank, DesignSet, ModelPath, Overlay, Preview, Role, ShipDesign, Shipped, Weapon, WeaponKind};
use warpfleet_lang::{TokenKind, tokens};

use crate::path;

const TIDY: &str = r#"; Light craft.
beam "Dart" [
    recycle      16    ; Seconds
    drain        1.0
    hit-curve    [0 1.0  160 0.9  310 0.5]  ; km, chance
    damage       7.5
    damage-curve [
        0    1.0 ; close
        310  0.4 ; far
    ]
    sound-fire   "beam-compact.wav"
]

ship gnat [
    vclass     "Gnat"
    model      "lantern/lantern.mgx"
    turn-rate  11.0      ; Degrees a second
    shields    2.1
    power      10  52    ; Units, supply
    thrust     4   1.0
    sensors    3   1.5
    structure  16
    weapons [
        ; Type  Number Facing,Arc  Place
        Dart    2        0,180     0.5,0.78 ; bow
        Dart    2      -90,180     0.3,0.54
    ]
]
"#;

const LOOSE: &str = "; typed in haste\r\nTORP Sting[SPEED 90 Turn-Rate 5 life-span 3 recycle 9 drain 1 damage 2 \
    hit-curve[0 1 300 .5]damage-curve[300 1]sound-hit[\"a.wav\"\"b.wav\"]] ; one line\r\n\r\n\
    Ship Gnat [\tMODEL \"kestrel\"\tturn-rate 9 shields 1 vclass {Gnat}\r\n\tpower 5\t30 thrust 1 1 sensors 1 1 \r\n\
    \tWeapons [ sting 1 0, 60 0.5 , 0.5 STING 2 90,60 1,0 ] structure 3]\r\n\
    ship bare[vclass \"B\" model \"fang\" turn-rate 1 shields 1 power 1 1 thrust 1 1 sensors 1 1 structure 1] ; no line end";

fn read(text: &str) -> Arc<DesignSet> {
    let source = Overlay::new(&Shipped).with(path("scenarios/designs-x"), text.to_owned());
    match Preview::read(&source, &path("scenarios/designs-x")) {
        Some(Preview::Designs(set)) => set,
        _ => panic!("not a valid design file:\n{text}"),
    }
}

fn ship_edit(text: &str, change: impl FnOnce(&mut ShipDesign)) -> Result<String, Refusal> {
    let mut ship = ShipDesign::clone(&read(text).ships[0]);
    change(&mut ship);
    revise_ship(text, &ship)
}

fn weapon_edit(text: &str, change: impl FnOnce(&mut Weapon)) -> Result<String, Refusal> {
    let mut weapon = Weapon::clone(&read(text).weapons[0]);
    change(&mut weapon);
    revise_weapon(text, &weapon)
}

#[test]
fn one_value_changes_and_keeps_its_style() {
    assert_eq!(ship_edit(TIDY, |it| it.turn_rate_deg_s = 12.0).unwrap(), TIDY.replace("11.0", "12.0"));
    assert_eq!(ship_edit(TIDY, |it| it.banks[1].arc_deg = 90.0).unwrap(), TIDY.replace("-90,180", "-90,90"));
    assert_eq!(ship_edit(LOOSE, |it| it.banks[0].arc_deg = 75.0).unwrap(), LOOSE.replace("0, 60", "0, 75"));
    assert_eq!(weapon_edit(LOOSE, |it| it.hit_curve.points[1].0 = 250.0).unwrap(), LOOSE.replace("300 .5", "250 .5"));
}

#[test]
fn new_rows_follow_the_layout_of_their_neighbours() {
    let added = ship_edit(TIDY, |it| it.banks.insert(1, Bank { facing_deg: 135.0, ..it.banks[0].clone() })).unwrap();
    assert_eq!(added, TIDY.replace("; bow\n", "; bow\n        Dart    2      135,180     0.5,0.78\n"));
    let added = weapon_edit(TIDY, |it| it.damage_curve.points.insert(1, (100.0, 0.9))).unwrap();
    assert_eq!(added, TIDY.replace("; close\n", "; close\n        100  0.9\n"));
    let added = weapon_edit(TIDY, |it| it.fire_sounds.push(path("sounds/b.wav"))).unwrap();
    assert_eq!(added, TIDY.replace("\"beam-compact.wav\"", "[\"beam-compact.wav\"  \"b.wav\"]"));
}

#[test]
fn a_damage_curve_that_is_left_out_follows_the_hit_curve_until_it_is_edited() {
    let text = LOOSE.replace("damage-curve[300 1]", "");
    let longer = weapon_edit(&text, |it| it.hit_curve.points[1].0 = 350.0).unwrap();
    assert_eq!(read(&longer).weapons[0].damage_curve.points, [(350.0, 1.0)]);
    let own = weapon_edit(&longer, |it| it.damage_curve.points.insert(0, (0.0, 2.0))).unwrap();
    assert_eq!(read(&own).weapons[0].damage_curve.points, [(0.0, 2.0), (350.0, 1.0)]);
}

#[test]
fn edits_that_would_leave_a_fault_are_refused_with_the_cause() {
    let (dart, gnat) = (DesignName::Weapon("dart".into()), DesignName::Ship("gnat".into()));
    for (refused, cause) in [
        (ship_edit(TIDY, |it| it.banks[0].count = 15), "16 weapons at most"),
        (ship_edit(TIDY, |it| it.shields = f32::NAN), "shields"),
        (ship_edit(TIDY, |it| it.class_name = "\"}".into()), "mixes quotes and braces"),
        (weapon_edit(TIDY, |it| it.hit_curve.points[1].0 = 400.0), "must rise"),
        (delete_design(TIDY, &dart), "carried by gnat"),
        (rename_design(LOOSE, &gnat, "BARE"), "already defined"),
        (rename_design(TIDY, &gnat, " "), "1 to 200 characters"),
        (add_design("ship [", NewDesign::Beam, |_| false), "never closed"),
    ] {
        let message = refused.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_renamed_weapon_keeps_its_banks() {
    let renamed = rename_design(TIDY, &DesignName::Weapon("dart".into()), "Long Lance").unwrap();
    assert_eq!(renamed, TIDY.replace("\"Dart\"", "Dart").replace("Dart", "\"Long Lance\""));
}

#[test]
fn what_is_added_or_copied_and_then_deleted_leaves_the_text_as_it_was() {
    let added = add_design(TIDY, NewDesign::Base, |id| id == "new-base").unwrap();
    assert_eq!(delete_design(&added, &DesignName::Ship("new-base-2".into())).unwrap(), TIDY);
    let copied = duplicate_design(TIDY, &DesignName::Weapon("Dart".into()), |_| false).unwrap();
    assert_eq!(delete_design(&copied, &DesignName::Weapon("Dart-2".into())).unwrap(), TIDY);
}

/// Returns the most tokens, other than blanks, that the change may rewrite in place; None if it adds or removes some.
fn change_ship(ship: &mut ShipDesign, set: &DesignSet, what: u8, pick: usize, amount: u8) -> Option<usize> {
    let (number, bank) = (f32::from(amount) / 10.0, pick % ship.banks.len().max(1));
    match what {
        0 => ship.shields = number,
        1 => ship.power_rating = number,
        2 => ship.thrust_su = amount,
        3 => ship.class_name = ["Ünï 艦", "say \"hi\"", "a;b [c]"][pick % 3].into(),
        4 => ship.model = ModelPath::new(["maul", "own/my ship.obj"][pick % 2]).unwrap(),
        5 => ship.banks.get_mut(bank)?.facing_deg = number,
        6 => ship.banks.get_mut(bank)?.display.y = f32::from(amount % 101) / 100.0,
        7 => ship.banks.get_mut(bank)?.weapon = set.weapons[pick % set.weapons.len()].clone(),
        8 => ship.role = Role::ALL[pick % 3],
        9 => ship.cost = amount.is_multiple_of(2).then_some(number + 1.0),
        10 => ship.torpedoes = amount,
        11 if !ship.banks.is_empty() => drop(ship.banks.remove(bank)),
        _ if ship.weapons().count() < 16 => {
            let weapon = set.weapons.get(pick % set.weapons.len().max(1))?.clone();
            let bank = Bank { weapon, count: 1, facing_deg: number, arc_deg: 45.0, display: Vec2::splat(0.25) };
            ship.banks.insert(pick % (ship.banks.len() + 1), bank);
        }
        _ => {}
    }
    (what < 8).then_some(1)
}

fn change_weapon(weapon: &mut Weapon, what: u8, pick: usize, amount: u8) -> Option<usize> {
    let (number, points) = (f32::from(amount) / 10.0, &mut weapon.damage_curve.points);
    let index = pick % points.len();
    match (what, &mut weapon.kind) {
        (0, _) => weapon.drain = number,
        (1, WeaponKind::Torpedo { turn_rate_deg_s, .. }) => *turn_rate_deg_s = number,
        (1, WeaponKind::Beam) => weapon.damage = number,
        (2, _) => points[index].1 = number / 4.0,
        (3, _) if points.len() > 1 && index + 1 < points.len() => _ = points.remove(index),
        (4..=6, _) => {
            let km = 2.0 * f32::from(amount);
            points.insert(points.binary_search_by(|point| point.0.total_cmp(&km)).err()?, (km, 0.5));
        }
        (7, _) => {
            weapon.fire_sounds.insert(pick % (weapon.fire_sounds.len() + 1), path(&format!("sounds/{amount}.wav")))
        }
        (8, _) => weapon.hit_sounds.insert(0, path("sounds/a b.ogg")),
        (9, _) => weapon.fire_sounds.clear(),
        _ => drop(weapon.hit_sounds.pop()),
    }
    (what < 3).then_some(1)
}

fn pieces(text: &str, wanted: fn(TokenKind) -> bool) -> Vec<&str> {
    tokens(text).filter(|token| wanted(token.kind)).map(|token| &text[token.span]).collect()
}

fn is_subsequence(few: &[&str], many: &[&str]) -> bool {
    let mut many = many.iter();
    few.iter().all(|piece| many.any(|other| other == piece))
}

/// A change in place alters its own tokens and no blank; any other keeps every comment.
fn assert_nothing_else_changed(before: &str, after: &str, most_rewritten: Option<usize>) {
    let [old, new] = [before, after].map(|text| pieces(text, |kind| kind == TokenKind::Comment));
    assert_eq!(old, new);
    let [old, new] = [before, after].map(|text| pieces(text, |kind| kind != TokenKind::Space));
    if let Some(most) = most_rewritten {
        assert_eq!(old.len(), new.len());
        assert!(old.iter().zip(&new).filter(|(old, new)| old != new).count() <= most, "{before}\n{after}");
        let [old, new] = [before, after].map(|text| pieces(text, |kind| kind == TokenKind::Space));
        assert_eq!(old, new, "{before}\n{after}");
    } else if old.len() != new.len() {
        let [few, many] = if old.len() < new.len() { [old, new] } else { [new, old] };
        assert!(is_subsequence(&few, &many), "{before}\n{after}");
    }
    assert_eq!(after.contains('\r'), after.matches("\r\n").count() == after.matches('\n').count());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_read_back_as_given_and_touch_nothing_else(
        start in prop::sample::select(vec![TIDY, LOOSE]),
        edits in prop::collection::vec((0_u8..8, 0_u8..14, 0_usize..1000, any::<u8>()), 1..25),
    ) {
        let mut text = start.to_owned();
        for (kind, what, pick, amount) in edits {
            let set = read(&text);
            let (ship, weapon) = (pick % set.ships.len(), pick % set.weapons.len());
            let name = if amount < 128 { DesignName::Ship(set.ships[ship].id.clone()) } else { DesignName::Weapon(set.weapons[weapon].name.clone()) };
            let after = match kind {
                0..=2 => {
                    let mut wanted = ShipDesign::clone(&set.ships[ship]);
                    let most_rewritten = change_ship(&mut wanted, &set, what, pick / 7, amount);
                    let after = revise_ship(&text, &wanted).unwrap();
                    let mut expected = DesignSet::clone(&set);
                    expected.ships[ship] = wanted.into();
                    prop_assert_eq!(&*read(&after), &expected);
                    assert_nothing_else_changed(&text, &after, most_rewritten);
                    after
                }
                3..=5 => {
                    let mut wanted = Weapon::clone(&set.weapons[weapon]);
                    let most_rewritten = change_weapon(&mut wanted, what, pick / 7, amount);
                    let after = revise_weapon(&text, &wanted).unwrap();
                    let mut expected = set.weapons.clone();
                    expected[weapon] = wanted.into();
                    prop_assert_eq!(&read(&after).weapons, &expected);
                    assert_nothing_else_changed(&text, &after, most_rewritten);
                    after
                }
                6 => {
                    let new = [NewDesign::Ship, NewDesign::Base, NewDesign::Beam, NewDesign::Torpedo].get(usize::from(what % 8));
                    let after = new.map_or_else(|| duplicate_design(&text, &name, |_| false), |&new| add_design(&text, new, |_| false)).unwrap();
                    let grown = read(&after);
                    prop_assert_eq!(grown.ships.len() + grown.weapons.len(), set.ships.len() + set.weapons.len() + 1);
                    prop_assert!(set.ships.iter().all(|it| grown.ships.contains(it)) && set.weapons.iter().all(|it| grown.weapons.contains(it)));
                    after
                }
                _ => {
                    let new = ["ship", "12", "two words", "größe", "weapons"][pick % 5];
                    let after = match rename_design(&text, &name, new) {
                        Err(refusal) if refusal.to_string().contains("already defined") => continue,
                        other => other.unwrap(),
                    };
                    let renamed = read(&after);
                    prop_assert_eq!(if amount < 128 { &renamed.ships[ship].id } else { &renamed.weapons[weapon].name }, new);
                    assert_nothing_else_changed(&text, &after, Some(17 * set.ships.len()));
                    after
                }
            };
            text = after;
        }
    }
}
