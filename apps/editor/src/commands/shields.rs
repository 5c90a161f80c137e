//! The `shields` command: places a model's 40 nodes.

mod picture;

use std::io::Cursor;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbImage};
use serde_json::json;
use warpfleet_asp::{NODE_COUNT, Settings, pins_to_blame, place};
use warpfleet_cli::Report;
use warpfleet_content::{Diagnostic, Hull, Severity, save_atomically};
use warpfleet_objconv::{Disk, Problem};

use super::ModelArgs;

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    model: ModelArgs,
    /// From 0, which follows the hull's bays, to 1, which is convex [default: from the model's .ron, else 0.5]
    #[arg(long, allow_negative_numbers = true, value_parser = |text: &str| number_in(text, Settings::TENSION_RANGE))]
    tension: Option<f32>,
    /// Whether port mirrors starboard [default: from the model's .ron, else on for a symmetrical hull]
    #[arg(long, ignore_case = true)]
    mirror: Option<Switch>,
    /// The gap between hull and nodes, from 0.01 to 0.3 ship lengths [default: from the model's .ron, else 0.05]
    #[arg(long, allow_negative_numbers = true, value_parser = |text: &str| number_in(text, Settings::CLEARANCE_RANGE))]
    clearance: Option<f32>,
    /// Write the settings and nodes to the model's .ron
    #[arg(long)]
    save: bool,
    /// Draw the hull and its ring into this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq)]
enum Switch {
    On,
    Off,
}

fn number_in(text: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    Ok(place_nodes(args).unwrap_or_else(Report::failed))
}

fn place_nodes(args: &Args) -> Result<Report, Vec<Diagnostic>> {
    let mut settings = args.model.settings()?;
    settings.tension = args.tension.unwrap_or(settings.tension);
    settings.clearance = args.clearance.unwrap_or(settings.clearance);
    settings.mirror = args.mirror.map(|switch| switch == Switch::On).or(settings.mirror);

    let conversion = warpfleet_objconv::convert(&Disk, &args.model.obj, settings.axes)
        .map_err(|problem| vec![diagnostic(Severity::Error, problem)])?;
    let mut diagnostics: Vec<_> =
        conversion.warnings.into_iter().map(|problem| diagnostic(Severity::Warning, problem)).collect();
    let hull = Hull::new(conversion.draw_list, Vec::new());
    let shields = settings.shields(&hull);
    let nodes = place(&hull.silhouette, &shields);

    let ron = args.model.ron();
    diagnostics.extend(pins_to_blame(&hull.silhouette, &shields, &nodes).into_iter().map(|node| {
        Diagnostic::warning(
            ron.display().to_string(),
            format!("the pin on node {node} forces a link through the hull or across another"),
        )
    }));
    let Settings { tension, clearance, mirror, .. } = shields;
    let mirror_word = if mirror { "on" } else { "off" };
    let mut summary =
        format!("Placed {NODE_COUNT} nodes: tension {tension}, clearance {clearance}, mirror {mirror_word}.");
    let mut note_written = |path: &Path, result: Result<(), Diagnostic>| match result {
        Ok(()) => summary += &format!("\nWrote {}", path.display()),
        Err(error) => diagnostics.push(error),
    };
    if let Some(png) = &args.png {
        note_written(png, save_png(png, &picture::draw(&hull.silhouette, &shields, &nodes)));
    }
    if args.save {
        settings.keep_nodes(&hull, &nodes);
        note_written(&ron, save_atomically(&ron, settings.to_text().as_bytes()));
    }
    if !args.save && args.png.is_none() {
        summary += "\nAdd --png FILE to see them, --json to list them or --save to keep them.";
    }
    let fields = json!({ "nodes": nodes.as_slice(), "tension": tension, "clearance": clearance, "mirror": mirror });
    Ok(Report { summary, fields, diagnostics })
}

pub(super) fn diagnostic(severity: Severity, problem: Problem) -> Diagnostic {
    Diagnostic {
        severity,
        ..Diagnostic::error(problem.file.display().to_string(), problem.message).on_line(problem.line)
    }
}

fn save_png(path: &Path, picture: &RgbImage) -> Result<(), Diagnostic> {
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, ImageFormat::Png)
        .map_err(|error| Diagnostic::error(path.display().to_string(), error.to_string()))?;
    save_atomically(path, png.get_ref())
}
