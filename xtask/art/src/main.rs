//! Generates the shipped models, sounds and music. The same code always writes the same files.

mod dice;
mod export;
mod kit;
mod ships;
mod sound;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use sound::music;
use std::path::PathBuf;

/// Generates the shipped models, sounds and music.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// What to generate; everything if none is named.
    #[arg(value_parser = known_names())]
    names: Vec<String>,
    /// The content folder to write into.
    #[arg(long, value_name = "DIR", default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content"))]
    content: PathBuf,
}

fn known_names() -> PossibleValuesParser {
    let names = ships::ALL.iter().map(|model| model.0).chain(sound::ALL.iter().map(|sound| sound.0));
    PossibleValuesParser::new(names.chain(music::ALL.iter().map(|piece| piece.0)))
}

fn main() -> anyhow::Result<()> {
    let Args { names, content } = Args::parse();
    let wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    for (name, build) in ships::ALL.into_iter().filter(|(name, _)| wanted(name)) {
        let triangles = export::model(&content, name, &build())?;
        println!("{name}: {triangles} triangles");
    }
    for (name, synthesise) in sound::ALL.into_iter().filter(|(name, _)| wanted(name)) {
        let samples = synthesise();
        export::sound(&content, name, &samples)?;
        println!("{name}: {:.2} s", samples.len() as f32 / sound::FILE_RATE_HZ as f32);
    }
    for (name, piece) in music::ALL.into_iter().filter(|(name, _)| wanted(name)) {
        export::music(&content, name, &music::perform(piece)?)?;
        println!("{name}: {:.2} s", piece.seconds());
    }
    Ok(())
}
