//! What `player` lines say of each player: a full name, a team, an average or a handicap.

use std::sync::Arc;

use hashbrown::HashMap;

use crate::scorecard::Profile;
use crate::text::{are_alike, fold};

/// With more described players than a league has, looking for a near name would cost too much.
const MOST_COMPARED: usize = 256;

/// The described players, by their folded names. A game's own lines add to its file's.
#[derive(Clone, Debug, Default)]
pub struct Profiles {
    inherited: Option<Arc<HashMap<String, Arc<Profile>>>>,
    own: HashMap<String, Arc<Profile>>,
    has_declared: bool,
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
    pub fn near(&self, name: &str) -> Option<&Arc<Profile>> {
        let names = self.compared_names()?;
        let name = fold(name);
        let alike =
            names.filter(|known| could_be_one_slip(known, &name) && are_alike(known, &name));
        self.get(alike.min()?)
    }

    /// Whether any `player` line was typed, and not only implied by a sheet.
    pub fn has_declared(&self) -> bool {
        self.has_declared
    }

    /// The described player whose name starts with all of this one, as `Ann Lee` does with `Ann`.
    pub fn longer(&self, name: &str) -> Option<&Arc<Profile>> {
        let start = fold(name) + " ";
        let longer = self
            .compared_names()?
            .filter(|known| known.starts_with(&start));
        self.get(longer.min()?)
    }

    /// The folded names of the described players, unless there are none or too many to compare.
    fn compared_names(&self) -> Option<impl Iterator<Item = &String>> {
        let inherited = self.inherited.iter().flat_map(|profiles| profiles.keys());
        let inherited_count = self.inherited.as_ref().map_or(0, |profiles| profiles.len());
        let is_comparable = (1..=MOST_COMPARED).contains(&(inherited_count + self.own.len()));
        is_comparable.then(|| inherited.chain(self.own.keys()))
    }

    /// Adds what a `player` line says. A field that it leaves out keeps its earlier value.
    pub fn add(&mut self, later: Profile) {
        self.has_declared |= later.is_declared;
        let name = fold(&later.name);
        let earlier = self
            .get(&name)
            .map(|profile| Profile::clone(profile))
            .unwrap_or_default();
        let merged = Profile {
            name: later.name,
            is_declared: later.is_declared || earlier.is_declared,
            full_name: later.full_name.or(earlier.full_name),
            team: later.team.or(earlier.team),
            own_team: later.own_team.or(earlier.own_team),
            usual_team: None,
            team_at: later.team_at.or(earlier.team_at),
            average: later.average.or(earlier.average),
            typed_average: match later.average {
                Some(_) => later.typed_average,
                None => earlier.typed_average,
            },
            handicap: later.handicap.or(earlier.handicap),
        };
        self.own.insert(name, Arc::new(merged));
    }

    /// Adds these to a file's defaults, which are cheap to clone for each of its games.
    pub fn make_inherited(&mut self) {
        if self.own.is_empty() {
            return;
        }
        let inherited = Arc::make_mut(self.inherited.get_or_insert_default());
        inherited.extend(std::mem::take(&mut self.own));
    }
}

/// A quick test that rules out most names: one slip changes at most two letters, side by side.
fn could_be_one_slip(known: &str, name: &str) -> bool {
    let same = |(ours, theirs): &(char, char)| ours == theirs;
    let same_at_start = known.chars().zip(name.chars()).take_while(same).count();
    let from_the_end = known.chars().rev().zip(name.chars().rev());
    let same_at_end = from_the_end.take_while(same).count();
    same_at_start + same_at_end + 2 >= name.chars().count()
}
