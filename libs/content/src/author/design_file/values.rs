//! Ships and weapons as the source text of each keyword's values, so that two states can be compared.

use warpfleet_lang::{TokenKind, quote, tokens};

use super::Refusal;
use crate::read::DESIGN_KINDS;
use crate::{Bank, ContentPath, Curve, ShipDesign, Weapon, WeaponKind};

/// The single values of a keyword, or of one item of its list. A pair counts as two.
pub(super) type Cells = Vec<String>;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Absent,
    Plain(Cells),
    List(List, Vec<Cells>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum List {
    Points,
    Sounds,
    Banks,
}

impl List {
    /// How many cells make each column of an item: two for a pair.
    pub fn columns(self) -> &'static [usize] {
        match self {
            Self::Points => &[1, 1],
            Self::Sounds => &[1],
            Self::Banks => &[1, 1, 2, 2],
        }
    }

    pub fn spell(self, mut cells: &[String]) -> Vec<String> {
        self.columns().iter().filter_map(|&width| Some(cells.split_off(..width)?.join(","))).collect()
    }
}

pub(super) type Entries = Vec<(&'static str, Value)>;

pub(super) fn of_weapon(weapon: &Weapon) -> Result<Entries, Refusal> {
    let mut entries = vec![
        ("recycle", one(weapon.recycle_s)),
        ("drain", one(weapon.drain)),
        ("damage", one(weapon.damage)),
        ("hit-curve", points(&weapon.hit_curve)),
        ("damage-curve", points(&weapon.damage_curve)),
        ("sound-fire", sounds(&weapon.fire_sounds)?),
        ("sound-hit", sounds(&weapon.hit_sounds)?),
    ];
    if let WeaponKind::Torpedo { speed_km_s, turn_rate_deg_s, life_span_s } = weapon.kind {
        entries.extend([
            ("speed", one(speed_km_s)),
            ("turn-rate", one(turn_rate_deg_s)),
            ("life-span", one(life_span_s)),
        ]);
    }
    Ok(entries)
}

pub(super) fn of_ship(ship: &ShipDesign) -> Result<Entries, Refusal> {
    let system = |su: u8, rating: f32| Value::Plain(vec![su.to_string(), rating.to_string()]);
    Ok(vec![
        ("vclass", one(text(&ship.class_name)?)),
        ("model", one(text(&ship.model.to_string())?)),
        ("role", one(ship.role.keyword())),
        ("cost", ship.cost.map_or(Value::Absent, one)),
        ("size", one(ship.size)),
        ("turn-rate", one(ship.turn_rate_deg_s)),
        ("shields", one(ship.shields)),
        ("power", system(ship.power_su, ship.power_rating)),
        ("thrust", system(ship.thrust_su, ship.thrust_cost)),
        ("sensors", system(ship.sensors_su, ship.sensors_rating)),
        ("warp", one(ship.warp_su)),
        ("structure", one(ship.structure_su)),
        ("weapons", Value::List(List::Banks, ship.banks.iter().map(bank).collect::<Result<_, _>>()?)),
        ("torps", one(ship.torpedoes)),
        ("repair", one(ship.repair_kits)),
    ])
}

fn one(value: impl ToString) -> Value {
    Value::Plain(vec![value.to_string()])
}

fn points(curve: &Curve) -> Value {
    Value::List(List::Points, curve.points.iter().map(|(km, value)| vec![km.to_string(), value.to_string()]).collect())
}

fn sounds(paths: &[ContentPath]) -> Result<Value, Refusal> {
    let file = |path: &ContentPath| Ok(vec![text(path.under("sounds").unwrap_or(path.as_str()))?]);
    Ok(Value::List(List::Sounds, paths.iter().map(file).collect::<Result<_, _>>()?))
}

fn bank(bank: &Bank) -> Result<Cells, Refusal> {
    let numbers = [f32::from(bank.count), bank.facing_deg, bank.arc_deg, bank.display.x, bank.display.y];
    Ok(std::iter::once(name(&bank.weapon.name)?).chain(numbers.map(|number| number.to_string())).collect())
}

pub(super) fn text(value: &str) -> Result<String, Refusal> {
    quote(value).ok_or_else(|| Refusal::Unwritable(value.into()))
}

/// Bare where that cannot be mistaken for anything else.
pub(super) fn name(value: &str) -> Result<String, Refusal> {
    let is_word = tokens(value).map(|token| token.kind).eq([TokenKind::Word]);
    let is_keyword = DESIGN_KINDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(value));
    if is_word && !is_keyword { Ok(value.into()) } else { text(value) }
}
