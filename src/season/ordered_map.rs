//! A map that keeps its keys in the order in which they first came, as a season lists everything.

use std::hash::Hash;

use hashbrown::HashMap;

pub struct OrderedMap<K, T> {
    places: HashMap<K, usize>,
    entries: Vec<(K, T)>,
}

impl<K, T> Default for OrderedMap<K, T> {
    fn default() -> Self {
        Self {
            places: HashMap::new(),
            entries: Vec::new(),
        }
    }
}

impl<K: Clone + Eq + Hash, T> OrderedMap<K, T> {
    pub fn get(&self, key: K) -> Option<&T> {
        self.places.get(&key).map(|&place| &self.entries[place].1)
    }

    pub fn get_mut(&mut self, key: K) -> Option<&mut T> {
        self.places
            .get(&key)
            .map(|&place| &mut self.entries[place].1)
    }

    /// The key's value, which `new` makes if there is none yet.
    pub fn get_or(&mut self, key: K, new: impl FnOnce() -> T) -> &mut T {
        let place = *self.places.entry(key).or_insert_with_key(|key| {
            self.entries.push((key.clone(), new()));
            self.entries.len() - 1
        });
        &mut self.entries[place].1
    }

    pub fn entry(&mut self, key: K) -> &mut T
    where
        T: Default,
    {
        self.get_or(key, T::default)
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, &T)> + Clone {
        self.entries.iter().map(|(key, value)| (key.clone(), value))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut T)> {
        self.entries
            .iter_mut()
            .map(|(key, value)| (key.clone(), value))
    }

    pub fn into_values(self) -> Vec<T> {
        self.entries.into_iter().map(|(_, value)| value).collect()
    }
}
