//! The `convert` command: an OBJ to a draw list.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use warpfleet_cli::Report;
use warpfleet_content::{Diagnostic, Severity, save_atomically};
use warpfleet_drawlist::{Draw, DrawList};
use warpfleet_objconv::{Conversion, Disk, convert};

use super::ModelArgs;
use super::shields::diagnostic;

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    model: ModelArgs,
    /// The folder to write into [default: beside the source]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    Ok(write_draw_list(args).unwrap_or_else(Report::failed))
}

fn write_draw_list(args: &Args) -> Result<Report, Vec<Diagnostic>> {
    let obj = &args.model.obj;
    let Conversion { draw_list, warnings, sources } = convert(&Disk, obj, args.model.settings()?.axes)
        .map_err(|problem| vec![diagnostic(Severity::Error, problem)])?;

    let beside = obj.with_extension("mgx");
    let output = args.out.as_ref().zip(beside.file_name()).map_or(beside.clone(), |(folder, name)| folder.join(name));
    let failure = |message: String| vec![Diagnostic::error(output.display().to_string(), message)];
    if obj.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mgx")) {
        return Err(failure("the source is named like the result, which could replace it: rename it to .obj".into()));
    }
    save_atomically(&output, &draw_list.to_bytes()).map_err(|error| vec![error])?;
    drop(draw_list);
    let written = DrawList::load(&output).map_err(|error| failure(error.to_string()))?;

    let (triangles, vertices, materials) = (written.triangle_count(), written.positions.len(), written.draws.len());
    Ok(Report {
        summary: format!(
            "Wrote {}: triangles {triangles}, vertices {vertices}, materials {materials}.",
            output.display()
        ),
        fields: json!({
            "triangles": triangles,
            "vertices": vertices,
            "area": written.source_area(),
            "vertex_colors": !written.colors.is_empty(),
            "materials": written.draws.iter().map(|draw| material_json(draw, &written, &sources)).collect::<Value>(),
            "output": output.display().to_string(),
        }),
        diagnostics: warnings.into_iter().map(|problem| diagnostic(Severity::Warning, problem)).collect(),
    })
}

fn material_json(draw: &Draw, list: &DrawList, sources: &[PathBuf]) -> Value {
    let material = &draw.material;
    // The file keeps only the end of a texture's path.
    let texture = material.diffuse_map.and_then(|map| {
        let name = Path::new(&list.textures[map].name);
        sources.iter().filter(|source| source.ends_with(name)).min_by_key(|source| source.iter().count())
    });
    json!({
        "name": material.name,
        "color": material.color.map(as_written),
        "opacity": as_written(material.opacity),
        "texture": texture.map(|path| path.display().to_string()),
        "triangles": draw.triangle_count(),
    })
}

/// Widened by way of its digits, so that 0.8 doesn't print as 0.800000011920929.
fn as_written(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}
