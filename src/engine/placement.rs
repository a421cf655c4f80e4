//! Checks that settings and blocks stand where they may: in the right game, before play starts,
//! and only once.

use std::sync::Arc;

use smallvec::SmallVec;

use super::steps::rules_kind;
use crate::ast::{BlockKind, Format, GameKind, Opening, Player, Setting, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::Kind;
use crate::source::{Source, Span};
use crate::text::{clip, listed};

/// What some settings are the settings of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// They stand above the file's first game, and are its defaults.
    File,
    Game(GameKind, Format),
}

/// Is shown the settings and blocks of one scope, in the order of their lines.
pub struct Placement<'a> {
    source: &'a Arc<Source>,
    scope: Scope,
    /// The settings and blocks met so far that may be given only once, each with its keyword.
    given: SmallVec<[(&'static str, Span); 4]>,
}

impl<'a> Placement<'a> {
    pub fn new(source: &'a Arc<Source>, scope: Scope) -> Self {
        Self {
            source,
            scope,
            given: SmallVec::new(),
        }
    }

    /// `play_start` is the game's first entry, if that stands above the setting.
    pub fn check_setting(
        &mut self,
        setting: &Setting,
        play_start: Option<Span>,
    ) -> Result<(), Diagnostic> {
        let keyword = setting.value.keyword();
        let span = setting.keyword;
        if let Some(owner) = setting.value.only_for() {
            self.check_game(keyword, span, owner)?;
        }
        match setting.value {
            Value::Note(_) | Value::Tag { .. } => Ok(()),
            Value::Include(_) => self.check_default(keyword, span),
            Value::Result(_) => {
                self.check_not_default(keyword, span)?;
                self.check_once(keyword, span)
            }
            // The reader has refused any of these that stands above the first header.
            Value::Match(_) | Value::Bye(_) | Value::Forfeit(_) | Value::Team(_) => Ok(()),
            Value::Player(_) => self.check_before_play(keyword, span, play_start),
            Value::Date(..)
            | Value::Event(_)
            | Value::Place(_)
            | Value::League(_)
            | Value::Week(_)
            | Value::Handicap { .. }
            | Value::Players(_)
            | Value::Letters(_)
            | Value::Multipliers(_)
            | Value::Words(_) => {
                self.check_before_play(keyword, span, play_start)?;
                self.check_once(keyword, span)
            }
        }
    }

    /// Warns of the details of a bowler in a Scrabble game's own `player` line. Among the defaults
    /// they are no fault, since the file may have bowling games too.
    pub fn unused_details(&self, player: &Player) -> Option<Diagnostic> {
        if !matches!(self.scope, Scope::Game(GameKind::Scrabble, _)) {
            return None;
        }
        let mut keywords = Vec::new();
        let mut values = Vec::new();
        if let Some(handicap) = player.handicap {
            keywords.push("`handicap`");
            values.push(handicap.span);
        }
        if let Some(average) = player.average {
            keywords.push("`average`");
            values.push(average.span);
        }
        if let Some(team) = &player.team {
            keywords.push("`team`");
            values.push(team.span);
        }
        let location = self.source.at(*values.first()?);
        let message = format!(
            "no score of a Scrabble game depends on a player's {}",
            listed(keywords, "or")
        );
        let name = clip(self.source.slice(player.name.span));
        let points = player.handicap.map_or(50, |handicap| handicap.value);
        let help = format!(
            "to give a head start, add a turn like `{name}: adjust {points:+}`; \
             to keep these details only as a record, move the line above the file's first game"
        );
        Some(Diagnostic::new(Code::UnusedSetting, location, message).help(help))
    }

    /// Whether these are the settings above a file's first game.
    pub fn is_above_games(&self) -> bool {
        self.scope == Scope::File
    }

    /// Checks a `letters`, `rules` or `league` block, and gives the kind of table that it changes. Such a
    /// block is a setting, and may be repeated.
    pub fn check_change(
        &self,
        opening: &Opening,
        play_start: Option<Span>,
    ) -> Result<Kind, Diagnostic> {
        let keyword = opening.kind.keyword();
        let span = opening.keyword;
        let kind = match (opening.kind, opening.game, self.scope) {
            (BlockKind::Letters, ..) => {
                self.check_game(keyword, span, GameKind::Scrabble)?;
                Kind::Letters
            }
            (BlockKind::League, ..) => Kind::League,
            (_, Some(game), _) => {
                self.check_game(&format!("{keyword} {}", game.name()), span, game)?;
                rules_kind(game)
            }
            (_, None, Scope::Game(game, _)) => rules_kind(game),
            (_, None, Scope::File) => return Err(self.needs_kind_of_game(span)),
        };
        self.check_before_play(keyword, span, play_start)?;
        Ok(kind)
    }

    fn needs_kind_of_game(&self, span: Span) -> Diagnostic {
        let message = "above the first game, a `rules` block must say which games it is for";
        let help = "write `rules bowling {` or `rules scrabble {`, \
                    or move the block below its game's header";
        Diagnostic::new(Code::MisplacedSetting, self.source.at(span), message).help(help)
    }

    /// Checks a block that records part of one Scrabble game.
    pub fn check_block(&mut self, opening: &Opening) -> Result<(), Diagnostic> {
        let keyword = opening.kind.keyword();
        let span = opening.keyword;
        self.check_not_default(keyword, span)?;
        self.check_game(keyword, span, GameKind::Scrabble)?;
        match opening.kind {
            BlockKind::Order
            | BlockKind::Results
            | BlockKind::Letters
            | BlockKind::Rules
            | BlockKind::League => Ok(()),
            BlockKind::Board => self.check_once("board { }", span),
            BlockKind::Multipliers => self.check_once("multipliers { }", span),
        }
    }

    /// Checks a `league` block. One that names a league starts afresh, so it would undo any `league`
    /// line or block above it. The others only add changes, and may be repeated.
    pub fn check_league_block(&mut self, opening: &Opening) -> Result<(), Diagnostic> {
        let checked = self.check_once("league", opening.keyword);
        if opening.table.is_none() && opening.title.is_none() {
            return Ok(());
        }
        checked
    }

    /// Checks that nothing above has given `keyword` already.
    pub fn check_once(&mut self, keyword: &'static str, span: Span) -> Result<(), Diagnostic> {
        let Some(&(_, first)) = self.given.iter().find(|(given, _)| *given == keyword) else {
            self.given.push((keyword, span));
            return Ok(());
        };
        let message = format!("`{keyword}` is given twice");
        Err(
            Diagnostic::new(Code::RepeatedSetting, self.source.at(span), message)
                .also(self.source.at(first), "first given here")
                .help("remove one of the two, or start a new game with a header line"),
        )
    }

    /// Checks that something which describes one Scrabble game is not among the file's defaults.
    fn check_not_default(&self, keyword: &str, span: Span) -> Result<(), Diagnostic> {
        if self.scope != Scope::File {
            return Ok(());
        }
        let message = format!("`{keyword}` belongs to one game, but no game has started");
        Err(self.needs_header(span, message, GameKind::Scrabble))
    }

    /// Checks that something which describes a whole file is not inside one of its games.
    fn check_default(&self, keyword: &str, span: Span) -> Result<(), Diagnostic> {
        if self.scope == Scope::File {
            return Ok(());
        }
        let message = format!("`{keyword}` is for a whole file, but stands inside a game");
        let fault = Diagnostic::new(Code::MisplacedSetting, self.source.at(span), message);
        Err(fault.help("move it above the file's first game"))
    }

    fn check_game(&self, keyword: &str, span: Span, owner: GameKind) -> Result<(), Diagnostic> {
        match self.scope {
            Scope::Game(game, _) if game != owner => {
                let message = format!(
                    "`{keyword}` is for {}, but this is a {} game",
                    owner.name(),
                    game.name()
                );
                Err(self.needs_header(span, message, owner))
            }
            Scope::Game(..) | Scope::File => Ok(()),
        }
    }

    fn check_before_play(
        &self,
        keyword: &str,
        span: Span,
        play_start: Option<Span>,
    ) -> Result<(), Diagnostic> {
        let Some(play_start) = play_start else {
            return Ok(());
        };
        let message = format!("`{keyword}` stands below the start of its game's play");
        let help = "move it above that line; \
                    if it is meant for the next game, put it below that game's header";
        Err(
            Diagnostic::new(Code::MisplacedSetting, self.source.at(span), message)
                .also(self.source.at(play_start), "play starts here")
                .help(help),
        )
    }

    fn needs_header(&self, span: Span, message: String, game: GameKind) -> Diagnostic {
        let header = game.name();
        let help = format!("start its game with a `{header}` line above it, or remove it");
        Diagnostic::new(Code::MisplacedSetting, self.source.at(span), message).help(help)
    }
}
