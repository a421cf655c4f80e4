//! The loop over the batches of one or more files, which make one run and so share their seasons.

use std::io::{self, Read};
use std::path::Path;

use super::diagnostic::Diagnostic;
use crate::diagnostic::{Diagnostic as Fault, Reported};
use crate::engine::{Attempt, Batch, Count, Engine, Findings, HeldBack};
use crate::files::Files;
use crate::season::{self, Cutoff};

/// Does some work on each batch of the files that it reads. A batch with a league's games is
/// worked on twice, so the work must have no effect but its result.
pub(crate) struct Run<'a, T, W> {
    engine: &'a Engine,
    work: W,
    held: HeldBack<Event<T>>,
    events: Vec<Event<T>>,
    /// Why the run has ended early, if it has.
    refusal: Option<Fault>,
}

enum Event<T> {
    Scored(T, Findings),
    FileEnded,
}

/// All that a run has found.
pub(crate) struct Finished<T> {
    /// What the work made of each batch, in the order of the input.
    pub results: Vec<T>,
    /// A fault in a table is given once, however many games use the table.
    pub diagnostics: Vec<Diagnostic>,
    pub outcome: season::Outcome,
}

impl<'a, T, W: Fn(Batch) -> (T, Findings)> Run<'a, T, W> {
    pub fn new(engine: &'a Engine, work: W) -> Self {
        Self {
            engine,
            work,
            held: HeldBack::new(),
            events: Vec::new(),
            refusal: None,
        }
    }

    /// A whole run over one file, whose bytes are given.
    pub fn over_bytes(engine: &'a Engine, name: &str, bytes: &[u8], work: W) -> Finished<T> {
        let mut run = Self::new(engine, work);
        // Reading from memory cannot fail.
        let _ = run.read(Path::new(name), bytes);
        run.finish()
    }

    /// A whole run over several files.
    pub fn over_files(
        engine: &'a Engine,
        files: &dyn Files,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        work: W,
    ) -> io::Result<Finished<T>> {
        let mut run = Self::new(engine, work);
        for path in paths {
            let path = path.as_ref();
            run.read(path, files.open(path)?)?;
        }
        Ok(run.finish())
    }

    /// Adds a file to the run.
    pub fn read(&mut self, path: &Path, reader: impl Read) -> io::Result<()> {
        let mut batches = self.engine.open(path, reader)?;
        while self.refusal.is_none()
            && let Some(batch) = batches.next()
        {
            let attempt = Attempt::new(batch?, |batch| score(batch, &self.work));
            match self.held.offer(attempt) {
                Ok(event) => self.events.extend(event),
                Err(fault) => self.refusal = Some(fault),
            }
        }
        self.events.extend(self.held.pass(Event::FileEnded));
        Ok(())
    }

    /// Works out the seasons, and completes the batches that waited for them.
    pub fn finish(mut self) -> Finished<T> {
        let mut outcome = season::Outcome::default();
        if self.refusal.is_none() {
            let released = self.held.release(Cutoff::default());
            outcome = released.outcome;
            for held in released.queue {
                let event = held.finish(|batch| score(batch, &self.work));
                self.events.push(event);
            }
        }

        let mut results = Vec::new();
        let mut faults = Vec::new();
        let mut count = Count::default();
        for event in self.events {
            match event {
                Event::Scored(result, findings) => {
                    results.push(result);
                    faults.extend(findings.faults);
                    count.add(findings.count);
                }
                Event::FileEnded => faults.extend(count.finish()),
            }
        }
        faults.extend(self.refusal);
        let mut reported = Reported::default();
        faults.retain(|fault| reported.is_new(fault));
        Finished {
            results,
            diagnostics: Diagnostic::wrap_all(faults),
            outcome,
        }
    }
}

fn score<T>(batch: Batch, work: &impl Fn(Batch) -> (T, Findings)) -> Event<T> {
    let (result, findings) = work(batch);
    Event::Scored(result, findings)
}
