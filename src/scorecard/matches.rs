//! Who won each match of a bowling night, by total. A league's points are the season's to give.

use std::collections::{HashMap, HashSet};

use super::bowling::BowlerLine;
use super::league::{MeetingKind, SideName};
use super::lost_lines::LostLines;
use super::{BowlingCard, Scorecard};
use crate::text::fold;

/// A team or a single bowler, with all its lines of the night.
#[derive(Clone, Debug)]
pub struct Side<'a> {
    pub name: &'a str,
    pub lines: Vec<&'a BowlerLine>,
}

/// A match or a bye, and how it came out.
#[derive(Clone, Debug)]
pub struct MatchResult<'a> {
    /// The two sides of a match, or the one that had a bye.
    pub sides: Vec<Side<'a>>,
    /// This reads as in `Aces beat Comets by 1840 to 1795`.
    pub verdict: String,
}

impl Side<'_> {
    /// The sum of its games, with handicap.
    pub fn total(&self) -> i64 {
        let games = self.lines.iter().map(|line| line.total + line.handicap);
        games.sum()
    }

    /// Whether it has bowled, and every game is over, with a possible total.
    fn has_finished(&self) -> bool {
        let is_over = |line: &&BowlerLine| line.finished && !line.impossible;
        !self.lines.is_empty() && self.lines.iter().all(is_over)
    }
}

impl BowlingCard {
    /// The matches and byes of the night, in the order written. Most games have none.
    pub fn matches<'a>(&'a self, card: &'a Scorecard) -> Vec<MatchResult<'a>> {
        if card.about.meetings.is_empty() {
            return Vec::new();
        }
        let mut night = Night::new(card, self);
        let mut results = Vec::new();
        for meeting in &card.about.meetings {
            match &meeting.kind {
                MeetingKind::Match(names) => results.push(night.play(names)),
                MeetingKind::Bye(name) => results.push(MatchResult {
                    sides: vec![night.take_side(name)],
                    verdict: format!("{} had a bye", name.text),
                }),
                MeetingKind::Forfeit(_) => {}
            }
        }
        results
    }
}

/// What the matches of a night are decided from. Its maps and sets hold folded names.
struct Night<'a> {
    /// The lines that no match has taken yet.
    lines_by_side: HashMap<String, Vec<&'a BowlerLine>>,
    forfeits: HashSet<String>,
    lost_lines: LostLines,
    low_wins: bool,
}

impl<'a> Night<'a> {
    fn new(card: &'a Scorecard, game: &'a BowlingCard) -> Self {
        let mut by_bowler: HashMap<String, Vec<&BowlerLine>> = HashMap::new();
        let mut by_team: HashMap<String, Vec<&BowlerLine>> = HashMap::new();
        for line in game.scored() {
            if let Some(name) = line.name(card.source()) {
                by_bowler.entry(fold(name)).or_default().push(line);
            }
            if let Some(team) = line.team() {
                by_team.entry(fold(team)).or_default().push(line);
            }
        }
        // A name that is both a team's and a bowler's means the team.
        let mut lines_by_side = by_bowler;
        lines_by_side.extend(by_team);

        let mut forfeits = HashSet::new();
        let mut entrants = HashSet::new();
        for meeting in &card.about.meetings {
            match &meeting.kind {
                MeetingKind::Match(sides) => {
                    entrants.extend(sides.iter().map(|side| fold(&side.text)))
                }
                MeetingKind::Bye(side) => entrants.extend([fold(&side.text)]),
                MeetingKind::Forfeit(side) => forfeits.extend([fold(&side.text)]),
            }
        }
        let lost = game.lines.len() - game.scored().count();
        let series = card
            .about
            .league
            .as_ref()
            .map_or(0, |league| league.table.games);
        let sides = entrants.iter().filter_map(|name| lines_by_side.get(name));
        let lost_lines = LostLines::new(lost, series, sides.map(Vec::len));
        Self {
            lines_by_side,
            forfeits,
            lost_lines,
            low_wins: game.table.low_wins,
        }
    }

    /// A side's lines count once, so a second match that names it finds none.
    fn take_side(&mut self, name: &'a SideName) -> Side<'a> {
        let lines = self.lines_by_side.remove(&fold(&name.text));
        Side {
            name: &name.text,
            lines: lines.unwrap_or_default(),
        }
    }

    fn play(&mut self, names: &'a [SideName; 2]) -> MatchResult<'a> {
        let home = self.take_side(&names[0]);
        let away = self.take_side(&names[1]);
        let verdict = match [&home, &away].map(|side| self.forfeits.contains(&fold(side.name))) {
            [true, true] => format!("{} and {} both forfeited", home.name, away.name),
            [true, false] => format!("{} forfeited to {}", home.name, away.name),
            [false, true] => format!("{} forfeited to {}", away.name, home.name),
            [false, false] => self.verdict_by_total(&home, &away),
        };
        MatchResult {
            sides: vec![home, away],
            verdict,
        }
    }

    fn verdict_by_total(&self, home: &Side, away: &Side) -> String {
        let is_decided = self.lost_lines.spare_even_sides(home.lines.len())
            && home.has_finished()
            && away.has_finished()
            && home.lines.len() == away.lines.len();
        if !is_decided {
            return format!("{} v {} is not decided", home.name, away.name);
        }
        if home.total() == away.total() {
            let total = home.total();
            return format!("{} and {} tied, with {total} each", home.name, away.name);
        }
        let home_wins = (home.total() < away.total()) == self.low_wins;
        let [winner, loser] = if home_wins {
            [home, away]
        } else {
            [away, home]
        };
        format!(
            "{} beat {} by {} to {}",
            winner.name,
            loser.name,
            winner.total(),
            loser.total()
        )
    }
}
