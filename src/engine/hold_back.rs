//! Holds results back until the seasons of a run are known.
//!
//! A league's handicaps depend on games that may come later in the input. So a batch is first
//! scored as an [`Attempt`], whose result stands if the batch has no such game. From the first batch
//! that has one, [`HeldBack`] keeps everything in order until the input ends. It then runs the
//! seasons, and each batch that waited for them is scored again, if they can change its result.

use std::mem;
use std::sync::Arc;

use super::Batch;
use super::batch::{Gathering, Seasons, UnderEach};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::HELD_LINES;
use crate::scorecard::Scorecard;
use crate::season::{self, Cutoff, Settlement};
use crate::source::{self, Location, Source, Span};

/// What comes of scoring a batch before any season is known. `R` is a command's result.
pub struct Attempt<R> {
    source: Arc<Source>,
    held: Held<R>,
    /// The games that wait for their season.
    games: UnderEach<Scorecard>,
}

/// A result, or the batch that it has yet to be made from.
pub enum Held<R> {
    Ready(R),
    Waiting {
        batch: Batch,
        /// The first result, if nothing but a fault that the season finds could change it.
        if_faultless: Option<R>,
    },
}

/// The results of a run that cannot be shown yet, in the order of the input.
pub struct HeldBack<R> {
    /// Each with how many games it has added to each list of `games`.
    queue: Vec<(Held<R>, Vec<usize>)>,
    games: UnderEach<Scorecard>,
    lines: usize,
}

/// What is left to do once the input has ended.
pub struct Released<R> {
    /// The seasons. Their settlements have been handed to the batches.
    pub outcome: season::Outcome,
    pub queue: Vec<Held<R>>,
}

impl<R> Attempt<R> {
    /// Does `work` on a batch. Its result may be thrown away, so it must have no other effect.
    pub fn new(batch: Batch, work: impl FnOnce(Batch) -> R) -> Self {
        let gathering = Arc::new(Gathering::default());
        let result = work(batch.clone().knowing(Seasons::Gathering(gathering.clone())));
        let gathered = mem::take(&mut *gathering.lock());
        let source = batch.source().clone();
        let held = if gathered.games.iter().all(Vec::is_empty) {
            Held::Ready(result)
        } else {
            Held::Waiting {
                batch,
                if_faultless: gathered.was_only_checked.then_some(result),
            }
        };
        Self {
            source,
            held,
            games: gathered.games,
        }
    }
}

impl<R> Held<R> {
    /// The result, which `work` makes if the batch has had to wait.
    pub fn finish(self, work: impl FnOnce(Batch) -> R) -> R {
        match self {
            Self::Ready(result) => result,
            Self::Waiting { batch, .. } => work(batch),
        }
    }

    /// Gives a waiting batch the settlements of its games.
    fn settled(self, settlements: UnderEach<Settlement>) -> Self {
        let Self::Waiting {
            batch,
            if_faultless,
        } = self
        else {
            return self;
        };
        let mut all = settlements.iter().flatten();
        let is_faultless = all.all(|settlement| settlement.faults.is_empty());
        match if_faultless {
            Some(result) if is_faultless => Self::Ready(result),
            _ => Self::Waiting {
                batch: batch.knowing(Seasons::Settled(Arc::new(settlements))),
                if_faultless: None,
            },
        }
    }
}

impl<R> HeldBack<R> {
    pub fn new() -> Self {
        Self {
            queue: Vec::new(),
            games: Vec::new(),
            lines: 0,
        }
    }

    /// Takes a result that needs no season, and gives it back if nothing before it is held.
    pub fn pass(&mut self, result: R) -> Option<R> {
        if self.queue.is_empty() {
            return Some(result);
        }
        self.queue.push((Held::Ready(result), Vec::new()));
        None
    }

    /// Takes the next batch's attempt, and gives its result if that can be shown now.
    ///
    /// A fault means that too much is held. The run has to end there, and show none of it.
    pub fn offer(&mut self, attempt: Attempt<R>) -> Result<Option<R>, Diagnostic> {
        let mut held_from = 0;
        if self.queue.is_empty() {
            if let Held::Ready(result) = attempt.held {
                return Ok(Some(result));
            }
            let first_game = attempt.games.iter().flatten().next();
            held_from = first_game.map_or(0, |card| card.location.span.start());
        }
        self.count_lines(&attempt.source, held_from)?;

        let counts = attempt.games.iter().map(Vec::len).collect();
        self.queue.push((attempt.held, counts));
        if self.games.len() < attempt.games.len() {
            self.games.resize_with(attempt.games.len(), Vec::new);
        }
        for (all, of_batch) in self.games.iter_mut().zip(attempt.games) {
            all.extend(of_batch);
        }
        Ok(None)
    }

    /// Runs the seasons, and gives each waiting batch the settlements of its games.
    pub fn release(self, cutoff: Cutoff) -> Released<R> {
        let mut first_outcome = None;
        let mut settlements = Vec::new();
        for games in self.games {
            let mut outcome = season::run(&games, cutoff);
            settlements.push(mem::take(&mut outcome.settlements).into_iter());
            first_outcome.get_or_insert(outcome);
        }

        let mut queue = Vec::with_capacity(self.queue.len());
        for (held, counts) in self.queue {
            let lists = settlements.iter_mut().zip(counts);
            let own = lists.map(|(rest, count)| rest.take(count).collect());
            queue.push(held.settled(own.collect()));
        }
        Released {
            outcome: first_outcome.unwrap_or_default(),
            queue,
        }
    }

    /// Counts the lines from the offset `start` on, apart from empty ones and comments.
    fn count_lines(&mut self, source: &Arc<Source>, mut start: usize) -> Result<(), Diagnostic> {
        for line in source::lines(source.text().get(start..).unwrap_or_default()) {
            let content = line.trim_ascii();
            if !content.is_empty() && !content.starts_with('#') {
                self.lines += 1;
            }
            if self.lines > HELD_LINES {
                let end = start + line.trim_ascii_end().len();
                return Err(too_many_lines(source.at(Span::new(start, end))));
            }
            start += line.len();
        }
        Ok(())
    }
}

fn too_many_lines(first_too_many: Location) -> Diagnostic {
    let message = format!(
        "there are more than {HELD_LINES} lines of games from a season's first game on, so no \
         result is given from that game on"
    );
    let help = "a season is worked out as a whole; give one season at a time, or give the games \
                that are in no league first";
    Diagnostic::new(Code::TooLarge, first_too_many, message).help(help)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::engine::{Engine, Findings, Options};
    use crate::files::MemoryFiles;

    const IN_LEAGUE: &str = "league scratch\nbowling\nIda: = 150\n";
    const IN_NONE: &str = "bowling\n\n# a practice\nOtto: = 99\n";

    fn batch(text: &str) -> Batch {
        let engine = Engine::new(Arc::new(MemoryFiles::new()), Options::default());
        let mut batches = engine.open(Path::new("a.game"), text.as_bytes()).unwrap();
        batches.next().unwrap().unwrap()
    }

    /// Offers a text of one batch, whose result is its number of games.
    fn offer(held: &mut HeldBack<usize>, text: &str) -> Result<Option<usize>, Diagnostic> {
        held.offer(Attempt::new(batch(text), |batch| batch.check().games))
    }

    #[test]
    fn results_stream_until_the_first_game_of_a_league() {
        let mut held = HeldBack::new();
        assert_eq!(offer(&mut held, IN_NONE).unwrap(), Some(1));
        let lone_match = "bowling\nmatch Al v Bo\nAl: = 1\nBo: = 2\n";
        assert_eq!(offer(&mut held, lone_match).unwrap(), Some(1));
        assert_eq!(held.pass(7), Some(7));
        assert_eq!(held.lines, 0);

        assert_eq!(offer(&mut held, IN_LEAGUE).unwrap(), None);
        assert_eq!(offer(&mut held, IN_NONE).unwrap(), None);
        assert_eq!(held.pass(7), None);
    }

    /// Whether a text of one batch has to be scored again, when `work` is what is done with it.
    fn is_scored_again(text: &str, work: fn(Batch) -> Findings) -> bool {
        let mut held = HeldBack::new();
        held.offer(Attempt::new(batch(text), work)).unwrap();
        let queue = held.release(Cutoff::default()).queue;
        matches!(queue[..], [Held::Waiting { .. }])
    }

    #[test]
    fn a_batch_that_is_only_checked_is_scored_again_only_for_its_season_s_faults() {
        assert!(!is_scored_again(IN_LEAGUE, Batch::check));
        let faulty = format!("{IN_LEAGUE}match Ida v Jo\n");
        assert!(is_scored_again(&faulty, Batch::check));
        let show = |batch: Batch| batch.score(&mut |_: &Scorecard| {});
        assert!(is_scored_again(IN_LEAGUE, show));
    }

    #[test]
    fn a_lone_match_below_a_league_s_game_keeps_its_faults() {
        let text = "bowling\nleague\nIda: = 150\nbowling\nmatch Al v Al\nAl: = 1\n";
        let mut held = HeldBack::new();
        held.offer(Attempt::new(batch(text), Batch::check)).unwrap();
        let only = held.release(Cutoff::default()).queue.remove(0);
        assert_eq!(only.finish(Batch::check).faults[0].code, Code::BadMatch);
    }

    #[test]
    fn the_first_line_past_the_limit_is_refused() {
        let mut held = HeldBack::new();
        held.lines = HELD_LINES - 5;
        offer(&mut held, IN_LEAGUE).unwrap();
        offer(&mut held, IN_NONE).unwrap();
        let fault = offer(&mut held, IN_NONE).unwrap_err();
        assert_eq!(fault.code, Code::TooLarge);
        assert_eq!(fault.location.text(), "Otto: = 99");
    }
}
