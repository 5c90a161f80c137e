//! Remembers where files were found for the length of one load, which asks about most of them several times.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use crate::file_cache::lock;
use crate::{ContentPath, Entry, Missing, Source};

pub(crate) struct LookUps<'a> {
    source: &'a dyn Source,
    found: Mutex<HashMap<ContentPath, Result<Entry, Missing>>>,
    listing: OnceLock<Vec<ContentPath>>,
}

impl<'a> LookUps<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        Self { source, found: Mutex::default(), listing: OnceLock::new() }
    }
}

impl Source for LookUps<'_> {
    fn find(&self, path: &ContentPath) -> Result<Entry, Missing> {
        lock(&self.found).entry(path.clone()).or_insert_with(|| self.source.find(path)).clone()
    }

    fn list(&self) -> Vec<ContentPath> {
        self.listing.get_or_init(|| self.source.list()).clone()
    }
}
