//! The progress bar, which appears on a terminal once a run has taken a second.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::text::counted;

/// How long a run may take before it shows a bar.
const DELAY: Duration = Duration::from_secs(1);

/// How far a run has come through its input.
pub struct Progress {
    started: Instant,
    bytes_done: u64,
    /// The size of the input. If that is not known, a spinner stands in for the bar.
    total_bytes: Option<u64>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn start() -> Self {
        Self {
            started: Instant::now(),
            bytes_done: 0,
            total_bytes: None,
            bar: None,
        }
    }

    pub fn expect_bytes(&mut self, total: Option<u64>) {
        self.total_bytes = total.filter(|&total| total > 0);
    }

    /// Notes that `bytes` more are done, which brings the number of games to `games_so_far`.
    pub fn advance(&mut self, bytes: u64, games_so_far: usize) {
        self.bytes_done += bytes;
        if self.bar.is_none() && self.started.elapsed() > DELAY {
            self.bar = Some(self.new_bar());
        }
        if let Some(bar) = self.visible_bar() {
            bar.set_position(self.bytes_done);
            bar.set_message(counted(games_so_far, "game"));
        }
    }

    pub fn is_visible(&self) -> bool {
        self.visible_bar().is_some()
    }

    /// Takes the bar off the screen while `write` puts something else there.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.visible_bar() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    /// indicatif hides a bar unless standard error is a terminal.
    fn visible_bar(&self) -> Option<&ProgressBar> {
        self.bar.as_ref().filter(|bar| !bar.is_hidden())
    }

    fn new_bar(&self) -> ProgressBar {
        let (bar, template) = match self.total_bytes {
            Some(total) => (ProgressBar::new(total), "{bar:40} {percent:>3}%  {msg}"),
            None => (ProgressBar::no_length(), "{spinner} {bytes}  {msg}"),
        };
        match ProgressStyle::with_template(template) {
            Ok(style) => bar.with_style(style),
            Err(_) => bar,
        }
    }
}
