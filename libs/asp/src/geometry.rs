//! Plane geometry on segments and polygons.
//!
//! The crate uses only arithmetic and square roots, which give the same bits on every platform. Rings and tracks
//! run with the hull on the side that [`DVec2::perp`] points to.

use glam::DVec2;

/// The sides of a closed polygon.
pub(crate) fn sides<T: Copy>(polygon: &[T]) -> impl Iterator<Item = (T, T)> {
    polygon.iter().copied().zip(polygon.iter().copied().skip(1).chain(polygon.first().copied()))
}

pub(crate) fn area(polygon: &[DVec2]) -> f64 {
    sides(polygon).map(|(from, to)| from.perp_dot(to)).sum::<f64>().abs() / 2.0
}

/// The unit normal that points away from the hull, for travel along `direction`.
pub(crate) fn outward(direction: DVec2) -> DVec2 {
    -direction.perp().normalize_or_zero()
}

/// How far along a segment, from 0 to 1, its nearest point to `point` lies.
pub(crate) fn share_along(point: DVec2, from: DVec2, to: DVec2) -> f64 {
    let along = to - from;
    ((point - from).dot(along) / (along.length_squared() + f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}

pub(crate) fn between(from: DVec2, to: DVec2, share: f64) -> DVec2 {
    from + (to - from) * share
}

pub(crate) fn nearest_on_segment(point: DVec2, from: DVec2, to: DVec2) -> DVec2 {
    between(from, to, share_along(point, from, to))
}

pub(crate) fn segments_cross((a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)) -> bool {
    let parts = |from: DVec2, to: DVec2, p: DVec2, q: DVec2| {
        ((to - from).perp_dot(p - from) > 0.0) != ((to - from).perp_dot(q - from) > 0.0)
    };
    a.min(b).cmple(c.max(d)).all() && c.min(d).cmple(a.max(b)).all() && parts(a, b, c, d) && parts(c, d, a, b)
}

/// The sides of a closed polygon that cross another, each pair in turn.
pub(crate) fn crossing_sides(polygon: &[DVec2]) -> impl Iterator<Item = usize> {
    let count = polygon.len();
    let side = move |index: usize| (polygon[index], polygon[(index + 1) % count]);
    let pairs = (0..count).flat_map(move |a| (a + 2..count - usize::from(a == 0)).map(move |b| [a, b]));
    pairs.filter(move |&[a, b]| segments_cross(side(a), side(b))).flatten()
}

/// Whether closed polygons with these sides hold `point`, by the even-odd rule.
pub(crate) fn encloses(sides: impl Iterator<Item = (DVec2, DVec2)>, point: DVec2) -> bool {
    let crossed = sides.filter(|&(from, to)| {
        (from.y > point.y) != (to.y > point.y) && ((to - from).perp_dot(point - from) > 0.0) == (to.y > from.y)
    });
    crossed.count() % 2 == 1
}

/// Points from `from` up to but not including `to`, at most `spacing` apart.
pub(crate) fn dotted(from: DVec2, to: DVec2, spacing: f64) -> impl Iterator<Item = DVec2> {
    let count = (from.distance(to) / spacing) as usize + 1;
    (0..count).map(move |dot| between(from, to, dot as f64 / count as f64))
}

/// Appends the points strictly between `from` and `to` on an arc of this curvature that sags toward the hull.
pub(crate) fn push_arc(points: &mut Vec<DVec2>, from: DVec2, to: DVec2, curvature: f64, spacing: f64) {
    let half_chord = from.distance(to) / 2.0;
    if half_chord * 2.0 <= spacing {
        return;
    }
    let sine = (half_chord * curvature).min(1.0);
    let sag = half_chord * sine / (1.0 + (1.0 - sine * sine).sqrt());
    let middle = from.midpoint(to) - outward(to - from) * sag;
    push_arc(points, from, middle, curvature, spacing);
    points.push(middle);
    push_arc(points, middle, to, curvature, spacing);
}
