//! Gathers the settings of a game, or the defaults of a file, into the values that scoring needs.

mod blocks;

use std::sync::Arc;

use super::league::LeagueSetting;
use super::placement::{Placement, Scope};
use super::{TableChooser, dates};
use crate::ast::{Body, Format, Number, Player, Players, Setting, SettingNode, Text, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::Profiles;
use crate::interpret::scrabble::Seating;
use crate::rules::{Kind, Reference, Step};
use crate::scorecard::bowling::Handicap;
use crate::scorecard::league::{Meeting, MeetingKind, SideName, Week};
use crate::scorecard::{About, Profile, Remark};
use crate::source::{Source, Span};

/// The settings in force. They are cheap to clone, since each game starts from its file's.
#[derive(Clone, Default)]
pub struct Settings {
    pub about: About,
    pub profiles: Profiles,
    pub handicap: Option<Handicap>,
    pub seating: Option<Arc<Seating>>,
    /// The tables that are named and the blocks that change them, in the order written.
    pub steps: Vec<Step>,
    /// How many `letters` and `rules` blocks have been met, with any past the limit.
    pub table_blocks: usize,
    pub words: Option<Arc<Reference>>,
    /// What `league` lines and blocks say, if there are any.
    pub league: Option<Arc<LeagueSetting>>,
    pub validity: Validity,
}

impl Settings {
    /// The last table of this kind that a setting or the first line of a block names.
    pub fn named(&self, kind: Kind) -> Option<&Reference> {
        self.steps.iter().rev().find_map(|step| match step {
            Step::Name(named_kind, table) if *named_kind == kind => Some(&**table),
            _ => None,
        })
    }
}

/// How far faults in the settings have spoilt a game.
#[derive(Clone, Copy)]
pub struct Validity {
    /// No setting or block has an error, so the game may have a result.
    pub settings_valid: bool,
    /// Nothing that decides the tables or the players is in doubt. Otherwise a replay would report
    /// faults that only follow from the first one.
    pub can_replay: bool,
}

impl Validity {
    /// The game can neither have a result nor be replayed to look for more faults.
    pub const UNUSABLE: Self = Self {
        settings_valid: false,
        can_replay: false,
    };
}

impl Default for Validity {
    fn default() -> Self {
        Self {
            settings_valid: true,
            can_replay: true,
        }
    }
}

/// The settings of one scope, with what else was learnt while they were read.
pub struct Gathered<'a> {
    pub settings: Settings,
    /// The totals of the game's `result` line.
    pub result: Option<&'a [Number]>,
    /// Every error among the settings and blocks is a line that opens with an unknown word.
    pub only_misspelt: bool,
}

/// Lays the settings of one scope over those that it inherits.
pub struct Gatherer<'a> {
    source: &'a Arc<Source>,
    tables: &'a TableChooser,
    format: Format,
    placement: Placement<'a>,
    settings: Settings,
    result: Option<&'a [Number]>,
    faults: Vec<Diagnostic>,
}

impl<'a> Gatherer<'a> {
    pub fn new(
        source: &'a Arc<Source>,
        tables: &'a TableChooser,
        scope: Scope,
        inherited: Settings,
    ) -> Self {
        let format = match scope {
            Scope::File => Format::Game,
            Scope::Game(_, format) => format,
        };
        Self {
            source,
            tables,
            format,
            placement: Placement::new(source, scope),
            settings: inherited,
            result: None,
            faults: Vec::new(),
        }
    }

    /// Gathers the settings of `body`. It adds to `faults`, in the order of their lines, both what
    /// is wrong with those and the fault of every line that cannot be read.
    pub fn gather(mut self, body: &'a Body, faults: &mut Vec<Diagnostic>) -> Gathered<'a> {
        self.faults.extend(body.faults_in_settings().cloned());
        // Of two that name one table, the later is the fault, so both go in the order of their lines.
        let mut blocks = body.blocks.iter().peekable();
        for setting in &body.settings {
            while let Some(block) = blocks.next_if(|block| block.opening.span < setting.line.span) {
                self.add_block(block);
            }
            self.add_setting(setting);
        }
        for block in blocks {
            self.add_block(block);
        }

        let mut errors = self.faults.iter().filter(|fault| fault.is_error());
        let only_misspelt = errors.all(|fault| fault.code == Code::UnknownKeyword);
        self.faults.extend(body.faults_in_lines().cloned());
        self.faults.sort_by_key(|fault| fault.location.span.start());
        faults.append(&mut self.faults);
        Gathered {
            settings: self.settings,
            result: self.result,
            only_misspelt,
        }
    }

    fn name_table(&mut self, kind: Kind, table: &Text) {
        let reference = self.reference(table);
        self.settings.steps.push(Step::Name(kind, reference));
    }

    fn add_setting(&mut self, node: &'a SettingNode) {
        let Some(setting) = node.line.value() else {
            self.add_unreadable_league(node.line.span);
            self.settings.validity = Validity::UNUSABLE;
            return;
        };
        let placed = self.placement.check_setting(setting, node.play_start);
        if let Err(fault) = placed.and_then(|()| self.apply(setting, node)) {
            let validity = &mut self.settings.validity;
            validity.settings_valid &= !fault.is_fatal();
            validity.can_replay &= !changes_a_replay(&setting.value);
            self.faults.push(fault);
        }
    }

    fn apply(&mut self, setting: &'a Setting, node: &SettingNode) -> Result<(), Diagnostic> {
        match &setting.value {
            Value::Note(text) => self.add_remark(None, text, node),
            Value::Tag { key, value } => self.add_remark(Some(key), value, node),
            Value::Player(player) => {
                self.faults.extend(self.placement.unused_details(player));
                self.settings.profiles.add(self.profile(player));
            }
            Value::Date(span, reading) => {
                // A game whose own date is in doubt does not fall back on its file's.
                self.settings.about.date = None;
                let order = self.tables.options().dates;
                let date = dates::settle(*reading, self.source.at(*span), order, self.format)?;
                self.settings.about.date = Some(date);
            }
            Value::Event(event) => self.settings.about.event = Some(self.shared(event)),
            Value::Place(place) => self.settings.about.place = Some(self.shared(place)),
            Value::Handicap { percent, basis } => {
                self.settings.handicap = Some(Handicap {
                    percent: percent.value,
                    basis: basis.value,
                });
            }
            Value::Players(players) => {
                self.settings.seating = Some(Arc::new(self.seating(players, node.line.span)));
            }
            Value::Letters(table) => self.name_table(Kind::Letters, table),
            Value::Multipliers(table) => self.name_table(Kind::Multipliers, table),
            // Included settings are among those that this scope inherits.
            Value::Include(_) => {}
            // The reader has given the team to each line that bowls for it.
            Value::Team(_) => {}
            Value::Words(path) => self.settings.words = Some(self.reference(path)),
            Value::Result(totals) => self.result = Some(totals),
            Value::League(name) => {
                self.league(setting.keyword, name.table.as_ref(), name.title.as_ref());
            }
            Value::Week(week) => {
                self.settings.about.week = Some(Week {
                    number: week.value,
                    location: self.source.at(week.span),
                });
            }
            Value::Match(sides) => {
                let sides = sides.each_ref().map(|side| self.side_name(side));
                self.add_meeting(MeetingKind::Match(sides), node);
            }
            Value::Bye(side) => self.add_meeting(MeetingKind::Bye(self.side_name(side)), node),
            Value::Forfeit(side) => {
                self.add_meeting(MeetingKind::Forfeit(self.side_name(side)), node);
            }
        }
        Ok(())
    }

    fn add_meeting(&mut self, kind: MeetingKind, node: &SettingNode) {
        let location = self.source.at(node.line.span);
        let meetings = &mut self.settings.about.meetings;
        meetings.push(Meeting { location, kind });
    }

    fn side_name(&self, name: &Text) -> SideName {
        SideName {
            text: self.shared(name),
            location: self.source.at(name.span),
        }
    }

    fn add_remark(&mut self, key: Option<&Text>, text: &Text, node: &SettingNode) {
        if self.tables.options().figures_only {
            return;
        }
        self.settings.about.remarks.push(Remark {
            key: key.map(|key| key.get(self.source).into()),
            text: text.get(self.source).into(),
            after: node.entry_above,
        });
    }

    fn profile(&self, player: &Player) -> Profile {
        let typed_average = player.average.filter(|_| self.format == Format::Game);
        Profile {
            name: self.shared(&player.name),
            is_declared: self.format == Format::Game,
            full_name: player.full_name.as_ref().map(|name| self.shared(name)),
            team: player.team.as_ref().map(|team| self.shared(team)),
            own_team: player.team.as_ref().map(|team| self.shared(team)),
            usual_team: None,
            team_at: player.team.as_ref().map(|team| self.source.at(team.span)),
            average: player.average.map(|average| average.value),
            typed_average: typed_average.map(|average| self.source.slice(average.span).into()),
            handicap: player.handicap.map(|handicap| handicap.value),
        }
    }

    fn seating(&self, players: &Players, line: Span) -> Seating {
        match players {
            Players::Count(count) => Seating {
                count: count.value,
                names: Vec::new(),
                location: self.source.at(count.span),
            },
            Players::Names(names) => Seating {
                count: names.len() as i64,
                names: names
                    .iter()
                    .map(|name| name.get(self.source).into())
                    .collect(),
                location: self.source.at(line),
            },
        }
    }

    fn shared(&self, text: &Text) -> Arc<str> {
        text.get(self.source).into()
    }

    fn reference(&self, name: &Text) -> Arc<Reference> {
        Arc::new(self.tables.reference(self.source, name))
    }
}

/// Whether a Scrabble replay could go another way without the setting.
fn changes_a_replay(value: &Value) -> bool {
    match value {
        Value::Date(..)
        | Value::Event(_)
        | Value::Place(_)
        | Value::Note(_)
        | Value::Tag { .. }
        | Value::Player(_)
        | Value::League(_)
        | Value::Week(_)
        | Value::Match(_)
        | Value::Bye(_)
        | Value::Forfeit(_)
        | Value::Team(_)
        | Value::Handicap { .. } => false,
        Value::Players(_)
        | Value::Letters(_)
        | Value::Multipliers(_)
        | Value::Words(_)
        | Value::Include(_)
        | Value::Result(_) => true,
    }
}
