//! One MTL file: rewritten into the form that tobj reads, and parsed by it.

use std::path::{Path, PathBuf};

use glam::{DMat3, DVec3};
use warpfleet_drawlist::Material;

use super::map::Map;
use super::material_name;
use crate::Problem;
use crate::text::{self, Statements};

/// From CIE XYZ, by columns.
const RGB_FROM_XYZ: DMat3 =
    DMat3::from_cols_array(&[3.2406, -0.9689, 0.0557, -1.5372, 1.8758, -0.2040, -0.4986, 0.0415, 1.0570]);

/// A material before its textures are looked for.
#[derive(Clone, Debug, Default)]
pub struct Definition {
    pub material: Material,
    pub library: PathBuf,
    pub diffuse_map: Option<Map>,
    pub emissive_map: Option<Map>,
    pub normal_map: Option<Map>,
    /// Reported only if the material is used.
    pub warnings: Vec<Problem>,
    has_dissolve: bool,
}

/// The materials in a decoded file. A statement that can't be read is a warning and loses only itself.
pub fn parse(path: &Path, text: &[u8]) -> Result<Vec<Definition>, tobj::LoadError> {
    let (mut definitions, mut rewritten) = (Vec::<Definition>::new(), String::new());
    for (line, statement) in Statements::new(text) {
        let (keyword, rest) = text::keyword_and_rest(&statement);
        if keyword == "newmtl" {
            let material = Material { name: material_name(&rest), ..Material::default() };
            definitions.push(Definition { material, library: path.to_owned(), ..Definition::default() });
            rewritten += &format!("newmtl {}\n", definitions.len());
        } else if let Some(definition) = definitions.last_mut() {
            match definition.rewrite(&keyword, &rest, line) {
                Ok(statement) => rewritten += &statement,
                Err(cause) => definition.warn(line, format!("{cause}; the statement is ignored")),
            }
        }
    }
    let (parsed, _) = tobj::load_mtl_buf(&mut rewritten.as_bytes())?;
    for (definition, parsed) in definitions.iter_mut().zip(parsed) {
        definition.take_values(&parsed);
    }
    Ok(definitions)
}

impl Definition {
    /// The statement for tobj, which is empty for most. Maps are kept here, with their lines.
    fn rewrite(&mut self, keyword: &str, rest: &str, line: u32) -> Result<String, String> {
        let with_color = |keyword| color(rest).map(|DVec3 { x, y, z }| format!("{keyword} {x:?} {y:?} {z:?}\n"));
        match keyword {
            "kd" => return with_color("Kd"),
            "ks" => return with_color("Ks"),
            "ke" => return with_color("Ke"),
            "ns" => return Ok(format!("Ns {:?}\n", numbers(rest)?[0])),
            "d" => {
                let opacity = numbers(rest.trim_start_matches("-halo"))?[0];
                if opacity <= 0.0 {
                    self.warn(line, "\"d 0\" makes the material invisible; 1 is solid");
                }
                self.has_dissolve = true;
                return Ok(format!("d {opacity:?}\n"));
            }
            "tr" if !self.has_dissolve => {
                // MeshLab and others write `Tr 1` for solid, and nobody means to model an invisible part.
                let transparency = numbers(rest)?[0];
                return Ok(format!("d {:?}\n", if transparency >= 1.0 { 1.0 } else { 1.0 - transparency }));
            }
            "map_kd" => self.diffuse_map = Map::parse(rest, line),
            "map_ke" => self.emissive_map = Map::parse(rest, line),
            "norm" | "map_kn" => self.normal_map = Map::parse(rest, line),
            "bump" | "map_bump" if self.normal_map.is_none() => self.normal_map = Map::parse(rest, line),
            _ => {}
        }
        Ok(String::new())
    }

    fn warn(&mut self, line: u32, message: impl ToString) {
        self.warnings.push(Problem::new(&self.library, Some(line), message));
    }

    fn take_values(&mut self, parsed: &tobj::Material) {
        let up_to = |limit: f32| move |value: f64| (value as f32).clamp(0.0, limit);
        let (unit, strength) = (up_to(1.0), up_to(Material::MAX_STRENGTH));
        let material = &mut self.material;
        // Blender leaves out the colour of whatever a map supplies.
        let unstated = if self.diffuse_map.is_some() { [1.0; 3] } else { material.color };
        material.color = parsed.diffuse.map_or(unstated, |rgb| from_bytes_if_so(rgb).map(unit));
        material.specular = parsed.specular.map_or(material.specular, |rgb| from_bytes_if_so(rgb).map(unit));
        material.emissive = parsed.emissive.map_or(material.emissive, |rgb| rgb.map(strength));
        material.shininess = parsed.shininess.map_or(material.shininess, strength);
        material.opacity = parsed.dissolve.map_or(material.opacity, unit);
    }
}

/// Whole numbers well above 1 are a colour written from 0 to 255.
fn from_bytes_if_so(rgb: [f64; 3]) -> [f64; 3] {
    let color = DVec3::from(rgb);
    if color.max_element() > 2.0 && color == color.round() { (color / 255.0).to_array() } else { rgb }
}

/// At least one, all finite.
fn numbers(rest: &str) -> Result<Vec<f64>, String> {
    let numbers = text::values(rest).map(text::number).collect::<Result<Vec<_>, _>>()?;
    if numbers.is_empty() || numbers.iter().any(|number| !number.is_finite()) {
        return Err("a number is missing or not finite".to_owned());
    }
    Ok(numbers)
}

fn color(rest: &str) -> Result<DVec3, String> {
    let xyz = rest.strip_prefix("xyz").or(rest.strip_prefix("XYZ"));
    let color = match numbers(xyz.unwrap_or(rest))?[..] {
        [grey] => DVec3::splat(grey),
        [r, g, b, ..] => DVec3::new(r, g, b),
        _ => return Err("a colour needs 1 number or 3".to_owned()),
    };
    Ok(if xyz.is_some() { RGB_FROM_XYZ * color.clamp(DVec3::ZERO, DVec3::splat(1e6)) } else { color })
}
