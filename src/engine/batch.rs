//! Scores the games of one piece of a file.

use std::sync::Arc;

use super::settings::Gathered;
use super::setup::{File, recognise_word};
use super::{Count, Options, other_letters};
use crate::ast::{Chunk, Format, GameKind, Header, Item, Line, Role, WrittenGame};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::{bowling, scrabble};
use crate::rules::Bowling;
use crate::scorecard::{Body, BowlingCard, Scorecard};
use crate::source::Source;
use crate::syntax::Piece;

pub struct Batch {
    pub(super) file: Arc<File>,
    pub(super) piece: Piece,
    /// How many lines at the top are the file's defaults, and what was wrong with those.
    pub(super) head: usize,
    pub(super) head_faults: Vec<Diagnostic>,
}

/// What scoring a batch finds, beside its scorecards.
#[derive(Default)]
pub struct Findings {
    /// Game by game, and each game's in the order of its lines.
    pub faults: Vec<Diagnostic>,
    pub games: usize,
    pub count: Count,
}

/// Takes the games of a batch, in order.
pub trait Visitor {
    fn scorecard(&mut self, card: &Scorecard, game: &WrittenGame);

    /// Sees a Scrabble game whose tables and settings are sound, before it is replayed.
    fn scrabble_game(&mut self, _game: &scrabble::GameInput) {}
}

impl<F: FnMut(&Scorecard)> Visitor for F {
    fn scorecard(&mut self, card: &Scorecard, _: &WrittenGame) {
        self(card);
    }
}

impl Batch {
    pub fn source(&self) -> &Arc<Source> {
        self.piece.source()
    }

    pub fn score(self, visitor: &mut impl Visitor) -> Findings {
        let mut found = score(&self.file, &mut self.piece.parse(), self.head, visitor);
        found.faults.splice(..0, self.head_faults);
        found
    }

    /// Scores the batch once under each set of options. Each time has the same games in the same order.
    pub fn score_under(self, each: &[Arc<Options>]) -> Vec<(Vec<Scorecard>, Findings)> {
        let mut chunk = self.piece.parse();
        let once = |options: &Arc<Options>| {
            let mut cards = Vec::new();
            let keep = &mut |card: &Scorecard| cards.push(card.clone());
            let mut found = score(&self.file.under(options), &mut chunk, self.head, keep);
            found.faults.splice(..0, self.head_faults.iter().cloned());
            (cards, found)
        };
        each.iter().map(once).collect()
    }
}

fn score(file: &File, chunk: &mut Chunk, head: usize, visitor: &mut impl Visitor) -> Findings {
    let (Chunk { source, lines }, mut faults) = (chunk, Vec::new());
    let scorer = bowling::Scorer::new(source, file.options.checks(), !file.options.figures_only);
    let mut games = Games {
        file,
        source,
        scorer,
        faults: &mut faults,
        games: 0,
    };
    let rest = &mut lines[head..];
    let headed = rest
        .iter()
        .position(|line| matches!(line.item, Item::Header(_)))
        .unwrap_or(rest.len());
    let (loose, headed) = rest.split_at_mut(headed);
    let found = games.loose(loose, visitor);
    for game in headed.chunk_by_mut(|_, next| !matches!(next.item, Item::Header(_))) {
        games.headed(game, visitor);
    }
    Findings {
        games: games.games + found,
        count: Count {
            written: file.count.clone(),
            found,
        },
        faults,
    }
}

struct Games<'a> {
    file: &'a File,
    source: &'a Arc<Source>,
    scorer: bowling::Scorer<'a>,
    faults: &'a mut Vec<Diagnostic>,
    /// How many there have been, loose lines aside.
    games: usize,
}

impl Games<'_> {
    /// Scores lines with no header, each a game of its own, and says how many there were.
    fn loose(&mut self, lines: &mut [Line], visitor: &mut impl Visitor) -> usize {
        let table = lines
            .iter()
            .any(Line::is_entry)
            .then(|| self.bowling_table(None, lines))
            .flatten();
        let (lines, lost) = split_at_lost_game(lines);
        let mut reused: Option<Scorecard> = None;
        let mut in_block = false;
        let starts_game = |line: &Line| {
            in_block =
                matches!(line.item, Item::Open(_)) || in_block && !matches!(line.item, Item::Close);
            !in_block && line.is_entry()
        };
        let mut starts: Vec<usize> = lines
            .iter()
            .map(starts_game)
            .enumerate()
            .filter_map(|(at, starts)| starts.then_some(at))
            .collect();
        let count = starts.len();
        starts.push(lines.len());
        self.faults.extend(
            lines[..starts[0]]
                .iter()
                .filter_map(|line| line.fault.clone()),
        );
        for game in starts.windows(2).map(|pair| &lines[pair[0]..pair[1]]) {
            // Most games are one line and differ from the last only in it, so they share a scorecard.
            let card = match (&mut reused, game) {
                (
                    Some(
                        card @ Scorecard {
                            body: Body::Bowling(_),
                            ..
                        },
                    ),
                    [line @ Line { fault: None, .. }],
                ) => {
                    card.location.span = line.span;
                    if let Body::Bowling(bowling) = &mut card.body
                        && !self.scorer.score(
                            game,
                            &self.file.defaults.profiles,
                            bowling,
                            self.faults,
                        )
                    {
                        card.body = Body::Dropped { results: 1 };
                    }
                    &*card
                }
                (_, [_]) => reused.insert(self.bowling(game, Format::Game, table.clone())),
                _ => &self.bowling(game, Format::Game, table.clone()),
            };
            visitor.scorecard(card, game);
        }
        self.lost(lost, visitor);
        count
    }

    fn headed(&mut self, lines: &mut [Line], visitor: &mut impl Visitor) {
        let Some((
            Line {
                item: Item::Header(header),
                fault,
                ..
            },
            rest,
        )) = lines.split_first_mut()
        else {
            return;
        };
        let before = self.faults.len();
        let table =
            (header.game == GameKind::Bowling).then(|| self.bowling_table(Some(header), rest));
        if fault.is_some() {
            // In a header that cannot be read, the word after the keyword may be no table at all.
            self.faults.truncate(before);
        }
        let (lines, lost) = split_at_lost_game(lines);
        let Some(Item::Header(header)) = lines.first().map(|line| &line.item) else {
            return;
        };
        let mut card = match table {
            Some(table) => self.bowling(lines, header.format, table),
            None => self.scrabble(header, lines, visitor),
        };
        card.about.title = header
            .title
            .as_ref()
            .map(|title| title.get(self.source).into());
        let elsewhere = |fault: &Diagnostic| !Arc::ptr_eq(&fault.location.source, self.source);
        self.faults[before..]
            .sort_by_key(|fault| (!elsewhere(fault)).then_some(fault.location.span.start()));
        self.games += 1;
        visitor.scorecard(&card, lines);
        self.lost(lost, visitor);
    }

    /// The lines after a misspelt header belong to a game of unknown rules, and would only echo it.
    fn lost(&mut self, lines: &[Line], visitor: &mut impl Visitor) {
        for game in lines.chunk_by(|_, next| !matches!(next.item, Item::Unread(Role::Game))) {
            self.faults.extend(game[0].fault.clone());
            let bowling = game[0]
                .fault
                .as_ref()
                .and_then(|fault| fault.fix.as_ref())
                .is_some_and(|fix| fix.text == GameKind::Bowling.name());
            let results = if bowling {
                game.iter()
                    .filter(|line| line.is_entry() || matches!(line.item, Item::Turn(_)))
                    .count()
            } else {
                1
            };
            let card = Scorecard {
                location: self.source.at(game[0].span),
                about: Default::default(),
                body: Body::Dropped { results },
            };
            self.games += 1;
            visitor.scorecard(&card, game);
        }
    }

    /// Loads a bowling game's table, which then tells words from balls among its lines.
    fn bowling_table(
        &mut self,
        header: Option<&Header>,
        lines: &mut [Line],
    ) -> Option<Arc<Bowling>> {
        let table = match header.and_then(|header| header.table.as_ref()) {
            Some(name) => {
                let named = self
                    .file
                    .gatherer(self.source, None, self.faults)
                    .reference(name);
                self.file.load(Some(&named), &named, self.faults)?
            }
            None => self
                .file
                .default_bowling()
                .as_ref()
                .map_err(|faults| self.faults.extend_from_slice(faults))
                .ok()?
                .clone(),
        };
        if header.is_none_or(|header| header.format == Format::Game) {
            lines
                .iter_mut()
                .for_each(|line| recognise_word(line, self.source, &table));
        }
        Some(table)
    }

    fn gather<'l>(&mut self, game: GameKind, format: Format, lines: &'l [Line]) -> Gathered<'l>
    where
        Self: 'l,
    {
        let found = self
            .file
            .gatherer(self.source, Some((game, format)), self.faults)
            .gather(&self.file.defaults, lines);
        Gathered {
            sound: found.sound && self.file.sound,
            clean: found.clean && self.file.clean,
            ..found
        }
    }

    fn bowling(
        &mut self,
        lines: &[Line],
        format: Format,
        table: Option<Arc<Bowling>>,
    ) -> Scorecard {
        let before = self.faults.len();
        let Gathered {
            settings, clean, ..
        } = self.gather(GameKind::Bowling, format, lines);
        // A misspelt setting is reported, but costs no bowler their game.
        let misspelt = |fault: &Diagnostic| !fault.is_error() || fault.code == Code::UnknownKeyword;
        let keeps = self.file.clean && (clean || self.faults[before..].iter().all(misspelt));
        let card = table.and_then(|table| {
            let mut card = BowlingCard {
                table,
                handicap: settings.handicap,
                lines: Vec::new(),
            };
            self.scorer
                .score(lines, &settings.profiles, &mut card, self.faults)
                .then_some(card)
        });
        let dropped = || Body::Dropped {
            results: lines.iter().filter(|line| line.is_entry()).count(),
        };
        let body = card.filter(|_| keeps).map_or_else(dropped, Body::Bowling);
        Scorecard {
            location: self.source.at(lines[0].span),
            about: settings.about,
            body,
        }
    }

    fn scrabble(
        &mut self,
        header: &Header,
        lines: &[Line],
        visitor: &mut impl Visitor,
    ) -> Scorecard {
        let before = self.faults.len();
        let Gathered {
            settings,
            result,
            sound,
            clean,
        } = self.gather(GameKind::Scrabble, header.format, lines);
        let named = header.table.as_ref().map(|name| {
            self.file
                .gatherer(self.source, None, self.faults)
                .reference(name)
        });
        let tables = (self.file.sound && lines[0].fault.is_none())
            .then(|| {
                self.file
                    .scrabble_tables(named.as_deref(), &settings, self.faults)
            })
            .flatten();
        let card = tables.filter(|_| sound).and_then(|tables| {
            let game = scrabble::GameInput {
                source: self.source,
                header: lines[0].span,
                format: header.format,
                lines,
                words: self
                    .file
                    .word_list(&settings, &tables.letters)
                    .unwrap_or_else(|fault| {
                        self.faults.push(fault);
                        None
                    }),
                tables,
                seating: settings.seating.as_deref(),
                profiles: &settings.profiles,
                result,
                checks: self.file.options.checks(),
            };
            visitor.scrabble_game(&game);
            let mut faults = Vec::new();
            let card = scrabble::score(&game, &mut faults);
            other_letters::blame_the_letters(&self.file.resolver, &game, &mut faults);
            self.faults.append(&mut faults);
            card
        });
        let keeps = clean && !self.faults[before..].iter().any(Diagnostic::is_fatal);
        let body = card
            .filter(|_| keeps)
            .map_or(Body::Dropped { results: 1 }, Body::Scrabble);
        Scorecard {
            location: self.source.at(lines[0].span),
            about: settings.about,
            body,
        }
    }
}

fn split_at_lost_game(lines: &[Line]) -> (&[Line], &[Line]) {
    lines.split_at(
        lines
            .iter()
            .position(|line| matches!(line.item, Item::Unread(Role::Game)))
            .unwrap_or(lines.len()),
    )
}
