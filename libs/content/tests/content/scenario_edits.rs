//! The scenario form's edits: each changes its own value and no other byte, however the file was typed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfleet_content::author::{FactionEdit as F, ScenarioEdit as E, ScenarioOutline, battle_of_war, edit_scenario};
use warpfleet_content::{FleetEntry, Mode, SectorSize, Seed, Skill, Source};
use warpfleet_lang::{TokenKind, tokens};

use crate::path;

const TIDY: &str = r#"; A border war.
scenario "Test" [
    description {
        One.
    }
    battle      ; For now
    star-seed 7

    ; The defenders.
    faction "Blue" [
        control 60   ; Percent
        ship-designs "mine"
        ships [
            skiff 2  ; The van
            barge
        ]
    ] ; Blue

    faction "Red" [
        control 20
        ship-designs "designs-tharn"
    ]
]
"#;

fn edited(edit: E) -> String {
    edit_scenario(TIDY, &[edit]).unwrap()
}

#[test]
fn new_values_take_the_layout_of_their_neighbours() {
    for (edit, old, new) in [
        (E::Mode(Mode::War), "battle ", "war "),
        (E::TimeLimit(Some(330)), "7\n", "7\n    time-limit 0:05:30\n"),
        (E::SectorSize(Some(SectorSize::Large)), "7\n", "7\n    sector-size large\n"),
        (E::Description("A \"b\".\n\nÜç.".into()), "One.\n", "A \"b\".\n\n        Üç.\n"),
        (E::Faction(0, F::ShipsCount(1, 3)), "barge", "barge 3"),
        (E::Faction(0, F::AddDesigns(path("scenarios/more"))), "\"mine\"", "[\"mine\" \"more\"]"),
        (E::Faction(0, F::RemoveShips(1)), "            barge\n", ""),
        (E::Faction(1, F::Skill(Skill::Ace)), "tharn\"\n", "tharn\"\n        skill ace\n"),
        (E::Faction(1, F::Skill(Skill::Veteran)), "", ""),
        (
            E::AddFaction { name: "緑".into(), ship_designs: path("scenarios/x") },
            "    ]\n]",
            "    ]\n\n    faction \"緑\" [\n        ship-designs \"x\"\n    ]\n]",
        ),
    ] {
        assert_eq!(edited(edit), TIDY.replacen(old, new, 1));
    }
}

#[test]
fn a_faction_moves_and_goes_with_its_comments() {
    let swapped = edited(E::SwapFactions(0, 1));
    assert!(swapped.contains("    ]\n\n    ; The defenders.\n    faction \"Blue\""), "{swapped}");
    assert!(swapped.ends_with("    ] ; Blue\n]\n"));
    let copied = edited(E::DuplicateFaction(0));
    let copy = &ScenarioOutline::read(&copied).unwrap().factions[1].terms;
    assert_eq!((copy.name.as_str(), copy.control_percent, copy.ships.len()), ("Blue 2", 20.0, 2));
    assert_eq!(edit_scenario(&copied, &[E::RemoveFaction(1)]).unwrap(), TIDY);
    assert!(!edit_scenario(&copied, &[E::RemoveFaction(0)]).unwrap().contains("defenders"));
}

#[test]
fn what_the_reader_would_refuse_is_not_written() {
    for (edit, cause) in [
        (E::RemoveFaction(0), "two factions"),
        (E::Faction(1, F::Name("BLUE".into())), "already a faction"),
        (E::Faction(1, F::Control(41.0)), "over 100"),
        (E::Faction(1, F::RemoveDesigns(0)), "one design file"),
        (E::Faction(0, F::ShipsCount(0, 10_000)), "10000 ships"),
        (E::Faction(2, F::BuyFleet), "no longer"),
        (E::Name(" ".into()), "one line of text"),
        (E::Description("a }\nb".into()), "for each"),
    ] {
        let message = edit_scenario(TIDY, &[edit]).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}

/// Every keyword, with `~` wherever a line may end and a space wherever it may not.
const FULL: &str = "scenario \"T\" [~description \"One.\"~battle~time-limit 1:00~star-seed 7~sector-size small~\
    start-range 500~prompts \"p\"~faction \"A\" [~control 30~skill cadet~starbase-defeat true~fleet-seed 3~\
    fleet-strength 9~ship-designs [~\"a\"~\"b\"~]~ship-names \"n\"~star-names \"s\"~ships [~x 1~y 2~]~]~\
    faction \"B\" [~ship-designs \"a\"~]~faction \"C\" [~ship-designs \"a\"~]~]";

fn loosely_typed() -> impl Strategy<Value = String> {
    let pieces = FULL.split('~').count();
    let gaps = prop::collection::vec(" |\t| \n|\r\n\t|\n\n  |\r| ; note \\[é\n|\n; above\r\n  ", pieces);
    (gaps, prop::collection::vec(any::<bool>(), pieces)).prop_map(|(gaps, shouts)| {
        let typed = |((piece, gap), shouts): ((&str, String), bool)| match piece.split_once(' ') {
            Some((keyword, rest)) if shouts => format!("{}\t {rest}{gap}", keyword.to_uppercase()),
            _ => format!("{piece}{gap}"),
        };
        FULL.split('~').zip(gaps).zip(shouts).map(typed).collect()
    })
}

/// An edit of one value, with that value's source before and after.
fn replacement() -> impl Strategy<Value = (E, &'static str, String)> {
    let first = |edit| E::Faction(0, edit);
    prop_oneof![
        "[a-zé星][a-z;\\[]{1,6}".prop_map(|name| (E::Name(name.clone()), "\"T\"", format!("\"{name}\""))),
        "[d-zé星]{1,6}".prop_map(move |name| (first(F::Name(name.clone())), "\"A\"", format!("\"{name}\""))),
        Just((E::Description("Two.".into()), "\"One.\"", "\"Two.\"".into())),
        Just((E::Mode(Mode::War), "battle", "war".into())),
        (0..60_u32).prop_map(|m| (E::TimeLimit(Some(7200 + m * 60)), "1:00", format!("2:{m:02}"))),
        any::<u64>().prop_map(|seed| (E::StarSeed(Seed::Fixed(seed)), "7", seed.to_string())),
        SectorSize::SYSTEMS.prop_map(|n| (E::SectorSize(Some(SectorSize::Systems(n))), "small", n.to_string())),
        (100.0..20_000.0_f32).prop_map(|km| (E::StartRange(Some(km)), "500", km.to_string())),
        (0.0..100.0_f32).prop_map(move |share| (first(F::Control(share)), "30", share.to_string())),
        Just((first(F::Skill(Skill::Ace)), "cadet", "ace".into())),
        Just((first(F::StarbaseDefeat(false)), "true", "false".into())),
        Just((first(F::FleetSeed(Seed::Random)), "3", "random".into())),
        Just((first(F::StarNames(Some(path("scenarios/t")))), "\"s\"", "\"t\"".into())),
        Just((first(F::ReplaceDesigns(1, path("scenarios/c"))), "\"b\"", "\"c\"".into())),
        Just((first(F::ShipsDesign(1, "7".into())), "y", "\"7\"".into())),
        (1..9000_u32).prop_map(move |count| (first(F::ShipsCount(1, count)), "2", count.to_string())),
    ]
}

/// Whether `short` is `long` with one stretch left out.
fn is_cut_from(short: &str, long: &str) -> bool {
    let same_start = short.bytes().zip(long.bytes()).take_while(|(a, b)| a == b).count();
    short.len() < long.len() && long.as_bytes().ends_with(&short.as_bytes()[same_start..])
}

fn comments(text: &str) -> Vec<&str> {
    tokens(text).filter(|token| token.kind == TokenKind::Comment).map(|token| &text[token.span]).collect()
}

fn names(text: &str) -> Vec<String> {
    ScenarioOutline::read(text).unwrap().factions.into_iter().map(|faction| faction.terms.name).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_edit_changes_its_value_and_no_other_byte(text in loosely_typed(), (edit, old, new) in replacement()) {
        let mut expected = text.clone();
        expected.replace_range(tokens(&text).find(|token| text[token.span.clone()].eq_ignore_ascii_case(old)).unwrap().span, &new);
        prop_assert_eq!(edit_scenario(&text, &[edit]).unwrap(), expected);
    }

    #[test]
    fn removing_a_value_cuts_one_stretch_and_adding_one_inserts_one(text in loosely_typed()) {
        let ships = FleetEntry { design: "z".into(), count: 4 };
        for (remove, add) in [
            (E::TimeLimit(None), E::TimeLimit(Some(61))),
            (E::Prompts(None), E::Prompts(Some(path("scenarios/q")))),
            (E::Description(String::new()), E::Description("a\nb".into())),
            (E::Faction(0, F::ShipNames(None)), E::Faction(1, F::ShipNames(Some(path("scenarios/m"))))),
            (E::Faction(0, F::RemoveDesigns(0)), E::Faction(0, F::AddDesigns(path("scenarios/c")))),
            (E::Faction(0, F::RemoveShips(0)), E::Faction(0, F::AddShips(ships))),
        ] {
            let without = edit_scenario(&text, &[remove]).unwrap();
            let with = edit_scenario(&without, &[add]).unwrap();
            prop_assert!(is_cut_from(&without, &text) && is_cut_from(&without, &with), "{without:?} {with:?}");
            prop_assert_eq!(comments(&with), comments(&text));
        }
    }

    #[test]
    fn factions_are_added_moved_and_removed_whole(text in loosely_typed(), index in 0..3_usize) {
        let swapped = edit_scenario(&text, &[E::SwapFactions(0, 2)]).unwrap();
        prop_assert_eq!(names(&swapped), ["C", "B", "A"]);
        prop_assert_eq!(swapped.len(), text.len());

        let mut expected = names(&text);
        let copied = edit_scenario(&text, &[E::DuplicateFaction(index)]).unwrap();
        expected.insert(index + 1, format!("{} 2", expected[index]));
        prop_assert_eq!(&names(&copied), &expected);
        prop_assert!(is_cut_from(&text, &copied));

        let removed = edit_scenario(&copied, &[E::RemoveFaction(index)]).unwrap();
        expected.remove(index);
        prop_assert_eq!(&names(&removed), &expected);
        prop_assert!(is_cut_from(&removed, &copied));
    }
}

#[test]
fn a_war_becomes_a_battle_without_replacing_an_earlier_one() {
    let folder = crate::Folder::new();
    let make = |text: &str| battle_of_war(&folder.search, &path("scenarios/front.scen"), text).unwrap();
    let war = edited(E::Mode(Mode::War));
    let first = make(&war);
    assert_eq!((&first, &make(&war)), (&path("scenarios/front-battle.scen"), &first));
    assert_eq!(make(&war.replace("One", "Two")), path("scenarios/front-battle-2.scen"));
    assert_eq!(folder.search.read(&first).unwrap().bytes, TIDY);
}

#[test]
fn a_faction_with_a_starbase_of_its_own_may_still_list_the_shipped_bases() {
    let folder = crate::Folder::with_skiff();
    folder.write("content/scenarios/mine", crate::DESIGNS.replace("vclass", "role starbase vclass"));
    let picket = F::AddShips(FleetEntry { design: "picket".into(), count: 1 });
    folder.write("content/scenarios/test.scen", edit_scenario(crate::SCENARIO, &[E::Faction(0, picket)]).unwrap());
    assert!(folder.load(&mut Default::default()).unwrap().content.design("picket").is_some());
}
