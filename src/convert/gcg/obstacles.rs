//! Finds what would keep macondo, MAGPIE or Quackle from loading a game, however it were written.
//!
//! These programs replay a game under tournament rules, and stop at what those do not provide for.
//! The game is written all the same, since it reads back here, and the user is told.

use std::collections::BTreeSet;

use super::Event;
use super::bag::Bag;
use crate::ast::Reason;
use crate::rules::Scrabble;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::Action;
use crate::text::listed;

/// Something in a game that at least one of the programs refuses or misreads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    MorePlayers,
    OwnLetters,
    LongDescription,
    SecondPlayerFirst,
    OutOfTurn,
    NoKnownTile,
    NegativeChallenge,
    StrayChallenge,
    NegativeTotal,
    Adjustment,
    EarlyTime,
    TimeBonus,
    BoxEnding,
    EarlyEnding,
    LateMove,
}

impl Obstacle {
    fn phrase(self) -> &'static str {
        match self {
            Self::MorePlayers => "more than two players",
            Self::OwnLetters => "a letter table of your own",
            Self::LongDescription => "more notes than fit in one `#description`",
            Self::SecondPlayerFirst => "a first move that is not player 1's",
            Self::OutOfTurn => "a move out of turn",
            Self::NoKnownTile => "a turn with no known tile (give it a `rack`)",
            Self::NegativeChallenge => "a negative `challenge`",
            Self::StrayChallenge => "a `challenge` that is not for a play that stands just before",
            Self::NegativeTotal => "a negative total",
            Self::Adjustment => "an `adjust`",
            Self::EarlyTime => "`time` before the game is over",
            Self::TimeBonus => "a `time` that takes no points off",
            Self::BoxEnding => "the box's ending",
            Self::EarlyEnding => "an ending that comes too early",
            Self::LateMove => "a move after the game is over",
        }
    }
}

/// The obstacles of one game, each named once.
#[derive(Default)]
pub struct Obstacles(BTreeSet<Obstacle>);

impl Obstacles {
    pub fn add(&mut self, obstacle: Obstacle) {
        self.0.insert(obstacle);
    }

    pub fn add_if(&mut self, is_present: bool, obstacle: Obstacle) {
        if is_present {
            self.add(obstacle);
        }
    }

    /// One line that names them all, if there are any.
    pub fn caveat(&self) -> Option<String> {
        if self.0.is_empty() {
            return None;
        }
        let phrases = listed(self.0.iter().map(|obstacle| obstacle.phrase()), "and");
        Some(format!(
            "macondo, MAGPIE or Quackle may not load this game, since it has {phrases}"
        ))
    }

    /// Adds the obstacles among a game's events. `usual` is the table that the programs play by.
    pub fn check_events(
        &mut self,
        game: &ScrabbleCard,
        events: &[Event],
        bag: &Bag,
        usual: &Scrabble,
    ) {
        self.add_if(game.players.len() > 2, Obstacle::MorePlayers);
        for event in events {
            self.check_figures(event);
        }
        self.check_turn_order(game, events);
        self.check_challenges(events);
        self.check_ending(events, bag, usual);
    }

    fn check_figures(&mut self, event: &Event) {
        let action = event.action();
        let is_out = matches!(action, Action::Out(_));
        self.add_if(event.rack.is_empty() && !is_out, Obstacle::NoKnownTile);
        match action {
            Action::Points(Reason::Challenge) => {
                self.add_if(event.figures.score < 0, Obstacle::NegativeChallenge);
            }
            Action::Points(Reason::Adjust) => self.add(Obstacle::Adjustment),
            Action::Points(Reason::Time) => {
                self.add_if(event.figures.score >= 0, Obstacle::TimeBonus);
            }
            _ => {}
        }
        self.add_if(
            event.figures.total < 0 && !event.belongs_to_ending(),
            Obstacle::NegativeTotal,
        );
    }

    fn check_turn_order(&mut self, game: &ScrabbleCard, events: &[Event]) {
        let seats = game.players.len().max(2);
        let mut last_mover = None;
        for event in events.iter().filter(|event| event.is_move()) {
            let mover = event.figures.turn.player;
            match last_mover {
                None => self.add_if(mover != 0, Obstacle::SecondPlayerFirst),
                Some(last) => self.add_if(mover != (last + 1) % seats, Obstacle::OutOfTurn),
            }
            last_mover = Some(mover);
        }
    }

    /// A bonus must come straight after its player's play, and so must a withdrawal.
    fn check_challenges(&mut self, events: &[Event]) {
        let mut previous: Option<&Event> = None;
        for event in events {
            let follows_own_play = previous.is_some_and(|previous| {
                previous.action().is_play()
                    && previous.figures.turn.player == event.figures.turn.player
            });
            let needs_play = match event.action() {
                Action::Points(Reason::Challenge) => event.figures.score >= 0,
                action => matches!(action, Action::Withdrawn(_)),
            };
            self.add_if(needs_play && !follows_own_play, Obstacle::StrayChallenge);
            previous = Some(event);
        }
    }

    /// A game is over when a player has gone out, or after a run of scoreless turns.
    fn check_ending(&mut self, events: &[Event], bag: &Bag, usual: &Scrabble) {
        let last_move = events.iter().rposition(Event::is_move);
        let mut scoreless = 0;
        let mut scoreless_before_play = 0;
        let mut has_out = false;
        for (index, event) in events.iter().enumerate() {
            let is_stuck = usual.scoreless.is_some_and(|limit| scoreless >= limit);
            let is_out = bag.went_out.is_some() && last_move < Some(index);
            self.add_if(is_stuck && event.is_move(), Obstacle::LateMove);
            match event.action() {
                Action::Play(_) | Action::Unplaced(_) => {
                    scoreless_before_play = scoreless;
                    scoreless = 0;
                }
                Action::Withdrawn(_) => scoreless = scoreless_before_play + 1,
                Action::Pass | Action::Exchange { .. } => scoreless += 1,
                Action::Points(Reason::Time) => {
                    self.add_if(!is_out && !is_stuck, Obstacle::EarlyTime);
                }
                Action::Points(_) => {}
                Action::Out(_) => {
                    has_out = true;
                    self.add_if(!is_out, Obstacle::EarlyEnding);
                }
                Action::Left(_) if has_out || is_out => self.add(Obstacle::BoxEnding),
                Action::Left(_) => self.add_if(!is_stuck, Obstacle::EarlyEnding),
            }
        }
    }
}
