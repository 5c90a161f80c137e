//! A k-d tree of ships, so that finding neighbours stays cheap in fleets of any size and spread.
//!
//! No answer depends on the shape of the tree, which keeps battles repeatable.

use glam::DVec2;

use crate::ShipId;

const LEAF_SIZE: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub id: ShipId,
    pub position_km: DVec2,
    /// The radius that [`Nearby::covers`] scales.
    pub reach_km: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Bounds {
    low_km: DVec2,
    high_km: DVec2,
    reach_km: f32,
}

impl Bounds {
    fn around(spots: &[Spot]) -> Self {
        let empty = Self { low_km: DVec2::INFINITY, high_km: DVec2::NEG_INFINITY, reach_km: 0.0 };
        let each =
            spots.iter().map(|it| Self { low_km: it.position_km, high_km: it.position_km, reach_km: it.reach_km });
        each.fold(empty, Self::join)
    }

    fn join(self, other: Self) -> Self {
        Self {
            low_km: self.low_km.min(other.low_km),
            high_km: self.high_km.max(other.high_km),
            reach_km: self.reach_km.max(other.reach_km),
        }
    }
}

/// Keeps its memory from one rebuild to the next.
#[derive(Clone, Debug, Default)]
pub struct Nearby {
    spots: Vec<Spot>,
    /// In heap order: the halves of node n are 2n + 1 and 2n + 2.
    bounds: Vec<Bounds>,
}

/// A node and the spots under it.
#[derive(Clone, Copy)]
struct Node {
    index: usize,
    start: usize,
    end: usize,
}

impl Node {
    fn halves(self) -> Option<[Self; 2]> {
        let middle = self.start.midpoint(self.end);
        let low = Self { index: 2 * self.index + 1, end: middle, ..self };
        let high = Self { index: 2 * self.index + 2, start: middle, ..self };
        (self.end - self.start > LEAF_SIZE).then_some([low, high])
    }
}

impl Nearby {
    pub fn rebuild(&mut self, spots: impl IntoIterator<Item = Spot>) {
        self.spots.clear();
        self.spots.extend(spots);
        self.bounds.resize(2 * self.spots.len().div_ceil(LEAF_SIZE).next_power_of_two(), Bounds::default());
        self.build(self.root(), Bounds::around(&self.spots));
    }

    /// Up to `N` ships, closest first; of equally close ones, the lowest id first.
    pub fn nearest<const N: usize>(&self, point_km: DVec2) -> impl Iterator<Item = ShipId> + use<N> {
        let mut best = [(f64::INFINITY, ShipId::default()); N];
        self.find_nearest(self.root(), point_km, &mut best);
        best.into_iter().filter(|(squared, _)| squared.is_finite()).map(|(_, id)| id)
    }

    /// Whether some ship has the point within `factor` times its reach.
    ///
    /// `last` is the ship that this tree found last. It often covers the next point too, which saves the search.
    pub fn covers(&self, point_km: DVec2, factor: f32, last: &mut Option<Spot>) -> bool {
        let radius_km = |reach_km: f32| f64::from(reach_km * factor);
        last.is_some_and(|spot| is_within(spot.position_km.distance_squared(point_km), radius_km(spot.reach_km)))
            || self.find_any(self.root(), point_km, &radius_km, &mut |spot| {
                *last = Some(*spot);
                true
            })
    }

    /// Whether `test` holds for some ship within `radius_km`. Ships are tried in no particular order.
    pub fn any_within(&self, point_km: DVec2, radius_km: f64, mut test: impl FnMut(&Spot) -> bool) -> bool {
        self.find_any(self.root(), point_km, &|_| radius_km, &mut test)
    }

    fn root(&self) -> Node {
        Node { index: 0, start: 0, end: self.spots.len() }
    }

    /// `cell` holds the node's spots loosely. Exact bounds come up from the leaves, so each spot is measured once.
    fn build(&mut self, node: Node, cell: Bounds) -> Bounds {
        let spots = &mut self.spots[node.start..node.end];
        let bounds = match node.halves() {
            None => Bounds::around(spots),
            Some([low, high]) => {
                let size_km = cell.high_km - cell.low_km;
                let middle = low.end - low.start;
                let (mut low_cell, mut high_cell) = (cell, cell);
                if size_km.x > size_km.y {
                    let split =
                        spots.select_nth_unstable_by(middle, |a, b| a.position_km.x.total_cmp(&b.position_km.x)).1;
                    (low_cell.high_km.x, high_cell.low_km.x) = (split.position_km.x, split.position_km.x);
                } else {
                    let split =
                        spots.select_nth_unstable_by(middle, |a, b| a.position_km.y.total_cmp(&b.position_km.y)).1;
                    (low_cell.high_km.y, high_cell.low_km.y) = (split.position_km.y, split.position_km.y);
                }
                self.build(low, low_cell).join(self.build(high, high_cell))
            }
        };
        self.bounds[node.index] = bounds;
        bounds
    }

    fn gap_squared(&self, node: Node, point_km: DVec2) -> f64 {
        let bounds = &self.bounds[node.index];
        (bounds.low_km - point_km).max(point_km - bounds.high_km).max(DVec2::ZERO).length_squared()
    }

    fn find_nearest<const N: usize>(&self, node: Node, point_km: DVec2, best: &mut [(f64, ShipId); N]) {
        let Some(halves) = node.halves() else {
            for spot in &self.spots[node.start..node.end] {
                let found = (spot.position_km.distance_squared(point_km), spot.id);
                if found < best[N - 1] {
                    best[N - 1] = found;
                    for place in (1..N).rev() {
                        if best[place] < best[place - 1] {
                            best.swap(place, place - 1);
                        }
                    }
                }
            }
            return;
        };
        let [a, b] = halves.map(|half| (half, self.gap_squared(half, point_km)));
        for (half, gap_squared) in if a.1 <= b.1 { [a, b] } else { [b, a] } {
            if gap_squared <= best[N - 1].0 {
                self.find_nearest(half, point_km, best);
            }
        }
    }

    fn find_any(
        &self,
        node: Node,
        point_km: DVec2,
        radius_km: &impl Fn(f32) -> f64,
        test: &mut impl FnMut(&Spot) -> bool,
    ) -> bool {
        let within = |squared: f64, reach_km| is_within(squared, radius_km(reach_km));
        if node.start == node.end || !within(self.gap_squared(node, point_km), self.bounds[node.index].reach_km) {
            return false;
        }
        match node.halves() {
            Some([a, b]) => {
                let a_first = self.gap_squared(a, point_km) <= self.gap_squared(b, point_km);
                let [near, far] = if a_first { [a, b] } else { [b, a] };
                self.find_any(near, point_km, radius_km, test) || self.find_any(far, point_km, radius_km, test)
            }
            None => self.spots[node.start..node.end]
                .iter()
                .any(|spot| within(spot.position_km.distance_squared(point_km), spot.reach_km) && test(spot)),
        }
    }
}

fn is_within(distance_squared: f64, radius_km: f64) -> bool {
    distance_squared <= radius_km * radius_km
}
