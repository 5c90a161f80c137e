//! A model's `.ron` file: how it is imported, its shield ring and its mounts.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use glam::{Vec2, Vec3};
use ron::error::SpannedError;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};
use warpfleet_asp::{NODE_COUNT, Nodes, Settings};
use warpfleet_lang::{Report, did_you_mean, lines};

use super::{EngineMount, Hull, Model, Mounts};
use crate::{Axes, Diagnostic, Entry, File, ModelPath, Source};

/// The format version that is written, and the newest that is read.
const VERSION: u32 = 1;

const HEADING: &str = "// Import, shield and mount settings of a Warp Fleet model.\n\
    // Bow toward -z, starboard +x, up +y; the hull's longer side is 1. Pins and nodes are (x, z).\n";

/// Whatever the file leaves out takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ModelSettings {
    pub version: u32,
    pub axes: Axes,
    /// The artist's original OBJ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<PathBuf>,
    pub tension: f32,
    pub clearance: f32,
    /// None: on when the hull is symmetrical.
    pub mirror: Option<bool>,
    pub pins: BTreeMap<usize, Vec2>,
    /// A fingerprint of the hull's shape and the settings above, when `nodes` were placed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placed_for: Option<String>,
    /// Set with [`Self::keep_nodes`]; read with [`Self::nodes_for`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nodes: Option<Vec<Vec2>>,
    /// None: the hull's defaults.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon_mounts: Option<Vec<Vec3>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engine_mounts: Option<Vec<EngineMount>>,
}

impl Default for ModelSettings {
    fn default() -> Self {
        let Settings { tension, clearance, pins, .. } = Settings::default();
        Self {
            version: VERSION,
            axes: Axes::default(),
            source: None,
            tension,
            clearance,
            mirror: None,
            pins,
            placed_for: None,
            nodes: None,
            weapon_mounts: None,
            engine_mounts: None,
        }
    }
}

fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

impl ModelSettings {
    /// Of each kind.
    pub const MAX_MOUNTS: usize = 64;
    /// How far from the centre a pin, node or mount may lie, in ship lengths.
    pub const MAX_COORDINATE: f32 = 4.0;

    /// Sets the axes. If they differ, whatever was placed on the old hull is dropped.
    pub fn turn(&mut self, axes: Axes) {
        if axes != self.axes {
            *self = Self {
                axes,
                source: self.source.take(),
                tension: self.tension,
                clearance: self.clearance,
                ..Self::default()
            };
        }
    }

    /// The model's saved settings, or the defaults if it has none.
    pub fn load(source: &dyn Source, model: &ModelPath) -> Result<Self, Vec<Diagnostic>> {
        Self::entry(source, model).map_or_else(|| Ok(Self::default()), |entry| Self::from_file(entry.read()))
    }

    /// The model's `.ron`, unless it lies further down the search path than the mesh, and so was made for another.
    pub fn entry(source: &dyn Source, model: &ModelPath) -> Option<Entry> {
        let ron = source.find(&model.ron()).ok()?;
        let shadows = |mesh| source.find(&mesh).is_ok_and(|mesh| mesh.rank < ron.rank);
        (!shadows(model.obj()) && !shadows(model.mgx())).then_some(ron)
    }

    pub(crate) fn from_file(file: Result<File, Diagnostic>) -> Result<Self, Vec<Diagnostic>> {
        let file = file.map_err(|error| vec![error])?;
        Self::parse(&file.label(), &file.bytes)
    }

    /// `file` names it in diagnostics.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, Vec<Diagnostic>> {
        #[derive(Deserialize)]
        #[serde(rename = "ModelSettings")]
        struct Versioned {
            version: u32,
        }

        let (text, _) = warpfleet_lang::decode(file, bytes).map_err(|error| vec![error])?;
        // RON ends a comment and counts lines by LF alone.
        let plain = lines(&text).map(|(_, line)| line).collect::<Vec<_>>().join("\n");
        let report = Report::new(file, &text);
        let mut settings = None;
        match (ron_options().from_str(&plain), ron_options().from_str::<Self>(&plain)) {
            (Ok(Versioned { version }), _) if version > VERSION => {
                let message =
                    format!("this file is version {version}, from a newer Warp Fleet; this one reads up to {VERSION}");
                report_field(&report, "version", &message);
            }
            (_, Ok(read)) => settings.insert(read).validate(&report),
            (_, Err(error)) => report_syntax(&report, &error),
        }
        let errors = report.finish();
        settings.filter(|_| errors.is_empty()).ok_or(errors)
    }

    pub fn to_text(&self) -> String {
        // Only a path that is not Unicode cannot be written, and it only serves to re-import.
        let source = self.source.clone().filter(|source| source.to_str().is_some());
        let settings = Self { version: VERSION, source, ..self.clone() };
        let body = ron_options().to_string_pretty(&settings, PrettyConfig::new().new_line("\n").depth_limit(2));
        format!("{HEADING}{}\n", body.unwrap_or_default())
    }

    fn validate(&self, report: &Report<'_>) {
        let require = |holds: bool, field: &str, rule: &str| {
            if !holds {
                report_field(report, field, &format!("`{field}` {rule}"));
            }
        };
        let within = |field, value, range: RangeInclusive<f32>| {
            require(
                range.contains(&value),
                field,
                &format!("runs from {} to {}, not {value}", range.start(), range.end()),
            );
        };
        let near = |point: Vec3| point.abs().cmple(Vec3::splat(Self::MAX_COORDINATE)).all();
        let stay_near = format!("must lie within {} ship lengths of the centre", Self::MAX_COORDINATE);
        require(self.axes.ship_from_source().is_some(), "axes", "must have `forward` and `up` at right angles");
        within("tension", self.tension, Settings::TENSION_RANGE);
        within("clearance", self.clearance, Settings::CLEARANCE_RANGE);
        require(self.pins.keys().all(|&node| node < NODE_COUNT), "pins", "are numbered from 0 to 39");
        require(self.pins.values().all(|pin| near(pin.extend(0.0))), "pins", &stay_near);
        if let Some(nodes) = &self.nodes {
            require(nodes.len() == NODE_COUNT, "nodes", &format!("must hold {NODE_COUNT} points, not {}", nodes.len()));
            require(nodes.iter().all(|node| near(node.extend(0.0))), "nodes", &stay_near);
        }
        let (weapons, engines) =
            (self.weapon_mounts.as_deref().unwrap_or(&[]), self.engine_mounts.as_deref().unwrap_or(&[]));
        let few = format!("holds {} mounts at most", Self::MAX_MOUNTS);
        require(weapons.len() <= Self::MAX_MOUNTS, "weapon_mounts", &few);
        require(weapons.iter().copied().all(near), "weapon_mounts", &stay_near);
        require(engines.len() <= Self::MAX_MOUNTS, "engine_mounts", &few);
        require(engines.iter().all(|engine| near(engine.position)), "engine_mounts", &stay_near);
        require(
            engines.iter().all(|engine| (0.0..=1.0).contains(&engine.radius)),
            "engine_mounts",
            "have a radius from 0 to 1",
        );
    }

    /// What the placer is given.
    pub fn shields(&self, hull: &Hull) -> Settings {
        let mirror = self.mirror.unwrap_or_else(|| hull.silhouette.is_symmetrical());
        Settings { tension: self.tension, clearance: self.clearance, mirror, pins: self.pins.clone() }
    }

    fn fingerprint(&self, hull: &Hull) -> String {
        let Settings { tension, clearance, mirror, pins } = self.shields(hull);
        let pins = pins.into_iter().flat_map(|(node, pin)| [node as f32, pin.x, pin.y]);
        let mut hasher = blake3::Hasher::new();
        hasher.update(&hull.shape.to_le_bytes());
        for number in [tension, clearance, f32::from(mirror)].into_iter().chain(pins) {
            // Adding zero makes -0 and 0 the same.
            hasher.update(&(number + 0.0).to_le_bytes());
        }
        hasher.finalize().to_hex()[..16].to_owned()
    }

    /// The saved nodes, unless the hull or the shield settings have changed since they were placed.
    pub fn saved_nodes(&self, hull: &Hull) -> Option<Nodes> {
        let nodes = Nodes::try_from(self.nodes.as_deref()?).ok()?;
        self.placed_for.as_ref().is_none_or(|placed_for| *placed_for == self.fingerprint(hull)).then_some(nodes)
    }

    /// The saved nodes if they still hold, else newly placed ones.
    pub fn nodes_for(&self, hull: &Hull) -> Nodes {
        self.saved_nodes(hull).unwrap_or_else(|| warpfleet_asp::place(&hull.silhouette, &self.shields(hull)))
    }

    /// Records nodes as placed for this hull and the present shield settings, so set those first.
    pub fn keep_nodes(&mut self, hull: &Hull, nodes: &Nodes) {
        self.placed_for = Some(self.fingerprint(hull));
        self.nodes = Some(nodes.to_vec());
    }

    pub fn mounts_for(&self, hull: &Hull) -> Mounts {
        Mounts {
            weapons: self.weapon_mounts.clone().unwrap_or_else(|| hull.default_mounts().weapons.clone()),
            engines: self.engine_mounts.clone().unwrap_or_else(|| hull.default_mounts().engines.clone()),
        }
    }

    /// What a client is sent: nothing left to compute, and nothing of the artist's disk.
    pub(super) fn finished(model: &Model) -> Self {
        let Mounts { weapons, engines } = model.mounts.clone();
        Self {
            nodes: Some(model.nodes.to_vec()),
            weapon_mounts: Some(weapons),
            engine_mounts: Some(engines),
            ..Self::default()
        }
    }
}

fn report_field(report: &Report<'_>, field: &str, message: &str) {
    let start = lines(report.text()).find_map(|(offset, line)| Some(offset + line.split("//").next()?.find(field)?));
    report.error(&start.map_or(0..0, |start| start..start + field.len()), message);
}

fn report_syntax(report: &Report<'_>, error: &SpannedError) {
    let offset = |position: ron::error::Position| {
        let (start, line) = lines(report.text()).take(position.line).last().unwrap_or_default();
        start + line.char_indices().nth(position.col.saturating_sub(1)).map_or(line.len(), |(column, _)| column)
    };
    let advice = match &error.code {
        ron::Error::NoSuchStructField { expected, found, .. } => did_you_mean(found, expected.iter().copied()),
        _ => String::new(),
    };
    let (start, end) = (offset(error.span.start), offset(error.span.end));
    // A span that begins on an earlier line begins with the blanks before the fault.
    let start = if error.span.start.line == error.span.end.line { start.min(end) } else { end };
    report.error(&(start..end), format!("{}{advice}", error.code));
}
