//! What the text files mean, and what is said when they are wrong.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfleet_content::{
    ClientConfig, Curve, Diagnostic, FileKind, Loader, MetaConfig, Mode, Overlay, Rules, Seed, ServerConfig, Shipped,
    Source, check, check_file,
};
use warpfleet_lang::Encoding;

use crate::{DESIGNS, SCENARIO, path};

fn with_texts(designs: impl Into<Vec<u8>>, scenario: impl Into<Vec<u8>>) -> Overlay<'static> {
    Overlay::new(&Shipped)
        .with(path("scenarios/mine"), designs.into())
        .with(path("scenarios/test.scen"), scenario.into())
}

fn problems(file: &str, text: String) -> Vec<Diagnostic> {
    check_file(&with_texts(DESIGNS, SCENARIO).with(path(file), text), &path(file))
        .into_iter()
        .filter(Diagnostic::is_error)
        .collect()
}

/// Each case replaces some text, and expects one error on the line of the replacement.
fn assert_each_is_one_error(file: &str, text: &str, cases: &[(&str, &str, &str)]) {
    for (old, new, expected) in cases {
        let line = text[..text.find(old).unwrap()].matches('\n').count() + 1;
        let found = problems(file, text.replacen(old, new, 1));
        assert!(
            found.len() == 1 && found[0].message.contains(expected) && found[0].line == Some(line),
            "{new}: {found:#?}"
        );
    }
}

#[test]
fn the_shipped_content_has_no_problems_and_its_configs_are_the_defaults() {
    assert_eq!(check(&Shipped), []);
    assert_eq!(ServerConfig::load(&Shipped).unwrap(), ServerConfig::default());
    assert_eq!(MetaConfig::load(&Shipped).unwrap(), MetaConfig::default());
    assert_eq!(
        ClientConfig { chat_keys: Vec::new(), ..ClientConfig::load(&Shipped).unwrap() },
        ClientConfig::default()
    );
}

#[test]
fn a_scenario_loads_with_its_designs_names_and_seeds() {
    let content = Loader::default().load(&with_texts(DESIGNS, SCENARIO), &path("scenarios/test.scen")).unwrap().content;
    let (scenario, skiff) = (&content.scenario, content.design("SKIFF").unwrap());
    assert_eq!((scenario.mode, scenario.time_limit_s, scenario.star_seed), (Mode::Battle, Some(330), Seed::Fixed(7)));
    assert_eq!(scenario.description, "One.\n\nTwo.");
    assert_eq!((scenario.factions[0].ships[0].count, scenario.factions[0].starbase_defeat), (2, false));
    assert_eq!(scenario.factions[1].ship_names[0], "Anvil");
    assert_eq!((skiff.power_su, skiff.power_rating, skiff.weapons().count()), (8, 40.0, 3));
    assert_eq!(
        (skiff.banks[1].facing_deg, skiff.banks[1].arc_deg, skiff.banks[1].weapon.range_km()),
        (270.0, 60.0, 200.0)
    );
}

#[test]
fn a_war_gives_the_shipped_bases_to_a_faction_without_any() {
    let source = with_texts(DESIGNS, SCENARIO.replace("battle", "war"));
    let content = Loader::default().load(&source, &path("scenarios/test.scen")).unwrap().content;
    assert_eq!(content.scenario.factions[0].designs, ["skiff", "bastion", "picket"]);
}

#[test]
fn loosely_saved_files_give_the_same_content() {
    type Change = &'static dyn Fn(&str) -> Vec<u8>;
    let load = |change: Change| {
        let source = with_texts(change(DESIGNS), change(SCENARIO));
        let content = Loader::default().load(&source, &path("scenarios/test.scen")).unwrap().content;
        (content.scenario.clone(), content.designs.clone())
    };
    let changes: [Change; 6] = [
        &|text| Encoding::Utf16Le.encode(&text.replace('\n', "\r\n")),
        &|text| Encoding::Utf8WithBom.encode(&text.replace('\n', " \t\r")),
        &|text| text.replace("    ", "\t").replace(" [", "\n[").into(),
        &|text| text.replace(" \"", " “").replace('"', "”").into(),
        &|text| text.replace("ship", "SHIP").replace("mine", "Mine").replace("Dart 2", "dART 2").into(),
        &|text| text.replace("  ", "\u{a0}").into(),
    ];
    for change in changes {
        assert_eq!(load(change), load(&|text| text.into()));
    }
}

#[test]
fn each_fault_in_a_design_is_one_error_that_names_its_cause() {
    let cases = [
        ("shields 2.0", "sheilds 2.0", "did you mean `shields`?"),
        ("shields 2.0", "shields 2,0", "did you mean `2.0`?"),
        ("shields 2.0", "shields 2.0 shields 3", "repeated"),
        ("shields 2.0", "shields", "needs a number"),
        ("shields 2.0", "shields 1e99", "from 0 to 1000"),
        ("shields 2.0", "shields NaN", "needs a number"),
        ("shields 2.0", "shields 2.0 # strong", "comment starts with `;`"),
        ("turn-rate 12", "turn-rate 64", "from 0 to 63.99"),
        ("power 8 40", "power 256 40", "whole number from 1 to 255"),
        ("power 8 40", "power 8 40 1", "one value too many"),
        ("warp 9", "warp 36", "from 0 to 35"),
        ("warp 9", "role starbse", "did you mean `starbase`?"),
        ("Dart 2", "Drat 2", "did you mean `Dart`?"),
        ("Slug 1", "Slug 15", "16 weapons at most"),
        ("0.5,0.8", "0,5,0,8", "decimal comma"),
        ("300 0.5]", "300 0.5 200 0.1]", "must rise"),
        ("300 0.5]", "300]", "needs a number"),
        ("300 0.5]", "300 0,5]", "decimal comma"),
        ("\"skiff/skiff.mgx\"", "\"../../secret\"", "lead out"),
        ("\"Skiff Class\"", "Skiff Class", "double quotes"),
        ("\"Skiff Class\"", "\"Skiff Class", "closing quote"),
    ];
    assert_each_is_one_error("scenarios/mine", DESIGNS, &cases);
}

#[test]
fn each_fault_in_a_scenario_is_one_error_that_names_its_cause() {
    let cases = [
        ("0:05:30", "5", "hours and minutes"),
        ("0:05:30", "0:75", "hours and minutes"),
        ("battle", "battle war", "not both"),
        ("star-seed 7", "star-seed randm", "did you mean `random`?"),
        ("control 20", "control 51", "over 100"),
        ("skiff 2", "skif 2", "did you mean `skiff`?"),
        ("\"designs-tharn\"", "\"designs-thran\"", "did you mean `designs-tharn`?"),
        ("\"vessels-tharn\"", "\"nobody\"", "not found in the shipped content"),
        ("\"vessels-tharn\"", "\"mine\"", "not a list of names"),
        ("faction \"Red\"", "faction \"blue\"", "already a faction"),
        ("faction \"Red\"", "facton \"Red\"", "did you mean `faction`?"),
    ];
    assert_each_is_one_error("scenarios/test.scen", SCENARIO, &cases);
}

#[test]
fn every_error_of_a_file_is_reported_in_one_run_and_once() {
    let designs = DESIGNS
        .replace("drain 1", "drain -1")
        .replace("shields", "shelds")
        .replace("Dart 2", "Nail 2")
        .replace("structure 9", "");
    let source = with_texts(designs, SCENARIO).with(path("scenarios/again.scen"), SCENARIO);
    assert_eq!(check(&source).iter().filter(|found| found.is_error()).count(), 4);
}

#[test]
fn ids_must_differ_only_among_the_files_of_one_scenario() {
    let source = with_texts(DESIGNS.replace("ship skiff", "ship maul"), SCENARIO.replace("skiff", "maul"));
    assert!(Loader::default().load(&source, &path("scenarios/duel.scen")).is_ok());
    let errors = Loader::default().load(&source, &path("scenarios/test.scen")).unwrap_err();
    assert!(errors.iter().any(|error| error.message.contains("`maul` is defined both")));
}

#[test]
fn a_partial_rules_file_falls_back_on_the_shipped_values() {
    let source = with_texts(DESIGNS, SCENARIO).with(path("rules"), "ship-length-km 77");
    let content = Loader::default().load(&source, &path("scenarios/test.scen")).unwrap().content;
    assert_eq!(content.rules, Rules { ship_length_km: 77.0, ..Rules::default() });
}

#[test]
fn configs_read_their_keys_and_lists() {
    let source = Overlay::new(&Shipped)
        .with(path("client-config"), "video 1024,768\nfullscreen\nwindow\nfullscreen\nchat-keys [F2 \"Hi\"]")
        .with(path("banned"), "\n  Pest.example ; rude\r\n192.0.2.7\n");
    let client = ClientConfig::load(&source).unwrap();
    assert_eq!((client.video.width, client.fullscreen, client.chat_keys), (1024, true, vec![(2, "Hi".into())]));
    assert_eq!(ServerConfig::load(&source).unwrap().banned, ["pest.example", "192.0.2.7"]);
    let cases = [
        ("4300", "70000", "to 65535"),
        ("\"duel\"", "\"deul\"", "did you mean `duel`?"),
        ("\"banned\"", "\"band\"", "not found"),
    ];
    assert_each_is_one_error("server-config", "port 4300\nscenario \"duel\"\nbanned \"banned\"", &cases);
}

#[test]
fn a_file_without_a_telling_name_is_known_by_its_text() {
    let source = with_texts(DESIGNS, SCENARIO)
        .with(path("scenarios/mine~"), "[")
        .with(path("scenarios/list"), "Ship of Fools\n");
    let kinds =
        ["mine", "mine~", "list", "test.scen"].map(|name| FileKind::of(&source, &path(&format!("scenarios/{name}"))));
    assert_eq!(kinds, [FileKind::Designs, FileKind::Other, FileKind::Names, FileKind::Scenario]);
    assert!(source.list().contains(&path("SCENARIOS/LIST")));
}

#[test]
fn a_curve_is_linear_between_points_and_zero_past_the_last() {
    let curve = Curve { points: vec![(100.0, 1.0), (300.0, 0.5)] };
    assert_eq!([0.0, 100.0, 200.0, 300.0, 301.0].map(|km| curve.at(km)), [1.0, 1.0, 0.75, 0.5, 0.0]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_damage_to_a_file_gives_diagnostics_that_point_into_it(at: prop::sample::Index, cut in 0_usize..30, junk in "[\\[\\]{}\",;é\n a0-9.:-]{0,6}") {
        let settings = include_str!("frozen/settings-v1.ron");
        for (file, text) in [("scenarios/designs-x", DESIGNS), ("scenarios/test.scen", SCENARIO), ("models/x/x.ron", settings)] {
            let start = at.index(text.len());
            let text = format!("{}{junk}{}", &text[..start], &text[(start + cut).min(text.len())..]);
            for found in problems(file, text.clone()) {
                prop_assert!(found.render().contains(file));
                prop_assert!(text.get(found.excerpt.unwrap().span).is_some());
            }
        }
    }
}
