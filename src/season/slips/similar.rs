//! Finds a team or a player whose name is one slip away from another's.
//!
//! Two such names are the same once at most one letter is taken out of each. So each name is filed
//! under all its forms with a letter out, and is compared only with the names filed there already.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hasher};

use crate::diagnostic::{Code, Diagnostic};
use crate::season::findings::Findings;
use crate::season::grouping::Game;
use crate::season::names::{ByName, Name, Names};
use crate::source::Location;
use crate::text::{are_alike, fold, is_space};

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

    pub fn see_side(&mut self, game: Game, name: Name) {
        self.sides.insert((game.index, name));
    }

    /// Warns of each name that is like a better known one, where it is first used.
    pub fn check(&self, role: Role, names: &Names, findings: &mut Findings) {
        let mut best_known_first: Vec<(Name, &Uses)> = self.uses.iter().collect();
        best_known_first.sort_by_key(|(_, uses)| Reverse((uses.is_vouched_for, uses.games)));
        let folded: Vec<String> = best_known_first
            .iter()
            .map(|&(name, _)| fold(&names.text(name)))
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
            if let Some(meant) = meant {
                let warning = warning(role, names, (name, uses), best_known_first[meant]);
                findings.report(uses.first_game, warning);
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

fn warning(role: Role, names: &Names, slip: (Name, &Uses), meant: (Name, &Uses)) -> Diagnostic {
    let name = names.shown(slip.0);
    let known = names.shown(meant.0);
    let message;
    let advice;
    if role == Role::Team {
        message = format!("the team {name} is much like {known}, but is ranked apart");
        advice = "one team; if not, make their names differ by more than a letter".into();
    } else {
        message = format!("{name} is much like {known}, but counts as another player");
        let quote = if name.contains(is_space) { "\"" } else { "" };
        advice =
            format!("one person; if not, give each a line such as `player {quote}{name}{quote}`");
    }
    let location = slip.1.first_at.clone();
    let is_written_plainly = location.text() == name;
    let warning = Diagnostic::new(Code::SimilarNames, location, message)
        .also(meant.1.first_at.clone(), "the other spelling")
        .help(format!("write `{known}` if they are {advice}"));
    if is_written_plainly {
        warning.fix(&*names.text(meant.0))
    } else {
        warning
    }
}
