//! Writes generated models, sounds and music into a content folder.

use crate::kit::{Mesh, wavefront};
use crate::sound::{FILE_RATE_HZ, music};
use anyhow::{Result, anyhow, bail};
use glam::Vec3;
use std::io::Cursor;
use std::num::NonZero;
use std::path::Path;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};
use warpfleet_content::{EngineMount, Hull, ModelSettings, save_atomically};
use warpfleet_objconv::{Disk, convert};

/// Saves atomically, since a running game may be watching the folder.
fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    save_atomically(path, bytes.as_ref()).map_err(|error| anyhow!(error.render()))
}

fn to_thousandths(length: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (length * 1000.0).round() / 1000.0 + 0.0
}

/// Writes the OBJ and MTL, converts them as any artist's would be, and saves the shield nodes and mounts.
/// Returns the number of triangles.
pub fn model(content: &Path, name: &str, mesh: &Mesh) -> Result<usize> {
    let obj = content.join("models").join(name).join(name).with_extension("obj");
    save(&obj.with_extension("mtl"), wavefront::mtl(mesh))?;
    save(&obj, wavefront::obj(mesh, name))?;

    let mut settings = ModelSettings::default();
    let conversion = convert(&Disk, &obj, settings.axes)?;
    if let Some(warning) = conversion.warnings.first() {
        bail!("{name} doesn't convert cleanly: {warning}");
    }
    let triangles = conversion.draw_list.triangle_count();
    let (centre, length) = (mesh.centre(), conversion.draw_list.origin.source_length as f32);
    let ship_from_mesh = |point: Vec3| ((point - centre) / length).map(to_thousandths);
    let engine = |&(middle, radius): &(Vec3, f32)| EngineMount {
        position: ship_from_mesh(middle),
        radius: to_thousandths(radius / length),
    };
    settings.weapon_mounts = Some(mesh.muzzles.iter().copied().map(ship_from_mesh).collect());
    settings.engine_mounts = Some(mesh.nozzles.iter().map(engine).collect());

    let hull = Hull::new(conversion.draw_list, Vec::new());
    let nodes = settings.nodes_for(&hull);
    settings.keep_nodes(&hull, &nodes);
    save(&obj.with_extension("ron"), settings.to_text())?;
    Ok(triangles)
}

pub fn sound(content: &Path, name: &str, samples: &[i16]) -> Result<()> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: FILE_RATE_HZ,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()?;
    save(&content.join("sounds").join(name).with_extension("wav"), bytes.into_inner())
}

pub fn music(content: &Path, name: &str, [left, right]: &[Vec<f32>; 2]) -> Result<()> {
    /// The encoder slows down badly on long blocks.
    const BLOCK_SAMPLES: usize = 4096;
    /// Fixed, where it is usually random, so that every run writes the same bytes.
    const STREAM_SERIAL: i32 = 1;
    let (rate_hz, channels) = (NonZero::try_from(music::RATE_HZ as u32)?, NonZero::try_from(2)?);
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate_hz, channels, Vec::new(), STREAM_SERIAL)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: 0.0 })
        .build()?;
    for (left, right) in left.chunks(BLOCK_SAMPLES).zip(right.chunks(BLOCK_SAMPLES)) {
        encoder.encode_audio_block([left, right])?;
    }
    save(&content.join("sounds").join(name).with_extension("ogg"), encoder.finish()?)
}
