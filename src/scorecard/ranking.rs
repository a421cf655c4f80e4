//! Who won. It is decided only here and, for the `match` lines of a night, in [`super::matches`];
//! the text and the pictures just show it.
//!
//! In Scrabble the highest total wins, and the rules may give a tie to whoever had most before the
//! tiles left were counted.
//!
//! A bowling night is two contests, one between the bowlers
//! and one between their teams, each decided by the sum of its games with handicap. A night is all
//! the lines of balls under one `bowling` header. Everyone is listed in the order in which they
//! first appear, as on a paper sheet, and not by score.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::bowling::{BowlerLine, StandIn};
use super::scrabble::Action;
use super::{BowlingCard, ScrabbleCard};
use crate::rules::Tie;
use crate::source::Source;
use crate::text::{counted, fold, listed};

/// Compares two scores or averages, so that the better is the greater.
pub fn compare_scores<T: PartialOrd>(low_wins: bool, first: T, second: T) -> Ordering {
    let order = first.partial_cmp(&second).unwrap_or(Ordering::Equal);
    if low_wins { order.reverse() } else { order }
}

/// The winner of a contest, or all those who tie for first place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winners<'a> {
    /// There is at least one name.
    pub names: Vec<&'a str>,
    /// The total that each of them has.
    pub total: i64,
}

/// A bowler's or a team's sums over one night.
#[derive(Clone, Debug, Default)]
pub struct Standing<'a> {
    /// The name as it is first spelt.
    pub name: &'a str,
    /// The team of the first line that is counted here.
    pub team: Option<&'a str>,
    /// The total of each game, without handicap.
    pub games: Vec<i64>,
    /// The sum of the games.
    pub scratch: i64,
    /// The sum of the games' handicaps.
    pub handicap: i64,
}

impl<'a> Standing<'a> {
    fn starting_with(name: &'a str, line: &'a BowlerLine) -> Self {
        let mut standing = Self {
            name,
            team: line.team(),
            ..Self::default()
        };
        standing.add(line);
        standing
    }

    fn add(&mut self, line: &BowlerLine) {
        self.games.push(line.total);
        self.scratch += line.total;
        self.handicap += line.handicap;
    }

    /// The sum that decides who wins.
    pub fn total(&self) -> i64 {
        self.scratch + self.handicap
    }
}

/// The bowlers of a night, or its teams, and who among them won.
#[derive(Clone, Debug)]
pub struct Contest<'a> {
    pub standings: Vec<Standing<'a>>,
    /// This is `None` if there is no opponent, or if any line is unfinished or has an error. Nor
    /// has a contest of teams a winner if they bowled different numbers of games.
    pub winners: Option<Winners<'a>>,
}

impl Contest<'_> {
    /// The most games that any one entrant has.
    pub fn longest_series(&self) -> usize {
        longest_series(&self.standings)
    }
}

/// Both contests of a bowling night.
#[derive(Clone, Debug)]
pub struct BowlingRanking<'a> {
    pub bowlers: Contest<'a>,
    pub teams: Contest<'a>,
    /// Whether the night is over, and its teams have bowled different numbers of games.
    are_teams_uneven: bool,
}

impl<'a> BowlingRanking<'a> {
    /// Whether teams play against each other.
    pub fn is_team_match(&self) -> bool {
        self.teams.standings.len() > 1
    }

    /// Why no team wins, if that is because they bowled different numbers of games. It reads as in
    /// `Aces bowled 2 games, and Comets 4`.
    pub fn uneven_teams(&self) -> Option<String> {
        if !self.are_teams_uneven {
            return None;
        }
        let standings = &self.teams.standings;
        let first = standings.first()?;
        let other = standings
            .iter()
            .find(|team| team.games.len() != first.games.len())?;
        Some(format!(
            "{} bowled {}, and {} {}",
            first.name,
            counted(first.games.len(), "game"),
            other.name,
            other.games.len()
        ))
    }

    /// The contest that sums up the night: the teams' in a team match, and otherwise the bowlers'.
    pub fn main_contest(&self) -> &Contest<'a> {
        if self.is_team_match() {
            &self.teams
        } else {
            &self.bowlers
        }
    }
}

impl BowlingCard {
    /// The standings and the winners of the night.
    pub fn ranking<'a>(&'a self, source: &'a Source) -> BowlingRanking<'a> {
        let mut ranking = BowlingRanking {
            bowlers: self.contest(self.bowlers(source)),
            teams: self.contest(self.teams()),
            are_teams_uneven: false,
        };
        let teams = &ranking.teams.standings;
        let most_games = longest_series(teams);
        // While a line is unfinished or has an error, that is the reason why nobody wins.
        if self.is_complete() && teams.iter().any(|team| team.games.len() < most_games) {
            ranking.teams.winners = None;
            ranking.are_teams_uneven = true;
        }
        ranking
    }

    /// Each named bowler's series. An absence counts for the team, but not for the bowler.
    pub fn bowlers<'a>(&'a self, source: &'a Source) -> Vec<Standing<'a>> {
        self.standings(|line| line.name(source).filter(|_| !line.absent))
    }

    /// Each run of games that one bowler missed, and each vacancy by itself.
    pub fn absences<'a>(&'a self, source: &'a Source) -> Vec<Standing<'a>> {
        let mut absences: Vec<Standing> = Vec::new();
        for line in self.scored().filter(|line| line.absent) {
            let name = line.name(source).unwrap_or_default();
            let is_new_vacancy = line.stand_in == Some(StandIn::Vacancy) && !line.is_repeat;
            match absences.last_mut() {
                Some(last) if last.name == name && last.team == line.team() && !is_new_vacancy => {
                    last.add(line);
                }
                _ => absences.push(Standing::starting_with(name, line)),
            }
        }
        absences
    }

    /// Each team's sum of its bowlers' games.
    pub fn teams(&self) -> Vec<Standing<'_>> {
        self.standings(BowlerLine::team)
    }

    /// The standings with the best total. There are none if there is no opponent, or if any line
    /// is unfinished or could not be scored.
    pub fn winners<'a, 's>(&self, standings: &'s [Standing<'a>]) -> Vec<&'s Standing<'a>> {
        if standings.len() < 2 || !self.is_complete() {
            return Vec::new();
        }
        let mut leaders: Vec<&Standing> = standings.iter().collect();
        let best = if self.table.low_wins {
            // Bowling fewer games must not be a way to have the lowest total.
            let most_games = longest_series(standings);
            leaders.retain(|standing| standing.games.len() == most_games);
            leaders.iter().map(|standing| standing.total()).min()
        } else {
            leaders.iter().map(|standing| standing.total()).max()
        };
        leaders.retain(|standing| Some(standing.total()) == best);
        leaders
    }

    fn contest<'a>(&self, standings: Vec<Standing<'a>>) -> Contest<'a> {
        let best = self.winners(&standings);
        let winners = best.first().map(|first| Winners {
            names: best.iter().map(|standing| standing.name).collect(),
            total: first.total(),
        });
        Contest { standings, winners }
    }

    /// Whether every line could be scored and has been bowled to its end, with a possible total.
    fn is_complete(&self) -> bool {
        self.lines.iter().all(|line| {
            line.as_ref()
                .is_some_and(|line| line.finished && !line.impossible)
        })
    }

    /// Adds up the lines under the name that `entrant` gives each, whatever its capitals.
    ///
    /// The sums cannot overflow, because the interpreter has checked that all the lines together
    /// stay within the limit on numbers.
    fn standings<'a>(
        &'a self,
        entrant: impl Fn(&'a BowlerLine) -> Option<&'a str>,
    ) -> Vec<Standing<'a>> {
        let mut standings: Vec<Standing> = Vec::new();
        let mut index_by_name = HashMap::new();
        for line in self.scored() {
            let Some(name) = entrant(line) else {
                continue;
            };
            let index = *index_by_name.entry(fold(name)).or_insert(standings.len());
            match standings.get_mut(index) {
                Some(standing) => standing.add(line),
                None => standings.push(Standing::starting_with(name, line)),
            }
        }
        standings
    }
}

fn longest_series(standings: &[Standing]) -> usize {
    let lengths = standings.iter().map(|standing| standing.games.len());
    lengths.max().unwrap_or(0)
}

impl ScrabbleCard {
    /// The indexes of the players who win, or who share first place. Nobody wins a game played alone.
    pub fn winners(&self) -> Vec<usize> {
        let mut leaders = self.leaders();
        if self.tie == Tie::Before && leaders.len() > 1 {
            let before = self.totals_before_ending();
            let best = leaders.iter().map(|&index| before[index]).max();
            leaders.retain(|&index| Some(before[index]) == best);
        }
        leaders
    }

    /// Why some players with the highest total are not among the winners, if that is so. It reads
    /// as in `Bob also has 98, but Ann led by 100 to 96 before the tiles left were counted`.
    pub fn tie_break(&self) -> Option<String> {
        let winners = self.winners();
        let mut beaten = self.leaders();
        beaten.retain(|index| !winners.contains(index));
        let before = self.totals_before_ending();
        let best_beaten = beaten.iter().map(|&index| before[index]).max()?;
        let winner = *winners.first()?;
        Some(format!(
            "{} also {} {}, but {} led by {} to {best_beaten} before the tiles left were counted",
            listed(self.names(&beaten), "and"),
            if beaten.len() == 1 { "has" } else { "have" },
            self.players[winner].total,
            listed(self.names(&winners), "and"),
            before[winner],
        ))
    }

    /// The indexes of the players with the highest total, if there is an opponent.
    fn leaders(&self) -> Vec<usize> {
        if self.players.len() < 2 {
            return Vec::new();
        }
        let best = self.players.iter().map(|player| player.total).max();
        (0..self.players.len())
            .filter(|&index| Some(self.players[index].total) == best)
            .collect()
    }

    /// Each player's total without the points of `out` and `left`.
    fn totals_before_ending(&self) -> Vec<i128> {
        let mut totals: Vec<i128> = Vec::new();
        for player in &self.players {
            totals.push(player.total.into());
        }
        for turn in &self.turns {
            if matches!(turn.action, Action::Out(_) | Action::Left(_)) {
                totals[turn.player] -= i128::from(turn.score);
            }
        }
        totals
    }

    /// The names of the players at these indexes.
    pub fn names(&self, indexes: &[usize]) -> Vec<&str> {
        let players = indexes.iter().map(|&index| &self.players[index]);
        players.map(|player| player.name.as_str()).collect()
    }

    /// The names and the total of the [`Self::winners`].
    pub fn named_winners(&self) -> Option<Winners<'_>> {
        let indexes = self.winners();
        let total = self.players[*indexes.first()?].total;
        let names = self.names(&indexes);
        Some(Winners { names, total })
    }

    /// For each player, their total less the best of the others', before the first turn and after
    /// each turn. A player who is behind has a negative lead.
    pub fn leads(&self) -> Vec<Vec<i64>> {
        let mut totals = vec![0; self.players.len()];
        let mut leads = vec![vec![0]; self.players.len()];
        for turn in &self.turns {
            totals[turn.player] = turn.total;
            let mut sorted = totals.clone();
            sorted.sort_unstable();
            // A game played alone has no leads.
            let [.., second, best] = sorted[..] else {
                break;
            };
            for (lead, &total) in leads.iter_mut().zip(&totals) {
                let best_rival = if total == best { second } else { best };
                lead.push(total - best_rival);
            }
        }
        leads
    }
}
