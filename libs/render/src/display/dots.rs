//! How bright each of the 40 shield dots is.

use warpfleet_asp::{FACING_COUNT, NODE_COUNT, facing_of};

const DOTS_PER_FACING: usize = NODE_COUNT / FACING_COUNT;
/// For each dot of a facing, clockwise: how many others outlast it. They go in the order 2, 4, 1, 5, 3.
const OUTLASTED_BY: [usize; DOTS_PER_FACING] = [2, 4, 0, 3, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dot {
    Missing,
    Dim,
    Bright,
}

/// `raised` runs from 0 to 1 as the shields come up, lighting the dots clockwise from the bow.
pub(super) fn dot(node: usize, shields: &[f32; FACING_COUNT], raised: f32) -> Dot {
    if node as f32 >= raised * NODE_COUNT as f32 {
        return Dot::Missing;
    }
    let place = (node + DOTS_PER_FACING / 2) % DOTS_PER_FACING;
    match tenths(shields[facing_of(node)]).saturating_sub(2 * OUTLASTED_BY[place]) {
        0 => Dot::Missing,
        1 => Dot::Dim,
        _ => Dot::Bright,
    }
}

/// Rounded up, so that no dots means no shield.
fn tenths(fraction: f32) -> usize {
    // Without the allowance, a fraction such as 0.3 could land a hair above its tenth.
    ((fraction * 10.0 - 1e-4).ceil() as usize).max(usize::from(fraction > 0.0))
}

/// A facing's nodes, clockwise.
pub(super) fn nodes_of(facing: usize) -> [usize; DOTS_PER_FACING] {
    std::array::from_fn(|place| (facing * DOTS_PER_FACING + place + NODE_COUNT - DOTS_PER_FACING / 2) % NODE_COUNT)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(facing: usize, shields: &[f32; FACING_COUNT]) -> String {
        let mark = |node| match dot(node, shields, 1.0) {
            Dot::Missing => '.',
            Dot::Dim => 'o',
            Dot::Bright => 'O',
        };
        nodes_of(facing).into_iter().map(mark).collect()
    }

    #[test]
    fn dots_dim_then_vanish_in_the_order_2_4_1_5_3() {
        let rows = [".....", "..o..", "..O..", "..O.o", "..O.O", "o.O.O", "O.O.O", "O.OoO", "O.OOO", "OoOOO", "OOOOO"];
        for facing in 0..FACING_COUNT {
            for (level, expected) in rows.iter().enumerate() {
                let mut shields = [1.0; FACING_COUNT];
                shields[facing] = level as f32 / 10.0;
                assert_eq!(row(facing, &shields), *expected, "facing {facing} at {level} tenths");
                assert_eq!(row((facing + 1) % FACING_COUNT, &shields), "OOOOO");
            }
        }
    }

    #[test]
    fn any_shield_at_all_shows_a_dot() {
        assert_eq!(row(0, &[1e-9; FACING_COUNT]), "..o..");
        assert_eq!(row(0, &[0.91; FACING_COUNT]), "OOOOO");
    }

    #[test]
    fn rising_shields_light_the_dots_in_order_round_the_ship() {
        for (raised, count) in [(0.0, 0), (0.25, 10), (0.5, 20), (1.0, NODE_COUNT)] {
            let lit = (0..NODE_COUNT).filter(|&node| dot(node, &[1.0; FACING_COUNT], raised) == Dot::Bright);
            assert!(lit.eq(0..count), "raised {raised}");
        }
    }
}
