//! Content through its public API, in folders of its own.
#![allow(clippy::unwrap_used)]

mod authoring;
mod client_config;
mod design_edits;
mod files;
mod models;
mod prompts;
mod reference;
mod scenario_edits;
mod text;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use warpfleet_content::{ContentPath, Diagnostic, Loaded, Loader, SearchPath};

const DESIGNS: &str = r#"; Light craft.
beam "Dart" [
    recycle 10
    drain 1
    hit-curve [0 1.0  300 0.5]
    damage 5
    sound-fire "beam-compact.wav"
]
torp "Slug" [
    recycle 30  drain 3  speed 100  turn-rate 30  life-span 2
    hit-curve [0 0.9  400 0.6]
    damage 9
]
ship skiff [
    vclass "Skiff Class"
    model "skiff/skiff.mgx"
    turn-rate 12
    shields 2.0
    power 8 40
    thrust 4 1.0
    sensors 2 1.5
    warp 9
    structure 9
    weapons [
        Dart 2    0,180  0.5,0.8
        Slug 1  -90, 60  0.2,0.4
    ]
]
"#;

const SCENARIO: &str = r#"scenario "Test" [
    description {
        One.

        Two.
    }
    battle
    time-limit 0:05:30
    star-seed 7
    faction "Blue" [
        control 50
        starbase-defeat false
        ship-designs "mine"
        ships [skiff 2]
    ]
    faction "Red" [
        control 20
        ship-designs "designs-tharn"
        ship-names "vessels-tharn"
        ships [maul 1]
    ]
]
"#;

const WEDGE: &str = "v 0 0 -4\nv 2 0 4\nv -2 0 4\nv 0 1 4\nf 1 4 2\nf 1 3 4\nf 1 2 3\nf 2 4 3\n";

fn path(text: &str) -> ContentPath {
    ContentPath::new(text).unwrap()
}

/// A search path over `content/` and `home/`, neither of which exists until it is written to.
struct Folder {
    root: TempDir,
    search: SearchPath,
}

impl Folder {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        Self { search: SearchPath::with_home(Some(root.path().join("content")), root.path().join("home")), root }
    }

    fn with_skiff() -> Self {
        let folder = Self::new();
        folder.write("content/scenarios/mine", DESIGNS);
        folder.write("content/scenarios/test.scen", SCENARIO);
        folder.write("content/models/skiff/skiff.obj", WEDGE);
        folder
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let real = file.split('/').fold(self.root.path().to_owned(), |folder, part| folder.join(part));
        fs::create_dir_all(real.parent().unwrap()).unwrap();
        fs::write(&real, bytes).unwrap();
        real
    }

    fn load(&self, loader: &mut Loader) -> Result<Loaded, Vec<Diagnostic>> {
        loader.load(&self.search, &path("scenarios/test.scen"))
    }
}
