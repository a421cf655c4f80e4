//! One game of a document, scored on its own below the file's defaults.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::hints::{self, Hint};
use super::salvage;
use crate::ast::{Format, WrittenFile};
use crate::diagnostic::Diagnostic;
use crate::engine::{Count, Engine};
use crate::rules::TableResolver;
use crate::scorecard::Scorecard;
use crate::source::{Location, Source, lines};
use crate::syntax::GameText;
use crate::text::is_space;

/// What all the parts of a document are scored under.
pub struct Context {
    pub engine: Engine,
    pub path: PathBuf,
    pub format: Format,
    pub head: Head,
}

/// The top of a file, as far as its games depend on it.
#[derive(Default)]
pub struct Head {
    /// The defaults and the line that ends them, without which a count would be read as balls.
    pub text: String,
    lines: u32,
    /// The defaults without comment lines. While these stay the same, so do the games' scores.
    pub defaults: Vec<String>,
    /// How many faults `text` has of its own.
    faults: usize,
}

/// Its lines count from the top of the head, which it was scored below.
pub struct Part {
    pub text: String,
    pub head_lines: u32,
    pub cards: Vec<Scorecard>,
    pub faults: Vec<Diagnostic>,
    pub hints: Vec<Hint>,
    /// Some fault has a label among the defaults, which an edit there can move.
    pub points_at_head: bool,
    /// The line, from 1, of the first game, before any faulty line was left out.
    first_game: Option<usize>,
}

#[derive(Default)]
pub struct Scored {
    pub cards: Vec<Scorecard>,
    pub faults: Vec<Diagnostic>,
    count: Count,
}

impl Context {
    pub fn score(&self, text: &str) -> Scored {
        // The decoder takes this mark, and so leaves one that the editor counts as a column.
        let marked = std::io::Read::chain("\u{FEFF}".as_bytes(), text.as_bytes());
        let mut scored = Scored::default();
        // Reading from memory cannot fail.
        for batch in self
            .engine
            .open(&self.path, marked)
            .into_iter()
            .flatten()
            .flatten()
        {
            let found = batch.score(&mut |card: &Scorecard| scored.cards.push(card.clone()));
            scored.faults.extend(found.faults);
            scored.count.add(found.count);
        }
        scored
    }

    pub fn parse(&self, text: &str) -> WrittenFile {
        let source = Source::new("".into(), text.into(), 1);
        if self.format == Format::Gcg {
            GameText::Gcg(source)
        } else {
            GameText::Game(source)
        }
        .parse(&self.engine.tables_for(&self.path))
    }

    /// Whether a place is in the document, and not in a table.
    pub fn holds(&self, location: &Location) -> bool {
        location.source.name() == self.path.to_string_lossy()
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub fn resolver(&self) -> Arc<TableResolver> {
        self.engine.table_store().resolver(self.folder())
    }
}

impl Head {
    pub fn new(context: &Context, top: &Part) -> Self {
        let last = top.first_game.unwrap_or(usize::MAX);
        let mut text: String = lines(&top.text).take(last).collect();
        if !text.is_empty() && !text.ends_with(['\r', '\n']) {
            text.push('\n');
        }
        let says_something = |line: &&str| match line.strip_prefix('#') {
            Some(rest) => rest.starts_with(|c: char| c.is_ascii_digit()),
            None => !line.is_empty(),
        };
        let above = lines(&text).take(last.saturating_sub(1));
        let trimmed =
            above.map(|line| line.trim_matches(|c| is_space(c) || c == '\r' || c == '\n'));
        let defaults = trimmed.filter(says_something).map(String::from).collect();
        let (faults, lines) = (
            context.score(&text).faults.len(),
            lines(&text).count() as u32,
        );
        Self {
            text,
            lines,
            defaults,
            faults,
        }
    }
}

impl Part {
    /// All that stands above the first header, or a whole GCG file.
    pub fn top(context: &Context, text: &str) -> Self {
        let mut scored = context.score(text);
        let miscount = scored.count.finish();
        scored.faults.extend(miscount);
        Self::new(context, &Head::default(), text, scored)
    }

    pub fn game(context: &Context, text: &str) -> Self {
        let head = &context.head;
        Self::new(
            context,
            head,
            text,
            context.score(&[&head.text, text].concat()),
        )
    }

    fn new(context: &Context, head: &Head, text: &str, mut scored: Scored) -> Self {
        let first_game = scored.cards.first().map(Scorecard::line);
        salvage::recover(
            context,
            [&head.text, text],
            head.lines as usize,
            &mut scored,
        );
        let Scored {
            mut cards,
            mut faults,
            ..
        } = scored;
        cards.retain(|card| card.line() > head.lines as usize);
        faults.drain(..head.faults.min(faults.len()));
        let in_head = |location: &Location| {
            context.holds(location) && location.start().line <= head.lines as usize
        };
        let points_at_head = faults.iter().any(|fault| {
            in_head(&fault.location) || fault.others.iter().any(|label| in_head(&label.location))
        });
        let hints = cards.iter().flat_map(hints::of).collect();
        let (text, head_lines) = (text.into(), head.lines);
        Self {
            text,
            head_lines,
            cards,
            faults,
            hints,
            points_at_head,
            first_game,
        }
    }
}
