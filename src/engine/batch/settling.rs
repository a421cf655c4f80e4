//! Stands between a batch and its visitor, and completes each game from its season.

use std::slice;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Batch, Findings};
use crate::ast::{WrittenFile, WrittenGame};
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::Visitor;
use crate::interpret::scrabble::GameInput;
use crate::scorecard::Scorecard;
use crate::season::{self, Cutoff, Settlement};
use crate::source::Source;

/// A list for each set of options that a batch is scored under. Only a comparison has several,
/// and each of those has a season of its own, since other rules make other averages.
pub type UnderEach<T> = Vec<Vec<T>>;

/// What a batch knows of the seasons that its games are in.
#[derive(Clone, Default)]
pub enum Seasons {
    /// The visitor is shown a league's games without the figures that their season would give.
    #[default]
    Unknown,
    /// The games that wait for a season are put here. The visitor sees no more after the first.
    Gathering(Arc<Gathering>),
    /// There is a settlement for each game that was gathered, in the same order.
    Settled(Arc<UnderEach<Settlement>>),
}

/// Where a batch leaves what its seasons need, while it is scored for the first time.
#[derive(Default)]
pub struct Gathering(Mutex<FirstPass>);

#[derive(Default)]
pub struct FirstPass {
    /// The games that wait for their season.
    pub games: UnderEach<Scorecard>,
    /// Whether nothing was wanted of the batch but its findings.
    pub was_only_checked: bool,
}

impl Gathering {
    pub fn lock(&self) -> MutexGuard<'_, FirstPass> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Batch {
    /// Scores the batch for its findings alone. Those need no handicaps, so the batch is not scored
    /// a second time unless its season finds a fault in it.
    pub fn check(self) -> Findings {
        if let Seasons::Gathering(gathering) = &self.seasons {
            gathering.lock().was_only_checked = true;
        }
        self.score(&mut |_: &Scorecard| {})
    }
}

/// A visitor that passes each game on to another, once the game is complete.
pub struct Settling<'a, V> {
    visitor: &'a mut V,
    seasons: &'a Seasons,
    /// Whether games that name no league make a season too.
    standings: bool,
    settlements: slice::Iter<'a, Settlement>,
    gathered: Vec<Scorecard>,
    /// The seasons' faults, each with the offset in the batch at which it is to be reported.
    faults: Vec<(usize, Diagnostic)>,
}

impl<'a, V: Visitor> Settling<'a, V> {
    /// `turn` is how many other sets of options the batch has been scored under before this one.
    pub fn new(visitor: &'a mut V, seasons: &'a Seasons, turn: usize, standings: bool) -> Self {
        let settlements = match seasons {
            Seasons::Settled(under_each) => under_each.get(turn),
            Seasons::Unknown | Seasons::Gathering(_) => None,
        };
        Self {
            visitor,
            seasons,
            standings,
            settlements: settlements.map(|list| list.iter()).unwrap_or_default(),
            gathered: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// Ends the batch, and puts the seasons' faults among its own in the order of the lines.
    pub fn finish(mut self, own_faults: Vec<Diagnostic>, source: &Arc<Source>) -> Vec<Diagnostic> {
        if let Seasons::Gathering(gathering) = self.seasons {
            gathering.lock().games.push(self.gathered);
        }
        if self.faults.is_empty() {
            return own_faults;
        }
        self.faults.sort_by_key(|(offset, _)| *offset);
        let mut of_seasons = self.faults.into_iter().peekable();
        let mut merged = Vec::new();
        for own in own_faults {
            if let Some(start) = offset_in(source, &own) {
                while let Some((_, earlier)) = of_seasons.next_if(|(offset, _)| *offset < start) {
                    merged.push(earlier);
                }
            }
            merged.push(own);
        }
        merged.extend(of_seasons.map(|(_, fault)| fault));
        merged
    }

    /// Does the same as [`Visitor::scorecard`], but a league's game need not be copied.
    pub fn take_scorecard(&mut self, card: Scorecard, game: &WrittenGame) {
        if self.waits(&card) {
            self.settle(card, |visitor, card| visitor.scorecard(card, game));
        } else {
            self.scorecard(&card, game);
        }
    }

    /// Whether the game is incomplete without its season.
    fn waits(&self, card: &Scorecard) -> bool {
        let league = card.about.league.as_ref();
        league.is_some_and(|league| league.is_named() || self.standings)
    }

    /// Calls `show` with the complete scorecard, unless the batch has to wait for a season.
    fn pass_on(&mut self, card: &Scorecard, show: impl FnOnce(&mut V, &Scorecard)) {
        if self.waits(card) {
            // One scorecard may serve many lines, so it must not keep this line's figures.
            return self.settle(card.clone(), show);
        }
        if !card.about.meetings.is_empty() {
            self.add_faults(card, faults_of_lone_game(card));
        }
        if self.gathered.is_empty() {
            show(self.visitor, card);
        }
    }

    /// Keeps a game for its season or, once that is known, completes it and calls `show`.
    fn settle(&mut self, mut card: Scorecard, show: impl FnOnce(&mut V, &Scorecard)) {
        if matches!(self.seasons, Seasons::Gathering(_)) {
            return self.gathered.push(card);
        }
        if let Some(settlement) = self.settlements.next() {
            settlement.apply(&mut card);
            self.add_faults(&card, settlement.faults.iter().cloned());
        }
        show(self.visitor, &card);
    }

    fn add_faults(&mut self, card: &Scorecard, faults: impl Iterator<Item = Diagnostic>) {
        for fault in faults {
            let offset = offset_in(card.source(), &fault).unwrap_or(card.location.span.start());
            self.faults.push((offset, fault));
        }
    }
}

impl<V: Visitor> Visitor for Settling<'_, V> {
    fn tree(&mut self, tree: &WrittenFile) {
        self.visitor.tree(tree);
    }

    fn scorecard(&mut self, card: &Scorecard, game: &WrittenGame) {
        self.pass_on(card, |visitor, card| visitor.scorecard(card, game));
    }

    fn bye(&mut self, card: &Scorecard) {
        self.pass_on(card, |visitor, card| visitor.bye(card));
    }

    fn end_of_round(&mut self, round: &WrittenGame) {
        if self.gathered.is_empty() {
            self.visitor.end_of_round(round);
        }
    }

    fn scrabble_game(&mut self, game: &GameInput) {
        if self.gathered.is_empty() {
            self.visitor.scrabble_game(game);
        }
    }
}

/// The faults in the matches of a game that is in no league, and so needs no other game.
fn faults_of_lone_game(card: &Scorecard) -> impl Iterator<Item = Diagnostic> {
    let outcome = season::run(slice::from_ref(card), Cutoff::default());
    let settlements = outcome.settlements.into_iter();
    let faults = settlements.flat_map(|settlement| settlement.faults);
    faults.filter(|fault| fault.code != Code::MissingWeeks)
}

/// Where a fault starts, if it stands in this text.
fn offset_in(source: &Arc<Source>, fault: &Diagnostic) -> Option<usize> {
    let place = &fault.location;
    Arc::ptr_eq(&place.source, source).then_some(place.span.start())
}
