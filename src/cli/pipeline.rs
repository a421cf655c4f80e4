//! Scores the input on several threads, and hands the results on in the order of the input.
//!
//! The calling thread cuts the input into [`Job`]s. Worker threads turn each job into [`Event`]s,
//! and the calling thread prints those. Only a few jobs are under way at a time, so memory stays
//! flat however long the input is, and the output is the same for any number of threads. From a
//! league's first game on, events are held back until the input ends and the seasons are known.

use std::io;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;

use pariter::ParallelMapBuilder;

use super::console::Console;
use super::input::{self, GAME_FORMATS, Input};
use super::jobs::{FileEnd, Job, Jobs};
use super::settings_files::SettingsFiles;
use super::{Outcome, Stop};
use crate::engine::{Attempt, Batch, Count, Engine, Findings, HeldBack};
use crate::season::{self, Cutoff};

/// Only a very long game makes a batch of more bytes than this.
const HUGE_BATCH: usize = 512 << 10;

/// Held while a huge batch is scored. Scoring them one at a time bounds the memory that they take.
static HUGE_BATCH_LOCK: Mutex<()> = Mutex::new(());

/// How many jobs may be under way beyond one a thread, so that no thread has to wait for work.
const SPARE_JOBS: usize = 2;

/// A run of one command over its input.
pub struct Pipeline<'a> {
    /// The PATHs of the command line.
    pub paths: &'a [PathBuf],
    pub engine: Engine,
    /// How many threads may score games.
    pub jobs: usize,
}

/// What a worker has to tell the calling thread.
enum Progress<T> {
    Attempted {
        attempt: Attempt<Event<T>>,
        /// How far the batch moves the progress bar.
        bytes: u64,
    },
    FileEnded(FileEnd),
}

/// What the command and the console are told, in the order of the input.
enum Event<T> {
    Scored {
        /// What the command made of the batch.
        result: T,
        findings: Findings,
    },
    FileEnded(FileEnd),
}

impl Pipeline<'_> {
    /// Calls `work` on each batch, on any thread, and `done` on what that gives, in order.
    /// Diagnostics and unreadable paths go to the console.
    ///
    /// A batch with a league's games is worked on twice, so `work` must have no effect but its result.
    pub fn run<T: Send>(
        &self,
        console: &mut Console,
        work: impl Fn(Batch) -> (T, Findings) + Sync,
        done: impl FnMut(T, &mut Console) -> Outcome,
    ) -> Outcome {
        self.run_seasons(console, Cutoff::default(), work, done)?;
        Ok(())
    }

    /// Reports the faults in the input and makes nothing of its games, except their seasons.
    pub fn check(&self, console: &mut Console, cutoff: Cutoff) -> Result<season::Outcome, Stop> {
        let work = |batch: Batch| ((), batch.check());
        self.run_seasons(console, cutoff, work, |(), _| Ok(()))
    }

    /// Does the same as [`Self::run`], and gives the seasons as they stand at the cutoff.
    pub fn run_seasons<T: Send>(
        &self,
        console: &mut Console,
        cutoff: Cutoff,
        work: impl Fn(Batch) -> (T, Findings) + Sync,
        done: impl FnMut(T, &mut Console) -> Outcome,
    ) -> Result<season::Outcome, Stop> {
        let inputs = input::inputs(self.paths, &GAME_FORMATS)?;
        console.expect_bytes(input::total_size(self.paths));
        let mut delivery = Delivery {
            console,
            done,
            games_in_file: Count::default(),
            settings_files: SettingsFiles::default(),
        };
        let mut held = HeldBack::new();
        map_in_order(
            Jobs::new(&self.engine, inputs),
            self.jobs,
            |job| self.do_job(job, &work),
            |steps| {
                let mut steps = steps.into_iter();
                steps.try_for_each(|step| delivery.hold_or_deliver(step, &mut held))
            },
        )?;

        let released = held.release(cutoff);
        map_in_order(
            released.queue.into_iter(),
            self.jobs,
            |held| held.finish(|batch| score(batch, &work)),
            |event| delivery.deliver(event),
        )?;
        let settings_files = delivery.settings_files;
        settings_files.report_unused(&self.engine, console)?;
        if console.paths() == 0 {
            console.remark(input::nothing_found(self.paths))?;
        }
        console.summarise()?;
        Ok(released.outcome)
    }

    fn do_job<T>(&self, job: Job, work: &impl Fn(Batch) -> (T, Findings)) -> Vec<Progress<T>> {
        match job {
            Job::Batch { batch, bytes } => vec![attempt(batch, bytes, work)],
            Job::EndFile(end) => vec![Progress::FileEnded(end)],
            Job::SmallFiles(files) => {
                let mut steps = Vec::with_capacity(2 * files.len());
                for file in &files {
                    let end = match self.score_file(file, work, &mut steps) {
                        Ok(()) => FileEnd::Complete,
                        Err(error) => FileEnd::unreadable(file.path(), error),
                    };
                    steps.push(Progress::FileEnded(end));
                }
                steps
            }
        }
    }

    /// Reads a whole file, and adds a step for each of its batches.
    fn score_file<T>(
        &self,
        file: &Input,
        work: &impl Fn(Batch) -> (T, Findings),
        steps: &mut Vec<Progress<T>>,
    ) -> io::Result<()> {
        // The first batch counts for the whole of so small a file.
        let mut bytes = file.size().unwrap_or(0);
        for batch in self.engine.open(file.path(), file.open()?)? {
            steps.push(attempt(batch?, bytes, work));
            bytes = 0;
        }
        Ok(())
    }
}

fn attempt<T>(batch: Batch, bytes: u64, work: &impl Fn(Batch) -> (T, Findings)) -> Progress<T> {
    let attempt = Attempt::new(batch, |batch| score(batch, work));
    Progress::Attempted { attempt, bytes }
}

fn score<T>(batch: Batch, work: &impl Fn(Batch) -> (T, Findings)) -> Event<T> {
    let is_huge = batch.source().text().len() > HUGE_BATCH;
    let _guard = is_huge.then(|| HUGE_BATCH_LOCK.lock());
    let (result, findings) = work(batch);
    Event::Scored { result, findings }
}

/// Passes events on to the command and the console.
struct Delivery<'a, D> {
    console: &'a mut Console,
    done: D,
    games_in_file: Count,
    settings_files: SettingsFiles,
}

impl<D> Delivery<'_, D> {
    fn hold_or_deliver<T>(&mut self, step: Progress<T>, held: &mut HeldBack<Event<T>>) -> Outcome
    where
        D: FnMut(T, &mut Console) -> Outcome,
    {
        let offered = match step {
            Progress::Attempted { attempt, bytes } => {
                self.console.advance(0, bytes);
                held.offer(attempt)
            }
            Progress::FileEnded(end) => Ok(held.pass(Event::FileEnded(end))),
        };
        match offered {
            Ok(Some(event)) => self.deliver(event),
            Ok(None) => Ok(()),
            Err(too_large) => {
                self.console.report([too_large])?;
                Err(Stop::Reported)
            }
        }
    }

    fn deliver<T>(&mut self, event: Event<T>) -> Outcome
    where
        D: FnMut(T, &mut Console) -> Outcome,
    {
        match event {
            Event::Scored { result, findings } => {
                (self.done)(result, self.console)?;
                self.settings_files.add_batch(&findings);
                self.games_in_file.add(findings.count);
                self.console.advance(findings.games, 0);
                self.console.report(findings.faults)?;
            }
            Event::FileEnded(FileEnd::Complete) => {
                self.console.report(self.games_in_file.finish())?;
                self.settings_files.end_file();
                self.console.end_file();
            }
            Event::FileEnded(FileEnd::Unreadable { path, error }) => {
                // The games of half a file cannot be held against the number that it announces.
                self.games_in_file = Count::default();
                self.settings_files.abandon_file();
                self.console.cannot("read", &path, &error)?;
            }
        }
        Ok(())
    }
}

/// Calls `work` on each job, on up to `threads` threads, and `done` on the results in order.
/// Once `done` fails, no more jobs are taken.
fn map_in_order<J: Send, R: Send>(
    mut jobs: impl Iterator<Item = J>,
    threads: usize,
    work: impl Fn(J) -> R + Sync,
    mut done: impl FnMut(R) -> Outcome,
) -> Outcome {
    // One small file is over sooner than a thread could start, so the first job is done here.
    let Some(first) = jobs.next() else {
        return Ok(());
    };
    done(work(first))?;
    let mut jobs = jobs.peekable();
    if threads == 1 || jobs.peek().is_none() {
        return jobs.map(work).try_for_each(done);
    }
    try_starting(threads).map_err(|error| {
        Stop::Failed(format!(
            "cannot start a thread ({error}); try a lower --jobs"
        ))
    })?;
    thread::scope(|scope| {
        ParallelMapBuilder::new(jobs)
            .threads(threads)
            .buffer_size(threads + SPARE_JOBS)
            .with_scoped(scope, &work)
            .try_for_each(done)
    })
}

/// Checks that the system allows so many threads at once, since pariter panics if it is refused one.
fn try_starting(threads: usize) -> io::Result<()> {
    let gate = Mutex::new(());
    thread::scope(|scope| {
        // Each thread waits at the gate, so that all of them are alive together.
        let closed = gate.lock();
        let mut started = Vec::new();
        for _ in 0..threads {
            started.push(thread::Builder::new().spawn_scoped(scope, || drop(gate.lock()))?);
        }
        drop(closed);
        for handle in started {
            let _ = handle.join();
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// For each job, whether it was done on the calling thread.
    fn done_by_caller(jobs: usize, threads: usize) -> Vec<bool> {
        let caller = thread::current().id();
        let mut answers = Vec::new();
        let work = |_| thread::current().id() == caller;
        let done = |answer| {
            answers.push(answer);
            Ok(())
        };
        map_in_order(0..jobs, threads, work, done).unwrap();
        answers
    }

    #[test]
    fn threads_are_only_used_where_they_can_help() {
        assert_eq!(done_by_caller(3, 1), [true, true, true]);
        assert_eq!(done_by_caller(1, 4), [true]);
        assert_eq!(done_by_caller(3, 4), [true, false, false]);
    }

    #[test]
    fn results_come_in_order_and_reading_stays_just_ahead_of_them() {
        let threads = 4;
        let jobs_taken = Cell::new(0);
        let jobs = (0..1000).inspect(|_| jobs_taken.set(jobs_taken.get() + 1));
        let mut results = 0;
        let done = |result: usize| {
            assert_eq!(result, results);
            results += 1;
            assert!(jobs_taken.get() <= results + threads + SPARE_JOBS);
            if results == 100 {
                return Err(Stop::Failed("enough".into()));
            }
            Ok(())
        };
        assert!(map_in_order(jobs, threads, |job| job, done).is_err());
        assert!(jobs_taken.get() <= 100 + threads + SPARE_JOBS);
    }
}
