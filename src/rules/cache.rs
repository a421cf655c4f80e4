//! A map that threads share, so that each value is made once.

use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use hashbrown::HashMap;

/// Past this many entries a cache starts afresh, so that a file which names a million different
/// tables still runs in flat memory.
const CAPACITY: usize = 1024;

/// Values that are made on first use.
pub struct Cache<K, V> {
    entries: Mutex<HashMap<K, V>>,
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn new() -> Self {
        Self {
            entries: Mutex::default(),
        }
    }

    /// The value for a key. Other threads wait while `make` runs, so it must not use this cache.
    pub fn get_or_make(&self, key: K, make: impl FnOnce() -> V) -> V {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        if entries.len() > CAPACITY {
            entries.clear();
        }
        entries.entry(key).or_insert_with(make).clone()
    }
}
