//! Keeps what is costly to make for as long as it is used.

use std::collections::HashMap;
use std::hash::Hash;

pub struct Cache<Key, Value> {
    /// Each value with the frame that last used it.
    entries: HashMap<Key, (Value, u64)>,
    frame: u64,
    patience_frames: u64,
}

impl<Key: Eq + Hash, Value> Cache<Key, Value> {
    /// An entry may go unused for `patience_frames` before it is dropped.
    pub fn new(patience_frames: u64) -> Self {
        Self { entries: HashMap::new(), frame: 0, patience_frames }
    }

    pub fn begin_frame(&mut self, frame: u64) {
        self.frame = frame;
        self.entries.retain(|_, (_, used)| frame.saturating_sub(*used) <= self.patience_frames);
    }

    pub fn get_or_make(&mut self, key: Key, make: impl FnOnce() -> Value) -> &mut Value {
        let (value, used) = self.entries.entry(key).or_insert_with(|| (make(), 0));
        *used = self.frame;
        value
    }

    pub fn get(&self, key: &Key) -> Option<&Value> {
        self.entries.get(key).map(|(value, _)| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_in_use_are_made_once_and_the_rest_are_dropped() {
        let mut cache = Cache::new(2);
        cache.get_or_make("old hull", || 0);
        for frame in 1..=3 {
            assert!(cache.get(&"old hull").is_some());
            cache.begin_frame(frame);
            assert_eq!(*cache.get_or_make("new hull", || frame), 1);
        }
        assert!(cache.get(&"old hull").is_none());
    }
}
