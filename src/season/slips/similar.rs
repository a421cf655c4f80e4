//! Finds a team or a player whose name is one slip away from another's.
//!
//! Two such names are the same once at most one letter is taken out of each. So each name is filed
//! under all its forms with a letter out, and is compared only with the names filed there already.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hasher};

use hashbrown::{HashMap, HashSet};

use crate::diagnostic::{Code, Diagnostic};
use crate::season::findings::Findings;
use crate::season::grouping::Game;
use crate::season::names::{ByName, Name, Names};
use crate::source::Location;
use crate::text::{are_alike, clip, is_space};

/// A longer name is compared with no other.
const LONGEST_NAME: usize = 64;
/// The most names that are filed under one form. Only numbered names, such as `T1`, come near it.
const MOST_PER_FORM: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Team,
    Player,
}

/// What is known of one name.
struct Uses<'a> {
    first_game: Game<'a>,
    first_at: Location,
    /// How many games it is in.
    games: usize,
    latest_game: usize,
    is_vouched_for: bool,
}

/// The names of one role in a season.
#[derive(Default)]
pub struct Spellings<'a> {
    uses: ByName<Uses<'a>>,
    /// The sides of each game's matches and byes. Two sides of one game are surely not the same.
    sides: HashSet<(usize, Name)>,
    /// Names that are like one on a `player` line, whose own bowler may never have bowled.
    resemblances: HashMap<Name, &'a str>,
}

impl<'a> Spellings<'a> {
    /// Notes a use of a name. One that `is_vouched_for`, as by a `player` line, is never a slip.
    pub fn see(
        &mut self,
        game: Game<'a>,
        name: Name,
        is_vouched_for: bool,
        location: impl FnOnce() -> Location,
    ) {
        let uses = self.uses.get_or(name, || Uses {
            first_game: game,
            first_at: location(),
            games: 1,
            latest_game: game.index,
            is_vouched_for,
        });
        uses.games += usize::from(uses.latest_game != game.index);
        uses.latest_game = game.index;
        uses.is_vouched_for |= is_vouched_for;
    }

    pub fn see_resemblance(&mut self, name: Name, meant: &'a str) {
        self.resemblances.entry(name).or_insert(meant);
    }

    pub fn see_side(&mut self, game: Game, name: Name) {
        self.sides.insert((game.index, name));
    }

    /// Warns of each name that is like a better known one, where it is first used.
    pub fn check(&self, role: Role, names: &Names, findings: &mut Findings) {
        let mut best_known_first: Vec<(Name, &Uses)> = self.uses.iter().collect();
        best_known_first.sort_by_key(|(_, uses)| Reverse((uses.is_vouched_for, uses.games)));
        let folded: Vec<String> = best_known_first
            .iter()
            .map(|&(name, _)| names.folded(name))
            .collect();
        let mut filed: HashMap<u64, Vec<usize>> = HashMap::new();
        for (place, &(name, uses)) in best_known_first.iter().enumerate() {
            let mut near = file(&mut filed, &folded[place], place).into_iter();
            if uses.is_vouched_for {
                continue;
            }
            let meant = near.find(|&other| {
                are_alike(&folded[other], &folded[place])
                    && !self.are_both_sides(uses.first_game, [name, best_known_first[other].0])
            });
            let warn = |meant: &str| warning(role, &names.text(name), &uses.first_at, meant);
            if let Some((meant, its_uses)) = meant.map(|other| best_known_first[other]) {
                let warning = warn(&names.text(meant));
                let warning = warning.also(its_uses.first_at.clone(), "the other spelling");
                findings.report(uses.first_game, warning);
            } else if let Some(meant) = self.resemblances.get(&name)
                && names
                    .find(meant)
                    .is_none_or(|meant| !self.are_both_sides(uses.first_game, [name, meant]))
            {
                findings.report(uses.first_game, warn(meant));
            }
        }
    }

    fn are_both_sides(&self, game: Game, pair: [Name; 2]) -> bool {
        pair.iter()
            .all(|&name| self.sides.contains(&(game.index, name)))
    }
}

/// Files a name under each of its forms, and returns the places of those filed there before it.
fn file(filed: &mut HashMap<u64, Vec<usize>>, name: &str, place: usize) -> Vec<usize> {
    let mut near = Vec::new();
    if name.chars().count() > LONGEST_NAME {
        return near;
    }
    let letters = name.char_indices();
    let cuts = letters.map(|(start, letter)| start..start + letter.len_utf8());
    for cut in cuts.chain(std::iter::once(0..0)) {
        let mut hasher = DefaultHasher::new();
        hasher.write([&name[..cut.start], &name[cut.end..]].concat().as_bytes());
        let places = filed.entry(hasher.finish()).or_default();
        near.extend(places.iter().filter(|&&other| other != place));
        if places.len() < MOST_PER_FORM {
            places.push(place);
        }
    }
    near.sort_unstable();
    near.dedup();
    near
}

fn warning(role: Role, slip: &str, location: &Location, meant: &str) -> Diagnostic {
    let name = clip(slip);
    let known = clip(meant);
    let message = match role {
        Role::Team => format!("the team {name} is much like {known}, but is ranked apart"),
        Role::Player => format!("{name} is much like {known}, but counts as another player"),
    };
    let quote = if name.contains(is_space) { "\"" } else { "" };
    let advice = match role {
        Role::Team => "one team; if not, make their names differ by more than a letter".into(),
        Role::Player => format!("one person; if not, add the line `player {quote}{name}{quote}`"),
    };
    let warning = Diagnostic::new(Code::SimilarNames, location.clone(), message)
        .help(format!("write `{known}` if they are {advice}"));
    if location.text() == slip {
        warning.fix(meant)
    } else {
        warning
    }
}
