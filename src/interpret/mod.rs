//! AST and tables to a scorecard. The two games know nothing of each other.

pub mod bowling;
pub mod scrabble;

use std::collections::HashMap;
use std::sync::Arc;

use crate::scorecard::Profile;
use crate::source::text::fold;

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
        self.own.get(&name).or_else(|| self.inherited.as_ref()?.get(&name))
    }

    /// Merges field by field, the later winning.
    pub fn add(&mut self, name: &str, later: Profile) {
        let earlier = self.get(name).map(|profile| Profile::clone(profile)).unwrap_or_default();
        let merged = Profile {
            full_name: later.full_name.or(earlier.full_name),
            team: later.team.or(earlier.team),
            average: later.average.or(earlier.average),
            handicap: later.handicap.or(earlier.handicap),
        };
        self.own.insert(fold(name), Arc::new(merged));
    }

    /// Makes these a file's defaults, which are cheap to clone for each of its games.
    pub fn share(&mut self) {
        if !self.own.is_empty() {
            self.inherited = Some(Arc::new(std::mem::take(&mut self.own)));
        }
    }
}
