//! An editor on a scratch folder, driven by the names of its widgets.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;
use warpfleet_content::{ModelSettings, SearchPath};
use warpfleet_editor::workspace::{Document, ModelState, Workspace};
use warpfleet_editor::{Editor, Launch};

/// A symmetrical arrowhead with a notched stern, `half_width` to each side.
pub fn arrow_obj(half_width: f32) -> String {
    format!(
        "mtllib paint.mtl\nusemtl hull\nv 0 0 -5\nv {half_width} 0 5\nv 0 0 3\nv -{half_width} 0 5\nv 0 1 2\n\
         f 1 5 2\nf 2 5 3\nf 3 5 4\nf 4 5 1\nf 1 2 3 4\n"
    )
}

pub struct Desk {
    pub ui: Harness<'static, Editor>,
    pub root: Arc<TempDir>,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Desk {
    pub fn empty() -> Self {
        Self::start(Arc::new(TempDir::new().unwrap()))
    }

    pub fn start(root: Arc<TempDir>) -> Self {
        Self::opening(root, None)
    }

    pub fn opening(root: Arc<TempDir>, open: Option<PathBuf>) -> Self {
        let search = SearchPath::with_home(Some(root.path().join("content")), root.path().join("home"));
        let launch = Launch { search, open, output: Default::default() };
        let builder = Harness::builder().with_size([1600.0, 1000.0]).with_step_dt(1.0 / 60.0).with_max_steps(600);
        let ui = builder
            .with_context_setup(warpfleet_render::theme::install)
            .build_eframe(|context| Editor::new(context, launch).unwrap());
        let mut desk = Self { ui, root };
        desk.settle();
        desk
    }

    /// With `arrow` imported and open.
    pub fn with_arrow() -> Self {
        let mut desk = Self::empty();
        desk.write("artist/paint.mtl", "newmtl hull\nKd 0.5 0.6 0.7\n");
        let obj = desk.write("artist/Arrow.obj", arrow_obj(3.0));
        desk.drop_file(obj);
        assert_eq!(desk.document().id.name(), "arrow");
        desk
    }

    /// Ends the editor as a kill would, and starts another.
    pub fn kill_and_restart(self) -> Self {
        drop(self.ui);
        Self::start(self.root)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        warpfleet_content::save_atomically(&self.path(name), bytes.as_ref()).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn saved_arrow(&self) -> ModelSettings {
        ModelSettings::parse("arrow.ron", self.read(ARROW_RON).as_bytes()).unwrap()
    }

    pub fn workspace(&self) -> &Workspace {
        self.ui.state().workspace()
    }

    pub fn document(&self) -> &Document {
        self.workspace().active().unwrap()
    }

    pub fn model(&self) -> &ModelState {
        self.document().model().unwrap()
    }

    pub fn pinned(&self) -> Vec<usize> {
        (0..40).filter(|&node| self.model().is_pinned(node)).collect()
    }

    pub fn nodes(&self) -> [glam::Vec2; 40] {
        *self.model().chain().unwrap().nodes()
    }

    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < Duration::from_secs(60), "never saw: {what}");
            self.ui.step();
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Runs frames until no job runs and no chain moves.
    pub fn settle(&mut self) {
        self.ui.run_steps(3);
        self.wait_until("the editor at rest", |desk| {
            let moving = desk.workspace().active().and_then(Document::model).is_some_and(ModelState::is_moving);
            desk.workspace().work().is_none() && !moving
        });
        self.ui.run_steps(2);
    }

    pub fn is_idle(&self) -> bool {
        self.ui.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay == Duration::MAX
    }

    pub fn shows(&self, text: &str) -> bool {
        self.ui.query_all_by_label_contains(text).next().is_some()
    }

    pub fn wait_for_text(&mut self, text: &str) {
        self.wait_until(text, |desk| desk.shows(text));
        self.settle();
    }

    /// Clicks the last widget of that name, which is a dialog's if one is open.
    pub fn click(&mut self, label: &str) {
        self.ui.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.ui.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn ctrl(&mut self, key: Key) {
        self.press(Modifiers::COMMAND, key);
    }

    pub fn type_text(&mut self, text: &str) {
        self.ui.event(Event::Text(text.into()));
        self.settle();
    }

    /// Text and then keys, as a quick typist gives them to a slow machine.
    pub fn in_one_frame(&mut self, text: &str, keys: &[(Modifiers, Key)]) {
        let events = &mut self.ui.input_mut().events;
        events.push(Event::Text(text.into()));
        for (&(modifiers, key), pressed) in keys.iter().flat_map(|chord| [(chord, true), (chord, false)]) {
            events.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        self.settle();
    }

    /// Runs a command, or opens a file, through the palette.
    pub fn find(&mut self, name: &str) {
        self.ctrl(Key::P);
        self.type_text(name);
        self.press(Modifiers::NONE, Key::Enter);
    }

    /// Types at the very start of the source text.
    pub fn type_in_source(&mut self, text: &str) {
        self.ui.get_by_label("Source text").focus();
        self.settle();
        self.press(Modifiers::CTRL | Modifiers::COMMAND, Key::Home);
        self.type_text(text);
    }

    pub fn place_of(&self, label: &str) -> Pos2 {
        self.ui.get_by_label(label).rect().center()
    }

    pub fn drag(&mut self, label: &str, by: Vec2) {
        let from = self.place_of(label);
        self.drag_between(from, from + by);
    }

    pub fn drag_between(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = (1..=6).map(|step| Event::PointerMoved(from.lerp(to, step as f32 / 6.0)));
        for event in [Event::PointerMoved(from), button(from, true)].into_iter().chain(moves).chain([button(to, false)])
        {
            self.ui.event(event);
            self.ui.step();
        }
        self.settle();
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        self.ui.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        self.settle();
    }
}

pub const ARROW_RON: &str = "content/models/arrow/arrow.ron";
