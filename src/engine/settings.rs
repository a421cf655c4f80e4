//! Gathers the settings of a game, or of a file, and checks where they stand.

use std::path::Path;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{DateOrder, Options};
use crate::ast::{
    BlockKind, DateReading, Format, GameKind, Item, Line, Number, Players, Role, Setting, Text,
    Value,
};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::Profiles;
use crate::interpret::scrabble::Seating;
use crate::rules::Reference;
use crate::scorecard::bowling::Handicap;
use crate::scorecard::{About, Profile, Remark};
use crate::source::{Source, Span};
use crate::text::clip;

/// Cheap to clone, since each game starts from its file's.
#[derive(Clone, Default)]
pub struct Settings {
    pub about: About,
    pub profiles: Profiles,
    pub handicap: Option<Handicap>,
    pub seating: Option<Arc<Seating>>,
    pub letters: Option<Arc<Reference>>,
    pub multipliers: Option<Arc<Reference>>,
    pub words: Option<Arc<Reference>>,
}

pub struct Gatherer<'a, 'f> {
    pub source: &'a Arc<Source>,
    pub folder: &'a Path,
    pub options: &'a Options,
    /// `None` above the file's first game.
    pub game: Option<(GameKind, Format)>,
    pub faults: &'f mut Vec<Diagnostic>,
}

pub struct Gathered<'a> {
    pub settings: Settings,
    pub result: Option<&'a [Number]>,
    /// Nothing that decides the tables or the players is in doubt, so a replay would give no echoes.
    pub sound: bool,
    /// No header or setting has an error.
    pub clean: bool,
}

/// What has been met so far.
#[derive(Default)]
struct Seen {
    once: SmallVec<[(&'static str, Span); 4]>,
    first_entry: Option<Span>,
    last_entry: Option<Span>,
}

impl<'a> Gatherer<'a, '_> {
    /// Also reports the faults that the reader left on `lines`.
    pub fn gather(&mut self, defaults: &Settings, lines: &'a [Line]) -> Gathered<'a> {
        let mut found = Gathered {
            settings: defaults.clone(),
            result: None,
            sound: true,
            clean: true,
        };
        let mut seen = Seen::default();
        for line in lines {
            if let Some(fault) = &line.fault {
                self.faults.push(fault.clone());
                found.clean &= matches!(line.item, Item::Unread(Role::Entry | Role::Stray));
                found.sound &= !matches!(line.item, Item::Header(_) | Item::Unread(Role::Setting));
            }
            let checked = match &line.item {
                Item::Setting(setting) => self.setting(setting, line.span, &mut seen, &mut found),
                Item::Open(block) => {
                    let placed = self.block(block.kind, block.keyword, line.span, &mut seen);
                    match &block.table {
                        Some(table) if placed.is_ok() => {
                            found.settings.multipliers = Some(self.reference(table));
                            self.once("multipliers", block.keyword, &mut seen)
                        }
                        _ => placed,
                    }
                }
                Item::Entry(_) | Item::Turn(_) => {
                    seen.first_entry.get_or_insert(line.span);
                    seen.last_entry = Some(line.span);
                    Ok(())
                }
                _ => Ok(()),
            };
            if let Err(fault) = checked {
                found.clean &= !fault.is_error();
                found.sound &=
                    matches!(&line.item, Item::Setting(setting) if is_incidental(&setting.value));
                self.faults.push(fault);
            }
        }
        found
    }

    fn setting(
        &self,
        setting: &'a Setting,
        line: Span,
        seen: &mut Seen,
        found: &mut Gathered<'a>,
    ) -> Result<(), Diagnostic> {
        self.check_place(setting, seen)?;
        let text = |text: &Text| text.get(self.source).to_owned();
        let shared = |text: &Text| Arc::<str>::from(text.get(self.source));
        let (settings, after) = (&mut found.settings, seen.last_entry);
        match &setting.value {
            Value::Note(_) | Value::Tag { .. } if self.options.figures_only => {}
            Value::Note(note) => settings.about.remarks.push(Remark {
                key: None,
                text: text(note),
                after,
            }),
            Value::Tag { key, value } => settings.about.remarks.push(Remark {
                key: Some(text(key)),
                text: text(value),
                after,
            }),
            Value::Player(player) => {
                let profile = Profile {
                    name: shared(&player.name),
                    full_name: player.full_name.as_ref().map(shared),
                    team: player.team.as_ref().map(shared),
                    average: player.average.map(|average| average.value),
                    handicap: player.handicap.map(|handicap| handicap.value),
                };
                settings.profiles.add(profile);
            }
            &Value::Date(span, reading) => {
                settings.about.date = None;
                settings.about.date = Some(self.date(span, reading)?);
            }
            Value::Event(event) => settings.about.event = Some(shared(event)),
            Value::Place(location) => settings.about.place = Some(shared(location)),
            Value::Handicap { percent, basis } => {
                settings.handicap = Some(Handicap {
                    percent: percent.value,
                    basis: basis.value,
                })
            }
            Value::Players(players) => {
                let (count, names, span) = match players {
                    Players::Count(count) => (count.value, Vec::new(), count.span),
                    Players::Names(names) => {
                        (names.len() as i64, names.iter().map(text).collect(), line)
                    }
                };
                settings.seating = Some(Arc::new(Seating {
                    count,
                    names,
                    location: self.source.at(span),
                }));
            }
            Value::Letters(table) => settings.letters = Some(self.reference(table)),
            Value::Multipliers(table) => settings.multipliers = Some(self.reference(table)),
            Value::Words(path) => settings.words = Some(self.reference(path)),
            Value::Result(totals) => found.result = Some(totals),
        }
        Ok(())
    }

    pub fn reference(&self, table: &Text) -> Arc<Reference> {
        Arc::new(Reference {
            text: table.get(self.source).into(),
            location: self.source.at(table.span),
            base: self.folder.into(),
        })
    }

    fn check_place(&self, setting: &Setting, seen: &mut Seen) -> Result<(), Diagnostic> {
        let (keyword, span) = (setting.value.keyword(), setting.keyword);
        let owner = match setting.value {
            Value::Note(_) | Value::Tag { .. } => return Ok(()),
            Value::Handicap { .. } => Some(GameKind::Bowling),
            Value::Date(..) | Value::Event(_) | Value::Place(_) | Value::Player(_) => None,
            _ => Some(GameKind::Scrabble),
        };
        let is_result = matches!(setting.value, Value::Result(_));
        self.check_game(keyword, span, owner, !is_result)?;
        if let Some(entry) = seen.first_entry.filter(|_| !is_result) {
            return Err(self
                .misplaced(span, format!("`{keyword}` stands below the start of its game's play"))
                .also(self.source.at(entry), "play starts here")
                .help("move it above that line; if it is meant for the next game, put it below that game's header"));
        }
        if matches!(setting.value, Value::Player(_)) {
            Ok(())
        } else {
            self.once(keyword, span, seen)
        }
    }

    fn block(
        &self,
        kind: BlockKind,
        keyword: Span,
        line: Span,
        seen: &mut Seen,
    ) -> Result<(), Diagnostic> {
        self.check_game(kind.keyword(), keyword, Some(GameKind::Scrabble), false)?;
        match kind {
            BlockKind::Order => drop(seen.first_entry.get_or_insert(line)),
            BlockKind::Board => self.once("board { }", keyword, seen)?,
            BlockKind::Multipliers => self.once("multipliers { }", keyword, seen)?,
        }
        Ok(())
    }

    fn check_game(
        &self,
        keyword: &str,
        span: Span,
        owner: Option<GameKind>,
        may_be_default: bool,
    ) -> Result<(), Diagnostic> {
        let message = match (self.game, owner) {
            (None, _) if !may_be_default => {
                format!("`{keyword}` belongs to one game, but no game has started")
            }
            (Some((game, _)), Some(owner)) if game != owner => {
                format!(
                    "`{keyword}` is for {}, but this is a {} game",
                    owner.name(),
                    game.name()
                )
            }
            _ => return Ok(()),
        };
        let header = owner.unwrap_or(GameKind::Scrabble).name();
        Err(self.misplaced(span, message).help(format!(
            "start its game with a `{header}` line above it, or remove it"
        )))
    }

    fn misplaced(&self, span: Span, message: String) -> Diagnostic {
        Diagnostic::new(Code::MisplacedSetting, self.source.at(span), message)
    }

    fn once(&self, keyword: &'static str, span: Span, seen: &mut Seen) -> Result<(), Diagnostic> {
        let Some(&(_, first)) = seen.once.iter().find(|(other, _)| *other == keyword) else {
            seen.once.push((keyword, span));
            return Ok(());
        };
        Err(Diagnostic::new(
            Code::RepeatedSetting,
            self.source.at(span),
            format!("`{keyword}` is given twice"),
        )
        .also(self.source.at(first), "first given here")
        .help("remove one of the two, or start a new game with a header line"))
    }

    fn date(&self, span: Span, reading: DateReading) -> Result<jiff::civil::Date, Diagnostic> {
        let fault = |code, what: &str| {
            Diagnostic::new(
                code,
                self.source.at(span),
                format!("`{}` {what}", clip(self.source.slice(span))),
            )
        };
        match (reading, self.options.dates) {
            (DateReading::One(date), _)
            | (
                DateReading::Two {
                    day_first: date, ..
                },
                Some(DateOrder::DayFirst),
            )
            | (
                DateReading::Two {
                    month_first: date, ..
                },
                Some(DateOrder::MonthFirst),
            ) => Ok(date),
            (
                DateReading::Two {
                    day_first,
                    month_first,
                },
                None,
            ) => Err(fault(
                Code::AmbiguousDate,
                "has two readings, so the game has no date",
            )
            .help(format!(
                "write `{day_first}` or `{month_first}`; or pass `--dates dmy` or `--dates mdy`"
            ))),
            (DateReading::Impossible, _) => {
                Err(fault(Code::BadDate, "is not a day of the calendar")
                    .help("check the day and the month; `2026-01-09` is the 9th of January"))
            }
            (DateReading::Unreadable, _) => {
                let serial = matches!(self.game, Some((_, Format::Sheet)))
                    && self.source.slice(span).parse::<f64>().is_ok();
                let cause = if serial {
                    "this looks like a spreadsheet's day number: format the column as dates, or "
                } else {
                    ""
                };
                Err(
                    fault(Code::BadDate, "cannot be read as a date").help(format!(
                        "{cause}write it like `2026-01-09` or `9 Jan 2026`, with the year in full"
                    )),
                )
            }
        }
    }
}

/// Whether a Scrabble replay goes the same way with or without the setting.
fn is_incidental(value: &Value) -> bool {
    matches!(
        value,
        Value::Date(..)
            | Value::Event(_)
            | Value::Place(_)
            | Value::Player(_)
            | Value::Handicap { .. }
    )
}
