//! Reads a design file: its beams, torpedoes and ships.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::Vec2;
use warpfleet_lang::{Report, did_you_mean};

use super::{Fields, FileReference, Spanned, Values, top_level};
use crate::{Bank, ContentPath, Curve, MAX_WEAPONS, ModelPath, Role, ShipDesign, Weapon, WeaponKind, limits};

pub(crate) const DESIGN_KINDS: &[&str] = &["beam", "torp", "ship"];
pub(crate) const TORPEDO_KEYWORDS: &[&str] = &[
    "speed",
    "turn-rate",
    "life-span",
    "recycle",
    "drain",
    "hit-curve",
    "damage",
    "damage-curve",
    "sound-fire",
    "sound-hit",
];
const BEAM_KEYWORDS: &[&str] = TORPEDO_KEYWORDS.split_at(3).1;
pub(crate) const SHIP_KEYWORDS: &[&str] = &[
    "vclass",
    "model",
    "role",
    "cost",
    "size",
    "turn-rate",
    "shields",
    "power",
    "thrust",
    "sensors",
    "warp",
    "structure",
    "weapons",
    "torps",
    "repair",
];

/// Designs with errors are kept, with stand-in values, so that whoever names them is not blamed as well.
#[derive(Default)]
pub(crate) struct DesignFile {
    pub weapons: Vec<Arc<Weapon>>,
    pub ships: Vec<Spanned<Arc<ShipDesign>>>,
    pub models: Vec<Spanned<ModelPath>>,
    pub sounds: Vec<FileReference>,
}

type Weapons = BTreeMap<String, Spanned<Arc<Weapon>>>;

pub(crate) fn design_file(report: &Report<'_>) -> DesignFile {
    top_level(report, DESIGN_KINDS, |top| {
        let mut file = DesignFile::default();
        let mut weapons = Weapons::new();
        for weapon in top.each(&["beam", "torp"], |values| weapon(values, &mut file.sounds)) {
            file.weapons.push(weapon.value.clone());
            define(report, &mut weapons, "weapon", weapon.value.name.to_lowercase(), weapon);
        }
        file.ships = top.each(&["ship"], |values| ship(values, &weapons, &mut file.models));
        let mut ids = BTreeMap::new();
        for ship in &file.ships {
            define(report, &mut ids, "design", ship.value.id.clone(), ship.clone());
        }
        file
    })
}

fn define<T>(report: &Report<'_>, known: &mut BTreeMap<String, Spanned<T>>, what: &str, key: String, item: Spanned<T>) {
    match known.entry(key) {
        Entry::Vacant(place) => drop(place.insert(item)),
        Entry::Occupied(first) => {
            let line = report.line_of(first.get().span.start);
            report.error(&item.span, format!("the {what} `{}` is already defined on line {line}", first.key()));
        }
    }
}

fn weapon(values: &mut Values<'_>, sounds: &mut Vec<FileReference>) -> Option<Spanned<Arc<Weapon>>> {
    let is_torpedo = values.keyword == "torp";
    let name = values.spanned(Values::name)?;
    let fields = values.fields(if is_torpedo { TORPEDO_KEYWORDS } else { BEAM_KEYWORDS })?;
    let mut sound_files = |keyword| -> Vec<ContentPath> {
        let named = fields.optional(keyword, |v| v.one_or_more(|v| v.file("sounds"))).unwrap_or_default();
        sounds.extend_from_slice(&named);
        named.into_iter().map(|sound| sound.value).collect()
    };
    let hit_curve = fields.required("hit-curve", |v| curve(v, limits::HIT_CHANCE));
    let weapon = Weapon {
        name: name.value,
        kind: if is_torpedo { torpedo(&fields) } else { WeaponKind::Beam },
        recycle_s: fields.required("recycle", |v| v.number(limits::RECYCLE_S)),
        drain: fields.required("drain", |v| v.number(limits::DRAIN)),
        damage: fields.required("damage", |v| v.number(limits::DAMAGE)),
        damage_curve: fields
            .optional("damage-curve", |v| curve(v, limits::DAMAGE_SHARE))
            .unwrap_or_else(|| Curve { points: vec![(hit_curve.range_km(), 1.0)] }),
        hit_curve,
        fire_sounds: sound_files("sound-fire"),
        hit_sounds: sound_files("sound-hit"),
    };
    Some(Spanned { value: Arc::new(weapon), span: name.span })
}

fn torpedo(fields: &Fields<'_>) -> WeaponKind {
    WeaponKind::Torpedo {
        speed_km_s: fields.required("speed", |v| v.number(limits::TORPEDO_SPEED_KM_S)),
        turn_rate_deg_s: fields.required("turn-rate", |v| v.number(limits::TORPEDO_TURN_DEG_S)),
        life_span_s: fields.required("life-span", |v| v.number(limits::TORPEDO_LIFE_S)),
    }
}

fn curve(values: &mut Values<'_>, heights: RangeInclusive<f32>) -> Option<Curve> {
    let mut block = values.block()?;
    let mut points: Vec<(f32, f32)> = Vec::new();
    let mut sound = true;
    while block.peek().is_some() {
        let km = block.number(limits::CURVE_KM);
        if let Some((km, &(previous, _))) = km.zip(points.last())
            && km <= previous
        {
            block.report.error(&block.span, format!("a curve's distances must rise, but {km} follows {previous}"));
        }
        match km.zip(block.number(heights.clone())) {
            Some(point) => points.push(point),
            None => sound = false,
        }
    }
    let curve = Curve { points };
    if sound && (curve.range_km() <= 0.0 || curve.points.len() > limits::CURVE_POINTS) {
        return values.fail(format!(
            "a curve needs 1 to {} points, `[km value ...]`, the last beyond 0 km",
            limits::CURVE_POINTS
        ));
    }
    Some(curve)
}

fn ship(
    values: &mut Values<'_>,
    weapons: &Weapons,
    models: &mut Vec<Spanned<ModelPath>>,
) -> Option<Spanned<Arc<ShipDesign>>> {
    let id = values.spanned(Values::name)?;
    let fields = values.fields(SHIP_KEYWORDS)?;
    let model = fields.required("model", |v| v.spanned(model).map(Some));
    models.extend(model.clone());
    let system = |keyword, su: RangeInclusive<u8>, rating: RangeInclusive<f32>| {
        fields.required(keyword, |v| v.number(su.clone()).zip(v.number(rating.clone())))
    };
    let (power_su, power_rating) = system("power", limits::VITAL_SU, limits::POWER_RATING);
    let (thrust_su, thrust_cost) = system("thrust", limits::SU, limits::THRUST_COST);
    let (sensors_su, sensors_rating) = system("sensors", limits::SU, limits::SENSORS_RATING);
    let roles = Role::ALL.map(|role| (role.keyword(), role));
    let design = ShipDesign {
        id: id.value.to_lowercase(),
        class_name: fields.optional("vclass", Values::text).unwrap_or(id.value),
        model: model.map_or_else(ModelPath::stand_in, |model| model.value),
        role: fields.optional("role", |v| v.choice(&roles)).unwrap_or_default(),
        cost: fields.optional("cost", |v| v.number(limits::COST)),
        size: fields.optional("size", |v| v.number(limits::SIZE)).unwrap_or(1.0),
        turn_rate_deg_s: fields.required("turn-rate", |v| v.number(limits::TURN_DEG_S)),
        shields: fields.required("shields", |v| v.number(limits::SHIELDS)),
        power_su,
        power_rating,
        thrust_su,
        thrust_cost,
        sensors_su,
        sensors_rating,
        warp_su: fields.optional("warp", |v| v.number(limits::WARP_SU)).unwrap_or(0),
        structure_su: fields.required("structure", |v| v.number(limits::VITAL_SU)),
        banks: fields.optional("weapons", |v| banks(v, weapons)).unwrap_or_default(),
        torpedoes: fields.optional("torps", |v| v.number(limits::STORES)).unwrap_or(0),
        repair_kits: fields.optional("repair", |v| v.number(limits::STORES)).unwrap_or(0),
    };
    Some(Spanned { value: Arc::new(design), span: id.span })
}

fn model(values: &mut Values<'_>) -> Option<ModelPath> {
    ModelPath::new(&values.text()?).map_or_else(|error| values.fail(error.to_string()), Some)
}

fn banks(values: &mut Values<'_>, weapons: &Weapons) -> Option<Vec<Bank>> {
    let mut total = 0;
    values.rows(|row| {
        let name = row.name()?;
        let weapon = weapons.get(&name.to_lowercase()).or_else(|| {
            let names = weapons.values().map(|weapon| weapon.value.name.as_str());
            let advice = if row.report.is_full() { String::new() } else { did_you_mean(&name, names) };
            row.fail(format!("unknown weapon `{name}`: this file has no such `beam` or `torp`{advice}"))
        });
        let count = row.number(1..=u8::MAX);
        let before = total;
        total += usize::from(count.unwrap_or(0));
        if before <= MAX_WEAPONS && total > MAX_WEAPONS {
            let message = format!("a ship carries {MAX_WEAPONS} weapons at most, and this bank brings it to {total}");
            row.report.error(&row.span, message);
        }
        let aim =
            row.tuple(2..=2, "90,180").and_then(|mut v| v.number(limits::FACING_DEG).zip(v.number(limits::ARC_DEG)));
        let place = row
            .tuple(2..=2, "0.5,0.8")
            .and_then(|mut v| v.number(limits::DISPLAY_PLACE).zip(v.number(limits::DISPLAY_PLACE)));
        let (facing_deg, arc_deg) = aim?;
        // Adding a turn to a facing that needs none would cost it its last digits.
        let facing_deg = (facing_deg + if facing_deg < 0.0 { 360.0 } else { 0.0 }) % 360.0;
        Some(Bank { weapon: weapon?.value.clone(), count: count?, facing_deg, arc_deg, display: Vec2::from(place?) })
    })
}
