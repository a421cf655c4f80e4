//! Turns the entries of a game into the single games that they stand for.
//!
//! Most entries are one bowler's game. A series on one line is a game for each of its totals. In a
//! league, `vacant` is a whole series of games, and so is `Bob: absent` as his only line.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use crate::ast::{
    Balls, BowlerGame, Entry, Format, Node, OwnDetails, SeriesGame, Text, WrittenGame,
    WrittenSeries,
};
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::bowling::{BowlerLine, StandIn};
use crate::scorecard::league::Membership;
use crate::source::{Source, Span};
use crate::text::{clip, fold};

const NAME_A_LEAGUE: &str = "add a `league` line above the file's first game";

/// The entries of one game, with the league that it is in.
pub struct LineUp<'a> {
    source: &'a Arc<Source>,
    game: &'a WrittenGame,
    league: Option<&'a Membership>,
    /// How many entries each folded name has. Only a game with an absence needs to know.
    entry_counts: OnceCell<HashMap<String, usize>>,
}

impl<'a> LineUp<'a> {
    /// `league` is the league that the game names, if it names one.
    pub fn new(
        source: &'a Arc<Source>,
        game: &'a WrittenGame,
        league: Option<&'a Membership>,
    ) -> Self {
        Self {
            source,
            game,
            league,
            entry_counts: OnceCell::new(),
        }
    }

    pub fn entries(&self) -> &'a [Node<Entry>] {
        &self.game.body.entries
    }

    pub fn is_in_league(&self) -> bool {
        self.league.is_some()
    }

    /// How many results the game has, or would have had without its errors.
    pub fn results(&self) -> usize {
        let results_of = |node: &Node<Entry>| match node.value() {
            Some(Entry::Series { .. }) => 0,
            Some(entry @ Entry::Games(series)) => {
                series.counted_games().count() * self.repeats(entry)
            }
            Some(entry) => self.repeats(entry),
            None => 1,
        };
        self.entries().iter().map(results_of).sum()
    }

    /// How many times over an entry counts: for each game of a series, or else once.
    #[inline]
    pub fn repeats(&self, entry: &Entry) -> usize {
        match self.league {
            Some(league) if self.is_whole_series(entry) => league.table.games,
            _ => 1,
        }
    }

    fn is_whole_series(&self, entry: &Entry) -> bool {
        let is_absence = match entry {
            Entry::Vacancy { team } => return team.is_some(),
            Entry::Balls(game) => game.is_unscored_absence(),
            Entry::Games(series) => matches!(series.games[..], [SeriesGame::Absent(_)]),
            Entry::Series { .. } | Entry::Turn(_) | Entry::Result(_) => false,
        };
        // A sheet has a cell for each game, so its `absent` is never more than one.
        is_absence
            && self.game.format() == Format::Game
            && entry.bowler().is_some_and(|name| self.has_one_entry(name))
    }

    fn has_one_entry(&self, name: &Text) -> bool {
        let counts = self.entry_counts.get_or_init(|| {
            let mut counts = HashMap::new();
            let entries = self.entries().iter().filter_map(Node::value);
            for name in entries.filter_map(Entry::bowler) {
                *counts.entry(fold(name.get(self.source))).or_default() += 1;
            }
            counts
        });
        counts.get(&fold(name.get(self.source))) == Some(&1)
    }

    /// Fills in the line of an absence whose score is the league's to work out.
    pub fn stand_in_for_absence(
        &self,
        game: &BowlerGame,
        line: &mut BowlerLine,
    ) -> Result<(), Diagnostic> {
        if game.is_vacancy() {
            let team = game.own.as_ref().and_then(|own| own.team.as_ref());
            return self.stand_in_for_vacancy(team, line);
        }
        if !self.may_have_stand_ins() || game.name.is_none() {
            return Err(self.absence_needs_score(game, line.span));
        }
        line.name.clone_from(&game.name);
        stand_in(StandIn::Absence, line);
        Ok(())
    }

    /// Fills in the line of one game of a vacancy in `team`.
    pub fn stand_in_for_vacancy(
        &self,
        team: Option<&Text>,
        line: &mut BowlerLine,
    ) -> Result<(), Diagnostic> {
        if !self.may_have_stand_ins() {
            let help = format!("{NAME_A_LEAGUE}, or give the score, as in `Vacant: absent = 120`");
            let message = "only a league can say what a vacancy scores";
            return Err(self.bad_line(line.span, message).help(help));
        }
        if team.is_none() {
            let help = if self.game.format() == Format::Sheet {
                "name its team in a column `Team`"
            } else {
                "put a line such as `team Aces` above it; \
                 a team's lines end at the next `team`, `match` or `bye`"
            };
            let message = "this vacancy is in no team";
            return Err(self.bad_line(line.span, message).help(help));
        }
        line.name = Some(Text::new(line.span, "vacant"));
        stand_in(StandIn::Vacancy, line);
        Ok(())
    }

    /// A sheet's reader leaves a score open only where a season will work it out.
    fn may_have_stand_ins(&self) -> bool {
        self.is_in_league() || self.game.format() == Format::Sheet
    }

    fn absence_needs_score(&self, game: &BowlerGame, span: Span) -> Diagnostic {
        let message = "an absent bowler needs the score that counts for the team";
        let is_whole_line =
            (game.name.as_ref()).is_none_or(|name| name.span.start() == span.start());
        let give_score = if self.game.format() == Format::Sheet {
            "write the score in its cell".into()
        } else if is_whole_line {
            format!("write `{} = 150`, or `= 0`", clip(self.source.slice(span)))
        } else {
            let name = game.name.as_ref().map_or(span, |name| name.span);
            let name = clip(self.source.slice(name));
            format!("give this game a line of its own, as in `{name}: absent = 150`")
        };
        let let_league_decide = if self.game.format() == Format::Sheet {
            "name the bowler"
        } else if self.is_in_league() {
            "name the bowler, as in `Bob: absent`"
        } else {
            NAME_A_LEAGUE
        };
        let help = format!("{give_score}; to have it worked out, {let_league_decide}");
        self.bad_line(span, message).help(help)
    }

    fn bad_line(&self, span: Span, message: &str) -> Diagnostic {
        Diagnostic::new(Code::BadLine, self.source.at(span), message)
    }
}

fn stand_in(reason: StandIn, line: &mut BowlerLine) {
    line.stand_in = Some(reason);
    line.absent = true;
    line.finished = true;
}

/// One game of a series, as if it had a line of its own. A skipped game has none.
pub fn single_game(series: &WrittenSeries, game: SeriesGame) -> Option<BowlerGame> {
    let mut single = BowlerGame {
        name: series.name.clone(),
        balls: Balls::None,
        total: None,
        running: [].into(),
        own: series.team.as_ref().map(OwnDetails::of_team).map(Box::new),
    };
    match game {
        SeriesGame::Total(total) => single.total = Some(total),
        SeriesGame::Absent(_) => single.balls = Balls::Absent,
        SeriesGame::Skipped(_) => return None,
    }
    Some(single)
}

/// The games that each bowler has sat out since her last one, for each team that she bowls for.
#[derive(Default)]
pub struct SkippedGames {
    /// The counts by folded name and team. Most games need no such map.
    counts: Option<HashMap<[String; 2], u8>>,
}

impl SkippedGames {
    /// Counts one `-` of a series.
    pub fn add(&mut self, series: &WrittenSeries, source: &Source) {
        let key = place(series.name.as_ref(), series.team.as_ref(), source);
        let count = self.counts.get_or_insert_default().entry(key).or_default();
        *count = count.saturating_add(1);
    }

    /// How many games were sat out just before this one.
    #[inline]
    pub fn take(&mut self, game: &BowlerGame, source: &Source) -> u8 {
        let own = game.own.as_deref();
        let marked = self.counts.as_mut().and_then(|counts| {
            let team = own.and_then(|own| own.team.as_ref());
            counts.remove(&place(game.name.as_ref(), team, source))
        });
        marked.unwrap_or(own.map_or(0, |own| own.games_skipped))
    }
}

fn place(name: Option<&Text>, team: Option<&Text>, source: &Source) -> [String; 2] {
    [name, team].map(|text| fold(text.map_or("", |text| text.get(source))))
}
