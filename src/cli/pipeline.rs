//! Streams the input through worker threads, and hands their results on in input order.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};

use super::Outcome;
use super::console::Console;
use super::input::{GAME_FORMATS, Input, inputs};
use crate::engine::{Batch, Batches, Count, Engine, Findings};

/// Files up to this size go to a worker whole, and as many together as make this size.
const SMALL: u64 = 64 << 10;
/// What opening a file costs, counted as bytes.
const OPENING: u64 = 512;

/// Only a very long game makes a batch this large. One such is scored at a time, to bound memory.
const HEAVY: usize = 512 << 10;
static HEAVY_TURN: Mutex<()> = Mutex::new(());

enum Job {
    Files(Vec<Input>),
    /// A batch of a large file, and how many more bytes of it have been read.
    Batch(Batch, u64),
    End(Option<(PathBuf, io::Error)>),
}

enum Event<T> {
    Batch(T, Findings, u64),
    /// A file has ended, perhaps because it could not be read.
    End(Option<(PathBuf, io::Error)>),
}

pub struct Pipeline<'a> {
    pub paths: &'a [PathBuf],
    pub engine: Engine,
    pub jobs: usize,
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
        let inputs = inputs(self.paths, &GAME_FORMATS)?.peekable();
        let jobs = Jobs {
            engine: &self.engine,
            inputs,
            open: None,
        };
        console.expect_bytes(
            self.paths
                .iter()
                .map(|path| {
                    path.metadata()
                        .ok()
                        .filter(|found| found.is_file())
                        .map(|found| found.len())
                })
                .sum(),
        );
        let mut count = Count::default();
        in_order(
            jobs,
            self.jobs,
            |job| self.work(job, &work),
            |events| {
                for event in events {
                    match event {
                        Event::Batch(result, found, bytes) => {
                            done(result, console)?;
                            count.add(found.count);
                            console.advance(found.games, bytes);
                            console.report(found.faults)?;
                        }
                        Event::End(None) => {
                            console.report(count.finish())?;
                            console.end_file();
                        }
                        Event::End(Some((path, error))) => {
                            count = Count::default();
                            console.cannot("read", &path, &error)?;
                        }
                    }
                }
                Ok(())
            },
        )?;
        Ok(console.summarise()?)
    }

    fn work<T>(&self, job: Job, work: impl Fn(Batch) -> (T, Findings)) -> Vec<Event<T>> {
        let event = |batch: Batch, bytes| {
            let _turn = (batch.source().text().len() > HEAVY).then(|| HEAVY_TURN.lock());
            let (result, found) = work(batch);
            Event::Batch(result, found, bytes)
        };
        let files = match job {
            Job::Batch(batch, bytes) => return vec![event(batch, bytes)],
            Job::End(failure) => return vec![Event::End(failure)],
            Job::Files(files) => files,
        };
        let mut events = Vec::with_capacity(2 * files.len());
        for file in files {
            let mut bytes = file.size().unwrap_or(0);
            let read = file
                .open()
                .and_then(|reader| self.engine.open(file.path(), reader))
                .and_then(|mut batches| {
                    batches.try_for_each(|batch| {
                        batch.map(|batch| events.push(event(batch, std::mem::take(&mut bytes))))
                    })
                });
            events.push(Event::End(
                read.err().map(|error| (file.path().into(), error)),
            ));
        }
        events
    }
}

struct Jobs<'a, I: Iterator> {
    engine: &'a Engine,
    inputs: std::iter::Peekable<I>,
    open: Option<Open>,
}

/// The large file that is being cut into batches.
struct Open {
    path: PathBuf,
    batches: Batches<Box<dyn Read + Send>>,
    bytes_given: u64,
}

impl<I: Iterator<Item = Input>> Iterator for Jobs<'_, I> {
    type Item = Job;

    fn next(&mut self) -> Option<Job> {
        if let Some(open) = &mut self.open {
            let failure = match open.batches.next() {
                Some(Ok(batch)) => {
                    let before =
                        std::mem::replace(&mut open.bytes_given, open.batches.bytes_read());
                    return Some(Job::Batch(batch, open.bytes_given - before));
                }
                Some(Err(error)) => Some((open.path.clone(), error)),
                None => None,
            };
            self.open = None;
            return Some(Job::End(failure));
        }
        let (mut files, mut bytes) = (Vec::new(), 0);
        while let Some(file) = self
            .inputs
            .next_if(|input| bytes < SMALL && input.size().is_some_and(|size| size <= SMALL))
        {
            bytes += file.size().unwrap_or(0) + OPENING;
            files.push(file);
        }
        if !files.is_empty() {
            return Some(Job::Files(files));
        }
        let input = self.inputs.next()?;
        match input
            .open()
            .and_then(|reader| self.engine.open(input.path(), reader))
        {
            Ok(batches) => {
                self.open = Some(Open {
                    path: input.path().into(),
                    batches,
                    bytes_given: 0,
                })
            }
            Err(error) => return Some(Job::End(Some((input.path().into(), error)))),
        }
        self.next()
    }
}

/// A parallel map whose results arrive in order, with only a few of them in memory at a time.
fn in_order<J: Send, R: Send>(
    mut jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    work: impl Fn(J) -> R + Sync,
    mut done: impl FnMut(R) -> Outcome,
) -> Outcome {
    // One small file is over sooner than a thread could start.
    let Some(first) = jobs.next() else {
        return Ok(());
    };
    done(work(first))?;
    let mut jobs = jobs.peekable();
    if threads == 1 || jobs.peek().is_none() {
        return jobs.try_for_each(|job| done(work(job)));
    }
    let (tickets, queue) = mpsc::sync_channel::<Receiver<R>>(threads + 2);
    let jobs = Mutex::new(jobs);
    std::thread::scope(|scope| {
        for _ in 0..threads {
            let (tickets, jobs, work) = (tickets.clone(), &jobs, &work);
            let worker = move || {
                loop {
                    // The ticket is queued under the lock, which is what keeps the order.
                    let mut jobs = jobs.lock().unwrap_or_else(PoisonError::into_inner);
                    let (result, ticket) = mpsc::sync_channel(1);
                    let Some(job) = jobs.next().filter(|_| tickets.send(ticket).is_ok()) else {
                        return;
                    };
                    drop(jobs);
                    let _ = result.send(work(job));
                }
            };
            let started = std::thread::Builder::new().spawn_scoped(scope, worker);
            started.map_err(|error| {
                super::Stop::Failed(format!(
                    "cannot start a thread ({error}); try a lower --jobs"
                ))
            })?;
        }
        drop(tickets);
        // Leaving early drops the queue, which stops the workers.
        queue
            .into_iter()
            .filter_map(|ticket| ticket.recv().ok())
            .try_for_each(&mut done)
    })
}
