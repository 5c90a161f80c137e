//! The game's constants. Each is declared by one line here and given its value in `content/rules`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use warpfleet_lang::Report;

use crate::read::top_level;

/// Declares [`Rules`]: `field: number type = "keyword" in range,`.
macro_rules! rules {
    ($($(#[$doc:meta])* $field:ident: $number:ty = $keyword:literal in $range:expr,)*) => {
        /// The constants of the game, from the `rules` file.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub struct Rules {
            $($(#[$doc])* pub $field: $number,)*
        }

        impl Rules {
            /// What the text leaves out comes from `fallback`, or without one is an error.
            pub(crate) fn read(report: &Report<'_>, fallback: Option<&Self>) -> Self {
                top_level(report, &[$($keyword),*], |fields| Self {
                    $($field: match fallback {
                        Some(rules) => fields.optional($keyword, |v| v.number($range)).unwrap_or(rules.$field),
                        None => fields.required($keyword, |v| v.number($range)),
                    },)*
                })
            }
        }
    };
}

rules! {
    /// The length of a ship of `size 1.0`.
    ship_length_km: f32 = "ship-length" in 1.0..=1000.0,
    speed_per_thrust_su_km_s: f32 = "speed-per-thrust" in 0.1..=1000.0,
    acceleration_km_s2: f32 = "acceleration" in 0.1..=1000.0,
}

const SHIPPED: &str = include_str!("../../../content/rules");

/// The shipped values.
impl Default for Rules {
    fn default() -> Self {
        static RULES: LazyLock<Rules> = LazyLock::new(|| Rules::read(&Report::new("rules", SHIPPED), None));
        RULES.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_file_sets_every_constant() {
        let report = Report::new("rules", SHIPPED);
        Rules::read(&report, None);
        assert_eq!(report.finish(), []);
    }
}
