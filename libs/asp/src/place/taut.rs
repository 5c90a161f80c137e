//! The last resort for a span whose equal links cannot get round the hull: unequal ones, from corner to corner.

use glam::DVec2;

use crate::Silhouette;
use crate::geometry::between;

/// The nodes from end to end, if the links are enough to follow the route's corners.
pub(super) fn pull(silhouette: &Silhouette, route: &[DVec2], ends: [DVec2; 2], links: usize) -> Option<Vec<DVec2>> {
    let way = [&ends[..1], route, &ends[1..]].concat();
    // Each straight run, and how many links share it.
    let mut runs = Vec::new();
    let mut corner = 0;
    while corner + 1 < way.len() {
        let in_sight = (corner + 1..way.len()).take_while(|&next| !silhouette.touches((way[corner], way[next])));
        let next = in_sight.last()?;
        runs.push((way[corner], way[next], 1u8));
        corner = next;
    }
    let link_length = |&(from, to, shares): &(DVec2, DVec2, u8)| from.distance(to) / f64::from(shares);
    for _ in 0..links.checked_sub(runs.len())? {
        runs.iter_mut().max_by(|a, b| link_length(a).total_cmp(&link_length(b)))?.2 += 1;
    }
    let nodes = runs.into_iter().flat_map(|(from, to, shares)| {
        (0..shares).map(move |link| between(from, to, f64::from(link) / f64::from(shares)))
    });
    Some(nodes.chain([ends[1]]).collect())
}
