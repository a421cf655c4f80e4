//! AST and tables to a scorecard. The two games know nothing of each other.

pub mod bowling;
pub mod scrabble;

use std::collections::HashMap;
use std::sync::Arc;

use crate::scorecard::Profile;
use crate::text::{are_alike, fold};

/// With more described players than a league has, looking for a near name would cost too much.
const MOST_COMPARED: usize = 256;

/// What is done with the scores that a file states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checks {
    pub written: bool,
    /// Every written turn score stands, and a wrong one is only a warning.
    pub as_written: bool,
    /// It only matters whether the game fits, so a wrong score ends the replay.
    pub trial: bool,
}

/// What `player` lines say, by folded name. A game's own lie over its file's.
#[derive(Clone, Debug, Default)]
pub struct Profiles {
    inherited: Option<Arc<HashMap<String, Arc<Profile>>>>,
    own: HashMap<String, Arc<Profile>>,
}

impl Profiles {
    pub fn get(&self, name: &str) -> Option<&Arc<Profile>> {
        if self.own.is_empty() && self.inherited.is_none() {
            return None;
        }
        let name = fold(name);
        self.own
            .get(&name)
            .or_else(|| self.inherited.as_ref()?.get(&name))
    }

    /// The described player that a name with no description is likely a slip for.
    pub fn near(&self, name: &str) -> Option<&Profile> {
        let maps = || self.inherited.as_deref().into_iter().chain([&self.own]);
        if !(1..=MOST_COMPARED).contains(&maps().map(HashMap::len).sum()) {
            return None;
        }
        let name = fold(name);
        let length = name.chars().count();
        // A quick test first: one slip changes at most two letters, side by side.
        let known = maps().flat_map(HashMap::keys).filter(|known| {
            let same = |(a, b): &(char, char)| a == b;
            let start = known.chars().zip(name.chars()).take_while(same).count();
            let end = known
                .chars()
                .rev()
                .zip(name.chars().rev())
                .take_while(same)
                .count();
            start + end + 2 >= length && are_alike(known, &name)
        });
        self.get(known.min()?).map(Arc::as_ref)
    }

    /// Merges field by field, the later winning.
    pub fn add(&mut self, later: Profile) {
        let name = fold(&later.name);
        let earlier = self
            .get(&name)
            .map(|profile| Profile::clone(profile))
            .unwrap_or_default();
        let merged = Profile {
            name: later.name,
            full_name: later.full_name.or(earlier.full_name),
            team: later.team.or(earlier.team),
            average: later.average.or(earlier.average),
            handicap: later.handicap.or(earlier.handicap),
        };
        self.own.insert(name, Arc::new(merged));
    }

    /// Makes these a file's defaults, which are cheap to clone for each of its games.
    pub fn share(&mut self) {
        if !self.own.is_empty() {
            self.inherited = Some(Arc::new(std::mem::take(&mut self.own)));
        }
    }
}
