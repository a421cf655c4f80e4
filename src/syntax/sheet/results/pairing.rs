//! Finds the rows of a round that list one game from its two sides.
//!
//! Two such rows name the same players in the opposite order. So do two games in which each player
//! went first once, and only the scores and the habit of the sheet can tell the cases apart:
//!
//! 1. Rows that give each player the same score are one game.
//! 2. In a dated or numbered round, rows that differ in one score or in one name are one game,
//!    wrongly copied.
//! 3. So are any others, if most rows of the sheet have been paired in those ways.

use std::collections::{HashMap, VecDeque};

use super::{ListedGame, Listing, Round};
use crate::ast::ResultRow;
use crate::diagnostic::{Code, Diagnostic};
use crate::syntax::sheet::heading::Field;
use crate::syntax::sheet::meetings::is_bye;
use crate::syntax::sheet::sample::is_most;
use crate::text::{clip, fold};

/// What becomes of a row.
#[derive(Clone)]
pub enum Verdict {
    Counts,
    /// The other row of its game counts, or else reports that the two disagree.
    LeftToOtherRow,
    Disagrees(Diagnostic),
}

/// What two rows must have in common to be paired, given the scores of the players in name order.
type Likeness = fn([i64; 2]) -> [i64; 2];

const SAME_SCORES: Likeness = |scores| scores;
const NEARLY_SAME_SCORES: [Likeness; 3] = [
    |[first, _]| [first, 0],
    |[_, second]| [0, second],
    |[first, second]| [first.min(second), first.max(second)],
];
const ANY_SCORES: Likeness = |_| [0, 0];

/// A verdict on each row of each round.
pub fn verdicts(rounds: &[Round], listing: Listing) -> Vec<Vec<Verdict>> {
    let mut pairings: Vec<Pairing> = rounds.iter().map(Pairing::new).collect();
    for pairing in &mut pairings {
        pairing.pair(SAME_SCORES);
        if listing.may_list_both_sides && pairing.is_one_occasion() {
            for likeness in NEARLY_SAME_SCORES {
                pairing.pair(likeness);
            }
            pairing.pair_misspelt();
        }
    }
    let paired = pairings.iter().map(Pairing::paired_rows).sum();
    let rows = rounds.iter().map(|round| round.rows.len()).sum();
    if listing.may_list_both_sides && is_most(paired, rows) {
        for pairing in &mut pairings {
            pairing.pair(ANY_SCORES);
        }
    }
    pairings.into_iter().map(Pairing::into_verdicts).collect()
}

/// A row with its players in the order of their folded names. A bye has an empty name for one.
struct Ordered {
    names: [String; 2],
    scores: [i64; 2],
    /// Whether the row has them the other way round.
    is_reversed: bool,
}

impl Ordered {
    fn of(game: &ListedGame) -> Self {
        let source = game.row.source;
        match &game.result {
            ResultRow::Bye(player, _) => {
                let first = game.row.cell(Field::Name);
                Self {
                    names: [String::new(), fold(player.get(source))],
                    scores: [0, 0],
                    is_reversed: !first.is_some_and(|cell| is_bye(source.slice(cell))),
                }
            }
            ResultRow::Game(sides) => {
                let mut names = sides.each_ref().map(|side| fold(side.name.get(source)));
                let mut scores = sides.each_ref().map(|side| side.score.value);
                let is_reversed = !names.is_sorted();
                if is_reversed {
                    names.reverse();
                    scores.reverse();
                }
                Self {
                    names,
                    scores,
                    is_reversed,
                }
            }
        }
    }
}

/// The rows of one round while they are being paired.
struct Pairing<'a> {
    games: &'a [ListedGame<'a>],
    ordered: Vec<Ordered>,
    /// A row has none until it is paired.
    verdicts: Vec<Option<Verdict>>,
}

impl<'a> Pairing<'a> {
    fn new(round: &'a Round) -> Self {
        Self {
            games: &round.rows,
            ordered: round.rows.iter().map(Ordered::of).collect(),
            verdicts: vec![None; round.rows.len()],
        }
    }

    /// Whether the rows have a date or a round. Otherwise they may be the games of many years.
    fn is_one_occasion(&self) -> bool {
        let first = self.games.first();
        first.is_some_and(|game| {
            game.row
                .cell(Field::Date)
                .or(game.row.cell(Field::Week))
                .is_some()
        })
    }

    fn paired_rows(&self) -> usize {
        self.verdicts.iter().flatten().count()
    }

    /// Pairs each free row with the first free one above it that is its reverse, and is alike.
    fn pair(&mut self, likeness: Likeness) {
        let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (index, row) in self.ordered.iter().enumerate() {
            if self.verdicts[index].is_some() {
                continue;
            }
            let key = |is_reversed: bool| (&row.names, likeness(row.scores), is_reversed);
            let reverses = waiting.get_mut(&key(!row.is_reversed));
            let Some(earlier) = reverses.and_then(VecDeque::pop_front) else {
                waiting
                    .entry(key(row.is_reversed))
                    .or_default()
                    .push_back(index);
                continue;
            };
            if self.ordered[earlier].scores == row.scores {
                self.verdicts[earlier] = Some(Verdict::Counts);
                self.verdicts[index] = Some(Verdict::LeftToOtherRow);
            } else {
                let fault = disagreement(&self.games[earlier], &self.games[index]);
                self.verdicts[earlier] = Some(Verdict::LeftToOtherRow);
                self.verdicts[index] = Some(Verdict::Disagrees(fault));
            }
        }
    }

    /// Pairs the free rows that would be each other's reverse but for one player's name.
    fn pair_misspelt(&mut self) {
        let mut seen: HashMap<_, usize> = HashMap::new();
        for (index, row) in self.ordered.iter().enumerate() {
            for side in [0, 1] {
                if self.verdicts[index].is_some() || row.names[0].is_empty() {
                    break;
                }
                let scores = [row.scores[side], row.scores[1 - side]];
                let key = |is_first: bool| (&row.names[side], scores, is_first);
                let is_first = (side == 0) != row.is_reversed;
                let earlier = seen.remove(&key(!is_first));
                let Some(earlier) = earlier.filter(|&other| self.verdicts[other].is_none()) else {
                    seen.insert(key(is_first), index);
                    continue;
                };
                let fault = disagreement(&self.games[earlier], &self.games[index]);
                self.verdicts[earlier] = Some(Verdict::LeftToOtherRow);
                self.verdicts[index] = Some(Verdict::Disagrees(fault));
            }
        }
    }

    fn into_verdicts(self) -> Vec<Verdict> {
        let verdicts = self.verdicts.into_iter();
        verdicts
            .map(|verdict| verdict.unwrap_or(Verdict::Counts))
            .collect()
    }
}

fn disagreement(earlier: &ListedGame, later: &ListedGame) -> Diagnostic {
    let source = later.row.source;
    let message = "the two rows of this game disagree, so it is not counted";
    let help = "correct one of them; if they are two games, number them in a column `Round`";
    Diagnostic::new(Code::BadMatch, source.at(later.row.record.span), message)
        .label(in_words(later))
        .also(source.at(earlier.row.record.span), in_words(earlier))
        .help(help)
}

/// What a row says, as in `Ann 412, Bob 377`.
fn in_words(game: &ListedGame) -> String {
    let source = game.row.source;
    match &game.result {
        ResultRow::Bye(player, _) => format!("{} bye", clip(player.get(source))),
        ResultRow::Game(sides) => sides
            .each_ref()
            .map(|side| format!("{} {}", clip(side.name.get(source)), side.score.value))
            .join(", "),
    }
}
