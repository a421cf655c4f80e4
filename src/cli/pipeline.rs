//! Scores the input on several threads, and hands the results on in the order of the input.
//!
//! The calling thread cuts the input into [`Job`]s. Worker threads turn each job into [`Event`]s,
//! and the calling thread prints those. Only a few jobs are under way at a time, so memory stays
//! flat however long the input is, and the output is the same for any number of threads.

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
use crate::engine::{Batch, Count, Engine, Findings};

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
enum Event<T> {
    Scored {
        /// What the command made of the batch.
        result: T,
        findings: Findings,
        /// How far the batch moves the progress bar.
        bytes: u64,
    },
    FileEnded(FileEnd),
}

impl Pipeline<'_> {
    /// Calls `work` on each batch, on any thread, and `done` on what that gives, in order.
    /// Diagnostics and unreadable paths go to the console.
    pub fn run<T: Send>(
        &self,
        console: &mut Console,
        work: impl Fn(Batch) -> (T, Findings) + Sync,
        mut done: impl FnMut(T, &mut Console) -> Outcome,
    ) -> Outcome {
        let inputs = input::inputs(self.paths, &GAME_FORMATS)?;
        console.expect_bytes(input::total_size(self.paths));
        let mut games_in_file = Count::default();
        let mut settings_files = SettingsFiles::default();
        map_in_order(
            Jobs::new(&self.engine, inputs),
            self.jobs,
            |job| self.do_job(job, &work),
            |events| {
                for event in events {
                    deliver(
                        event,
                        &mut games_in_file,
                        &mut settings_files,
                        console,
                        &mut done,
                    )?;
                }
                Ok(())
            },
        )?;
        settings_files.report_unused(&self.engine, console)?;
        Ok(console.summarise()?)
    }

    fn do_job<T>(&self, job: Job, work: &impl Fn(Batch) -> (T, Findings)) -> Vec<Event<T>> {
        match job {
            Job::Batch { batch, bytes } => vec![score(batch, bytes, work)],
            Job::EndFile(end) => vec![Event::FileEnded(end)],
            Job::SmallFiles(files) => {
                let mut events = Vec::with_capacity(2 * files.len());
                for file in &files {
                    let end = match self.score_file(file, work, &mut events) {
                        Ok(()) => FileEnd::Complete,
                        Err(error) => FileEnd::unreadable(file.path(), error),
                    };
                    events.push(Event::FileEnded(end));
                }
                events
            }
        }
    }

    /// Reads a whole file, and adds an event for each of its batches.
    fn score_file<T>(
        &self,
        file: &Input,
        work: &impl Fn(Batch) -> (T, Findings),
        events: &mut Vec<Event<T>>,
    ) -> io::Result<()> {
        // The first batch counts for the whole of so small a file.
        let mut bytes = file.size().unwrap_or(0);
        for batch in self.engine.open(file.path(), file.open()?)? {
            events.push(score(batch?, bytes, work));
            bytes = 0;
        }
        Ok(())
    }
}

fn score<T>(batch: Batch, bytes: u64, work: &impl Fn(Batch) -> (T, Findings)) -> Event<T> {
    let is_huge = batch.source().text().len() > HUGE_BATCH;
    let _guard = is_huge.then(|| HUGE_BATCH_LOCK.lock());
    let (result, findings) = work(batch);
    Event::Scored {
        result,
        findings,
        bytes,
    }
}

/// Passes an event on to the command and the console.
fn deliver<T>(
    event: Event<T>,
    games_in_file: &mut Count,
    settings_files: &mut SettingsFiles,
    console: &mut Console,
    done: &mut impl FnMut(T, &mut Console) -> Outcome,
) -> Outcome {
    match event {
        Event::Scored {
            result,
            findings,
            bytes,
        } => {
            done(result, console)?;
            settings_files.add_batch(&findings);
            games_in_file.add(findings.count);
            console.advance(findings.games, bytes);
            console.report(findings.faults)?;
        }
        Event::FileEnded(FileEnd::Complete) => {
            console.report(games_in_file.finish())?;
            settings_files.end_file();
            console.end_file();
        }
        Event::FileEnded(FileEnd::Unreadable { path, error }) => {
            // The games of half a file cannot be held against the number that it announces.
            *games_in_file = Count::default();
            settings_files.abandon_file();
            console.cannot("read", &path, &error)?;
        }
    }
    Ok(())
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
