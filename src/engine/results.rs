//! Scores a list of Scrabble results, in which each row is a game of its own or a bye.

mod doubts;

use std::sync::Arc;

use super::Visitor;
use super::scrabble_game::ScrabbleGame;
use super::settings::Settings;
use crate::ast::{BlockKind, Entry, FinalScore, Format, Node, ResultRow, Text, Value, WrittenGame};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::Profiles;
use crate::scorecard::league::{Meeting, MeetingKind, SideName};
use crate::scorecard::scrabble::{Player, Tables};
use crate::scorecard::{About, Body, Remark, Scorecard, ScrabbleCard};
use crate::source::{Source, Span};
use crate::text::{clip, fold};

/// Hands the visitor a scorecard for each row, and gives the number of games among them. A fault
/// in a row costs only that row, and one in the header or the settings costs them all.
pub fn score(
    round: ScrabbleGame,
    visitor: &mut impl Visitor,
    faults: &mut Vec<Diagnostic>,
) -> usize {
    let source = round.source;
    let game = round.written;
    let mut settings = round.gather(faults).settings;
    faults.extend(unused_players_line(game, source));
    let mut tables = round.load_tables(&mut settings, faults);
    let mixed = mixed_with_play(game, source);
    if mixed.is_some() || !settings.validity.settings_valid {
        tables = None;
    }
    faults.extend(mixed);
    if let Some(tables) = &tables {
        faults.extend(doubts::not_for_two(round, &tables.rules));
    }
    let title = game.header().and_then(|header| header.title.as_ref());
    settings.about.title = title.map(|title| title.get(source).into());
    settings.about.round = Some(game.span);
    settings.about.is_from_sheet = game.format() == Format::Sheet;
    let byes = std::mem::take(&mut settings.about.meetings);
    let scorer = RowScorer::new(source, settings, tables);

    let mut games = 0;
    for row in &game.body.entries {
        if let Ok(Entry::Turn(_)) = row.content {
            continue;
        }
        match row.value().and_then(Entry::as_result) {
            Some(ResultRow::Bye(name, spread)) => {
                faults.extend(doubts::score_in_name(source, name, &scorer.about));
                faults.extend(doubts::other_spread(source, *spread, &scorer.about));
                scorer.give_bye(scorer.bye(name, row.span), visitor);
            }
            _ => {
                games += 1;
                visitor.scorecard(&scorer.scorecard(row, faults), game);
            }
        }
    }
    for bye in byes {
        scorer.give_bye(bye, visitor);
    }
    visitor.end_of_round(game);
    games
}

/// The fault of a game that has a `results` block, and also records the play of one game.
fn mixed_with_play(game: &WrittenGame, source: &Arc<Source>) -> Option<Diagnostic> {
    let body = &game.body;
    let results = body.block(BlockKind::Results)?;
    let first_turn = body.turns().next().map(|(line, _)| (line, "turns"));
    let result = setting_line(game, |value| matches!(value, Value::Result(_)));
    let block = |kind| body.block(kind).map(|block| block.opening.span);
    let parts = [
        first_turn,
        result.map(|line| (line, "a `result` line")),
        block(BlockKind::Board).map(|line| (line, "a board")),
        block(BlockKind::Order).map(|line| (line, "an `order` block")),
    ];
    let (line, what) = parts.into_iter().flatten().min()?;
    let message = format!("a `results` block cannot share its header with {what}");
    let help = "each row of the block is a game of its own; \
                put another `scrabble` line between the two";
    let fault = Diagnostic::new(Code::MisplacedSetting, source.at(line), message);
    let results_line = source.at(results.opening.span);
    Some(fault.also(results_line, "the results").help(help))
}

fn unused_players_line(game: &WrittenGame, source: &Arc<Source>) -> Option<Diagnostic> {
    let line = setting_line(game, |value| matches!(value, Value::Players(_)))?;
    let message = "`players` has no effect on a `results` block";
    let fault = Diagnostic::new(Code::UnusedSetting, source.at(line), message);
    Some(fault.help("each row names its own players, so remove this line"))
}

/// The first of the game's own settings that passes the test.
fn setting_line(game: &WrittenGame, is_wanted: impl Fn(&Value) -> bool) -> Option<Span> {
    let mut lines = game.body.settings.iter().map(|node| &node.line);
    let found = lines.find(|line| line.value().is_some_and(|found| is_wanted(&found.value)))?;
    Some(found.span)
}

/// Makes scorecards from what all the rows under one header share.
struct RowScorer<'a> {
    source: &'a Arc<Source>,
    /// The remarks on the whole round are its defaults, so that no row needs a copy of them.
    about: About,
    /// The remarks that follow rows, in the order of those rows.
    row_remarks: Vec<Remark>,
    profiles: Profiles,
    /// Without them, no row has a result.
    tables: Option<Tables>,
}

impl<'a> RowScorer<'a> {
    fn new(source: &'a Arc<Source>, settings: Settings, tables: Option<Tables>) -> Self {
        let mut about = settings.about;
        about.default_remarks = about.remarks_after(None).cloned().collect();
        let remarks = about.default_remarks.iter();
        about.default_notes = remarks.filter(|remark| remark.is_note()).cloned().collect();
        Self {
            source,
            row_remarks: std::mem::take(&mut about.remarks),
            about,
            profiles: settings.profiles,
            tables,
        }
    }

    fn scorecard(&self, row: &Node<Entry>, faults: &mut Vec<Diagnostic>) -> Scorecard {
        let mut body = Body::Dropped { results: 1 };
        if let Some(ResultRow::Game(sides)) = row.value().and_then(Entry::as_result)
            && let Some(tables) = &self.tables
        {
            match self.game(sides, tables) {
                Ok(game) => body = Body::Scrabble(game),
                Err(fault) => faults.push(fault),
            }
        }
        Scorecard {
            location: self.source.at(row.span),
            about: self.about_row(row.span),
            body,
        }
    }

    fn game(&self, sides: &[FinalScore; 2], tables: &Tables) -> Result<ScrabbleCard, Diagnostic> {
        let [first, second] = sides.each_ref().map(|side| self.player(side));
        if fold(&first.name) == fold(&second.name) {
            let message = format!("{} is on both sides of this game", clip(&first.name));
            let location = self.source.at(sides[1].name.span);
            return Err(Diagnostic::new(Code::BadMatch, location, message)
                .help("write the opponent's name here; two players of one name need an initial"));
        }
        Ok(ScrabbleCard {
            tables: tables.clone(),
            notation: tables.rules.notation,
            layout: None,
            word_list: None,
            players: vec![first, second],
            turns: Vec::new(),
            tie: tables.rules.tie,
            finished: true,
        })
    }

    fn player(&self, side: &FinalScore) -> Player {
        let name = side.name.get(self.source);
        Player {
            name: name.into(),
            profile: self.profiles.get(name).cloned(),
            total: side.score.value,
            miswritten: None,
        }
    }

    /// The round's settings, with the remarks that follow the row as those of its game.
    fn about_row(&self, row: Span) -> About {
        let remarks = &self.row_remarks;
        let start = remarks.partition_point(|remark| remark.after < Some(row));
        let end = remarks.partition_point(|remark| remark.after <= Some(row));
        let mut about = self.about.clone();
        about.remarks = remarks[start..end].to_vec();
        for remark in &mut about.remarks {
            remark.after = None;
        }
        about
    }

    /// A season knows a player by her full name, and a bye has no player to carry her profile. So
    /// the bye itself is in that name.
    fn bye(&self, name: &Text, row: Span) -> Meeting {
        let written = name.get(self.source);
        let profile = self.profiles.get(written);
        let full_name = profile.and_then(|profile| profile.full_name.clone());
        Meeting {
            location: self.source.at(row),
            kind: MeetingKind::Bye(SideName {
                text: full_name.unwrap_or_else(|| written.into()),
                location: self.source.at(name.span),
            }),
        }
    }

    fn give_bye(&self, bye: Meeting, visitor: &mut impl Visitor) {
        if self.tables.is_none() {
            return;
        }
        let location = bye.location.clone();
        let mut about = self.about_row(location.span);
        about.meetings.push(bye);
        visitor.bye(&Scorecard {
            location,
            about,
            body: Body::Dropped { results: 0 },
        });
    }
}
