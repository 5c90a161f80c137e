//! Names: taken from a list and numbered when it runs out, or made up.

use crate::Random;

const OPENINGS: [&str; 48] = [
    "Al", "An", "Ar", "Bel", "Bran", "Cal", "Cas", "Cor", "Dar", "Del", "Dor", "El", "Er", "Fal", "Fen", "Gal", "Hal",
    "Hes", "Il", "Is", "Jor", "Kel", "Kir", "Lor", "Lys", "Mar", "Mer", "Mir", "Nar", "Nem", "Ol", "Or", "Pel", "Quen",
    "Ras", "Rhen", "Sar", "Sel", "Tal", "Tess", "Thal", "Ul", "Val", "Ves", "Wen", "Yar", "Zan", "Zel",
];
const MIDDLES: [&str; 24] = [
    "ab", "ad", "al", "am", "an", "ar", "ath", "av", "ed", "el", "em", "en", "er", "id", "il", "im", "in", "is", "od",
    "om", "on", "or", "ul", "ur",
];
const ENDINGS: [&str; 32] = [
    "a", "ae", "ai", "ak", "an", "ant", "ar", "ara", "as", "ax", "e", "ea", "ek", "en", "eon", "es", "eth", "i", "ia",
    "ion", "ir", "is", "ix", "o", "on", "or", "os", "oth", "ua", "um", "une", "us",
];

/// The list's names in order, then again with II, III and so on. None if the list is empty.
pub(crate) fn numbered(names: &[String], index: usize) -> Option<String> {
    let name = &names[index.checked_rem(names.len())?];
    Some(match index / names.len() {
        0 => name.clone(),
        round => format!("{name} {}", numeral(round + 1)),
    })
}

/// Roman while that is easy to read.
pub(crate) fn numeral(number: usize) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    if number < 40 { "X".repeat(number / 10) + UNITS[number % 10] } else { number.to_string() }
}

/// Each failed attempt to find a name that is not taken allows longer ones, of which there are more.
pub(crate) fn invented(random: &mut Random, attempt: usize) -> String {
    let middles = usize::from(random.chance(0.45)) + attempt / 3;
    let mut name = OPENINGS[random.below(OPENINGS.len())].to_owned();
    name.extend((0..middles).map(|_| MIDDLES[random.below(MIDDLES.len())]));
    name + ENDINGS[random.below(ENDINGS.len())]
}
