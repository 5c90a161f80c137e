//! Star systems and fleets from seeds.
