//! Reads the textures of the materials in use, and keeps those that are real images.

use std::path::{Path, PathBuf};

use image::RgbaImage;
use rayon::prelude::*;
use warpfleet_drawlist::{Material, Texture, limits as list_limits};

use super::Libraries;
use super::map::Map;
use crate::{Problem, files, limits, text};

/// The materials in use, with the files that their maps name.
pub struct Palette {
    /// In the order asked for.
    pub materials: Vec<Material>,
    pub textures: Vec<Texture>,
    /// Of the libraries and the textures.
    pub hash: blake3::Hash,
    pub sources: Vec<PathBuf>,
    pub warnings: Vec<Problem>,
    /// For each texture, the statement that first named it.
    named_at: Vec<(PathBuf, u32)>,
}

#[derive(Default)]
struct TextureFiles {
    paths: Vec<PathBuf>,
    textures: Vec<Texture>,
    named_at: Vec<(PathBuf, u32)>,
    total_bytes: u64,
}

impl Libraries<'_> {
    /// Takes each material's name and the line that uses it. Reads the textures but doesn't decode them.
    pub fn into_palette<'n>(mut self, used: impl Iterator<Item = (&'n str, Option<u32>)>) -> Palette {
        let mut read = TextureFiles::default();
        let materials = used
            .map(|(name, line)| {
                let definition = self.definition_or_default(name, line);
                let mut texture = |map: &Option<Map>| self.texture(map.as_ref()?, &definition.library, &mut read);
                Material {
                    diffuse_map: texture(&definition.diffuse_map),
                    emissive_map: texture(&definition.emissive_map),
                    normal_map: texture(&definition.normal_map),
                    ..definition.material
                }
            })
            .collect();
        self.sources.extend(read.paths);
        Palette {
            materials,
            textures: read.textures,
            hash: self.hasher.finalize(),
            sources: self.sources,
            warnings: self.warnings,
            named_at: read.named_at,
        }
    }

    fn texture(&mut self, map: &Map, library: &Path, read: &mut TextureFiles) -> Option<usize> {
        let found = self.read_texture(map, library, read);
        let warning =
            |cause| Problem::new(library, Some(map.line), format!("texture {} {cause}", text::quoted(&map.file)));
        found.map_err(|cause| self.warnings.push(warning(cause))).ok()
    }

    fn read_texture(&mut self, map: &Map, library: &Path, read: &mut TextureFiles) -> Result<usize, String> {
        let folders = [library.parent().unwrap_or(self.folder()), self.folder()];
        let path = self.locator.find(&map.file, &folders).ok_or("was not found")?;
        if let Some(index) = read.paths.iter().position(|known| *known == path) {
            return Ok(index);
        }
        if read.paths.len() as u64 == list_limits::TEXTURES || read.total_bytes > list_limits::FILE_BYTES {
            return Err("is left out: the model has reached its limit of textures".to_owned());
        }
        let bytes = files::read(self.files, &path, limits::TEXTURE_BYTES)
            .map_err(|cause| format!("cannot be read: {cause}"))?;
        // The name leaves out the model's folder, so that moving the folder changes nothing.
        let name = portable_name(&path, self.folder());
        self.hasher.update(blake3::hash(name.as_bytes()).as_bytes()).update(blake3::hash(&bytes).as_bytes());
        read.total_bytes += bytes.len() as u64;
        read.textures.push(Texture { name, bytes });
        read.named_at.push((library.to_owned(), map.line));
        read.paths.push(path);
        Ok(read.paths.len() - 1)
    }
}

fn portable_name(path: &Path, folder: &Path) -> String {
    let inside = path.strip_prefix(folder).ok().filter(|inside| inside.is_relative() && !inside.starts_with(".."));
    let parts = inside.unwrap_or(Path::new(path.file_name().unwrap_or_default())).iter();
    parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

impl Palette {
    /// Decodes every texture, and drops with a warning those that can't do their job.
    pub fn keep_usable_textures(&mut self) {
        let verdicts: Vec<_> =
            self.textures.par_iter().map(|texture| texture.decode().map(|image| holds_normals(&image))).collect();
        let mut warn = |index: usize, message: String| {
            let (library, line) = &self.named_at[index];
            let warning = Problem::new(library, Some(*line), message);
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        };
        let mut kept = Vec::new();
        for material in &mut self.materials {
            let maps = [
                (&mut material.diffuse_map, false),
                (&mut material.emissive_map, false),
                (&mut material.normal_map, true),
            ];
            for (map, needs_normals) in maps {
                let Some(index) = map.take() else { continue };
                match &verdicts[index] {
                    Err(cause) => warn(index, cause.to_string()),
                    Ok(false) if needs_normals => {
                        let name = text::quoted(&self.textures[index].name);
                        warn(index, format!("bump map {name} is left out: it is not a tangent-space normal map"));
                    }
                    Ok(_) => {
                        if !kept.contains(&index) {
                            kept.push(index);
                        }
                        *map = kept.iter().position(|&known| known == index);
                    }
                }
            }
            // Exporters leave `Ke` out or black beside a map, meaning the map alone.
            if material.emissive_map.is_some() && material.emissive == [0.0; 3] {
                material.emissive = [1.0; 3];
            }
        }
        let mut all: Vec<_> = self.textures.drain(..).map(Some).collect();
        self.textures = kept.into_iter().filter_map(|index| all[index].take()).collect();
    }
}

/// `bump` names a normal map in Blender's files and a grey height map in Maya's. Normals are mostly blue.
fn holds_normals(image: &RgbaImage) -> bool {
    let [red, green, blue] =
        image.pixels().fold([0_u64; 3], |sums, pixel| [0, 1, 2].map(|at| sums[at] + u64::from(pixel[at])));
    blue * 4 > red.max(green) * 5
}
