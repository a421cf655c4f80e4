//! Divides the input into jobs of about the same size, for threads to share.
//!
//! A large file is cut into batches of games, and each batch is a job. Small files go the other
//! way: several make one job, and the thread that takes it opens them too.

use std::io::{self, Read};
use std::iter::Peekable;
use std::path::{Path, PathBuf};

use super::input::Input;
use crate::engine::{Batch, Batches, Engine};
use crate::syntax::is_workbook;

/// A file of up to this many bytes is small. Small files are gathered until they have this many.
const JOB_SIZE: u64 = 64 << 10;

/// Jobs of small files grow by this much at a time up to [`JOB_SIZE`], so that even a few dozen
/// files are shared between threads.
const JOB_GROWTH: u64 = 4 << 10;

/// What opening a file costs, counted as bytes, so that a job holds only so many empty files.
const OPENING_COST: u64 = 512;

/// A share of the work.
pub enum Job {
    /// Files that are to be read whole.
    SmallFiles(Vec<Input>),
    /// Some games of a large file.
    Batch {
        batch: Batch,
        /// How many bytes of the file were read since the batch before.
        bytes: u64,
    },
    /// Follows the last batch of a large file.
    EndFile(FileEnd),
}

/// How the reading of a file ended.
pub enum FileEnd {
    Complete,
    Unreadable { path: PathBuf, error: io::Error },
}

impl FileEnd {
    pub fn unreadable(path: &Path, error: io::Error) -> Self {
        Self::Unreadable {
            path: path.into(),
            error,
        }
    }
}

/// The jobs of a run, in the order of the input.
pub struct Jobs<'a, I: Iterator> {
    engine: &'a Engine,
    inputs: Peekable<I>,
    /// The file that is being cut into batches, if there is one.
    large_file: Option<LargeFile>,
    /// How many bytes the last job of small files was meant to have.
    small_job_size: u64,
}

impl<'a, I: Iterator<Item = Input>> Jobs<'a, I> {
    pub fn new(engine: &'a Engine, inputs: I) -> Self {
        Self {
            engine,
            inputs: inputs.peekable(),
            large_file: None,
            small_job_size: 0,
        }
    }

    /// Takes the small files that come next, as many as make one job.
    fn take_small_files(&mut self) -> Vec<Input> {
        // A workbook may unpack to far more than its size.
        let is_small = |input: &Input| {
            input.size().is_some_and(|size| size <= JOB_SIZE) && !is_workbook(input.path())
        };
        let mut files = Vec::new();
        let mut bytes = 0;
        self.small_job_size = JOB_SIZE.min(self.small_job_size + JOB_GROWTH);
        while bytes < self.small_job_size
            && let Some(file) = self.inputs.next_if(is_small)
        {
            bytes += file.size().unwrap_or(0) + OPENING_COST;
            files.push(file);
        }
        files
    }

    /// The next job of a large file. The file is kept for next time, unless this job ends it.
    fn next_job_of(&mut self, mut file: LargeFile) -> Job {
        let bytes_before = file.bytes_counted;
        match file.batches.next() {
            Some(Ok(batch)) => {
                file.bytes_counted = file.batches.bytes_read();
                let bytes = file.bytes_counted - bytes_before;
                self.large_file = Some(file);
                Job::Batch { batch, bytes }
            }
            Some(Err(error)) => Job::EndFile(FileEnd::unreadable(&file.path, error)),
            None => Job::EndFile(FileEnd::Complete),
        }
    }
}

impl<I: Iterator<Item = Input>> Iterator for Jobs<'_, I> {
    type Item = Job;

    fn next(&mut self) -> Option<Job> {
        if let Some(file) = self.large_file.take() {
            return Some(self.next_job_of(file));
        }
        let small_files = self.take_small_files();
        if !small_files.is_empty() {
            return Some(Job::SmallFiles(small_files));
        }
        let input = self.inputs.next()?;
        Some(match LargeFile::open(self.engine, &input) {
            Ok(file) => self.next_job_of(file),
            Err(error) => Job::EndFile(FileEnd::unreadable(input.path(), error)),
        })
    }
}

/// An open file that is too large for one job, or a pipe, whose size nobody knows.
struct LargeFile {
    path: PathBuf,
    batches: Batches<Box<dyn Read + Send>>,
    /// How many of its bytes the jobs so far account for.
    bytes_counted: u64,
}

impl LargeFile {
    fn open(engine: &Engine, input: &Input) -> io::Result<Self> {
        Ok(Self {
            path: input.path().into(),
            batches: engine.open(input.path(), input.open()?)?,
            bytes_counted: 0,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::Options;
    use crate::files::MemoryFiles;

    #[test]
    fn many_small_files_make_jobs_that_grow() {
        let engine = Engine::new(Arc::new(MemoryFiles::new()), Options::default());
        let files = (0..150).map(|number| Input::File {
            path: format!("{number}.game").into(),
            size: 512,
        });
        let mut files_in_each_job = Vec::new();
        for job in Jobs::new(&engine, files) {
            if let Job::SmallFiles(files) = job {
                files_in_each_job.push(files.len());
            }
        }
        assert_eq!(files_in_each_job, [4, 8, 12, 16, 20, 24, 28, 32, 6]);
    }
}
