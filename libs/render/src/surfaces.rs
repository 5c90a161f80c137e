//! Planet textures, made in the background, coarse first, and kept while they are in view.

use std::sync::{Arc, OnceLock};

use warpfleet_worldgen::{PlanetClass, Surface};

use crate::cache::Cache;

const COARSEST: u32 = 32;
const FINEST: u32 = 1024;
const PATIENCE_FRAMES: u64 = 600;

/// A planet's class and texture seed.
pub type PlanetKey = (PlanetClass, u64);

/// `Texture` is a surface as the one who draws it keeps it.
pub struct Surfaces<Texture>(Cache<PlanetKey, Levels<Texture>>);

struct Levels<Texture> {
    /// With their heights, the coarsest first.
    ready: Vec<(u32, Texture)>,
    /// One at a time, so that zooming in does not pile up work.
    coming: Option<Arc<OnceLock<Surface>>>,
}

impl<Texture> Default for Surfaces<Texture> {
    fn default() -> Self {
        Self(Cache::new(PATIENCE_FRAMES))
    }
}

impl<Texture> Surfaces<Texture> {
    pub fn begin_frame(&mut self, frame: u64) {
        self.0.begin_frame(frame);
    }

    /// Takes in what has been made, and starts on what is still lacking. `on_made` runs on another thread.
    pub fn request(
        &mut self,
        key @ (class, seed): PlanetKey,
        radius_px: f32,
        upload: impl FnOnce(&Surface) -> Texture,
        on_made: impl FnOnce() + Send + 'static,
    ) {
        let levels = self.0.get_or_make(key, || Levels { ready: Vec::new(), coming: None });
        if let Some(coming) = &levels.coming {
            let Some(surface) = coming.get() else { return };
            levels.ready.push((surface.height as u32, upload(surface)));
            levels.ready.sort_by_key(|&(height, _)| height);
            levels.coming = None;
        }
        let height = if levels.ready.is_empty() { COARSEST } else { height_for(radius_px) };
        if levels.ready.iter().all(|&(ready, _)| ready != height) {
            let coming = Arc::clone(levels.coming.insert(Arc::default()));
            rayon::spawn_fifo(move || {
                coming.get_or_init(|| Surface::new(class, seed, height as usize));
                on_made();
            });
        }
    }

    /// The nearest to the right size of those that are ready.
    pub fn best(&self, key: PlanetKey, radius_px: f32) -> Option<&Texture> {
        let ready = &self.0.get(&key)?.ready;
        ready.iter().find(|&&(height, _)| height >= height_for(radius_px)).or(ready.last()).map(|(_, texture)| texture)
    }
}

/// About a texel for each pixel: more would shimmer, and take longer to make.
fn height_for(radius_px: f32) -> u32 {
    ((radius_px * 2.6) as u32).clamp(COARSEST, FINEST).next_power_of_two()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coarse_texture_comes_first_and_each_size_is_made_once() {
        let (key, mut surfaces) = ((PlanetClass::M, 1), Surfaces::default());
        let mut draw = |radius_px| {
            let (made, wait) = std::sync::mpsc::sync_channel(1);
            surfaces.request(key, radius_px, |surface| surface.height, move || made.send(()).unwrap());
            (surfaces.best(key, radius_px).copied(), wait.recv().is_ok())
        };
        let drawn = [40.0, 40.0, 40.0, 5.0, 40.0].map(&mut draw);
        assert_eq!(drawn, [(None, true), (Some(32), true), (Some(128), false), (Some(32), false), (Some(128), false)]);
    }
}
