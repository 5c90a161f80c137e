//! A lesson's prompts: loading them, checking them and finding who names them.

use warpfleet_content::{Action, ContentPath, FileKind, Loader, Overlay, Phrase, Shipped, Signal, author, check_file};

fn path(text: &str) -> ContentPath {
    text.parse().unwrap()
}

fn with_prompts(text: &str) -> Overlay<'static> {
    Overlay::new(&Shipped).with(path("scenarios/tutorial-prompts"), text.to_owned())
}

#[test]
fn prompts_load_with_their_scenario_and_travel_in_its_bundle() {
    let source = with_prompts("PROMPT \"Fire\" [\r\n when Beams-Bear\r\n say \"Press <Fire-Beams>.\"\r\n]");
    let scenario = path("scenarios/tutorial.scen");
    let bundle = Loader::default().load(&source, &scenario).unwrap().bundle;
    let content = Loader::default().load(&bundle, &scenario).unwrap().content;
    let [prompt] = &content.scenario.prompts[..] else { panic!("{:?}", content.scenario.prompts) };
    assert_eq!(
        prompt.text,
        [Phrase::Words("Press ".into()), Phrase::Key(Action::FireBeams), Phrase::Words(".".into())]
    );
    assert_eq!((prompt.when, prompt.until), (Some(Signal::BeamsBear), None));

    let file = path("scenarios/tutorial-prompts");
    assert_eq!(FileKind::of(&source, &file), FileKind::Prompts);
    assert_eq!(author::references(&source, &file)[0].file, scenario);
}

#[test]
fn a_faulty_prompt_is_reported_with_its_line_and_cause() {
    let faults = [
        ("say \"Press <fire-beems>\"", "did you mean `fire-beams`"),
        ("say \"Press <fire-beams\"", "has no `>`"),
        ("say \"Go\" until throtle", "did you mean `throttle`"),
        ("say \"Go\" seconds 0", "from 1 to 600"),
        ("say \"Go\" ] prompt \"One\" [ say \"Again\"", "already a prompt named"),
    ];
    for (line, cause) in faults {
        let source = with_prompts(&format!("prompt \"One\" [\n{line}\n]"));
        let found = check_file(&source, &path("scenarios/tutorial-prompts"));
        assert!(found.len() == 1 && found[0].line == Some(2) && found[0].message.contains(cause), "{found:?}");
        assert!(Loader::default().load(&source, &path("scenarios/tutorial.scen")).is_err());
    }
}
