//! A content folder of a small battle, and the ways that programs save into it.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use tempfile::TempDir;

pub const DESIGNS_FILE: &str = "scenarios/test-designs";
pub const MODEL_FILE: &str = "models/disc/disc.obj";
pub const SCENARIO_FILE: &str = "scenarios/test.scen";

/// A hunter's beam reaches across the field; prey can't shoot back.
pub const DESIGNS: &str = r#"
beam "Ray" [ recycle 1  drain 1  hit-curve [0 1.0  3000 1.0]  damage 20  damage-curve [0 1.0  3000 1.0] ]
beam "Lamp" [ recycle 60  drain 0  hit-curve [0 1.0  1 1.0]  damage 1  damage-curve [0 1.0  1 1.0] ]
torp "Slug" [
    recycle 1  drain 1  speed 300  turn-rate 60  life-span 9
    hit-curve [0 1.0  2500 1.0]  damage 1  damage-curve [0 1.0  2500 1.0]
]
ship hunter [
    vclass "Hunter"  model "disc/disc.mgx"  size 1.0  turn-rate 10  shields 2.0
    power 10 100  thrust 4 1.0  sensors 4 5.0  warp 4  structure 20
    weapons [ Ray 1 0,360 0.5,0.8  Slug 1 0,360 0.5,0.5 ]
    torps 9  repair 2
]
ship prey [
    vclass "Prey"  model "disc/disc.mgx"  size 1.0  turn-rate 10  shields 2.0
    power 4 100  thrust 1 1.0  sensors 1 0.1  warp 1  structure 6
    weapons [ Lamp 1 0,10 0.5,0.8 ]
    torps 0  repair 0
]
"#;

/// `fleets` are written as in a scenario, such as `prey 2`.
pub fn scenario(settings: &str, [north, south]: [&str; 2]) -> String {
    format!(
        r#"scenario "Test" [ battle {settings}
            faction "North" [ ship-designs "test-designs" ships [{north}] ]
            faction "South" [ ship-designs "test-designs" ships [{south}] ] ]"#
    )
}

/// An oval dome of `2 × rings × segments` triangles, `width` times as wide as it is long.
pub fn dome(rings: usize, segments: usize, width: f32) -> String {
    let mut obj = String::new();
    for ring in 0..=rings {
        let radius = 0.1 + 0.9 * ring as f32 / rings as f32;
        for segment in 0..segments {
            let (sin, cos) = (segment as f32 * std::f32::consts::TAU / segments as f32).sin_cos();
            writeln!(obj, "v {} {} {}", width * radius * sin, 0.3 * (1.0 - radius * radius), radius * cos).unwrap();
        }
    }
    let vertex = |ring, segment| ring * segments + segment % segments + 1;
    for (ring, at) in (0..rings).flat_map(|ring| (0..segments).map(move |segment| (ring, segment))) {
        let [a, b, c, d] = [vertex(ring, at), vertex(ring + 1, at), vertex(ring + 1, at + 1), vertex(ring, at + 1)];
        writeln!(obj, "f {a} {b} {c}\nf {a} {c} {d}").unwrap();
    }
    obj
}

#[derive(Clone, Copy, Debug)]
pub enum Saving {
    Overwrite,
    Rename,
}

pub struct Workshop {
    pub folder: TempDir,
    home: TempDir,
}

impl Workshop {
    pub fn new(fleets: [&str; 2]) -> Self {
        let workshop = Self { folder: TempDir::new().unwrap(), home: TempDir::new().unwrap() };
        workshop.save(DESIGNS_FILE, DESIGNS, Saving::Overwrite);
        workshop.save(MODEL_FILE, &dome(2, 12, 0.5), Saving::Overwrite);
        workshop.save(SCENARIO_FILE, &scenario("", fleets), Saving::Overwrite);
        workshop
    }

    pub fn save(&self, file: &str, text: &str, saving: Saving) {
        let path = self.folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        match saving {
            Saving::Overwrite => fs::write(path, text).unwrap(),
            Saving::Rename => {
                let beside = path.with_extension("saving");
                fs::write(&beside, text).unwrap();
                fs::rename(beside, path).unwrap();
            }
        }
    }

    /// The server's command line for this content, untouched by the user's own.
    pub fn server(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_warpfleet-server"));
        command.env("WARPFLEET_HOME", self.home.path()).arg("--content").arg(self.folder.path()).args(["--seed", "1"]);
        command
    }
}
