//! The edits that add a ball to a line and take one back.
//!
//! Both write the line's balls afresh and bring its written totals up to date. The name, the spaces
//! after it and the comment stay as they are.

use super::{Bowler, Keypad};
use crate::ast::{Balls, BowlerGame, Entry};
use crate::editor::position::Edit;
use crate::interpret::bowling::{Flag, Key, NextBall, Spelling, keys, spell};
use crate::scorecard::bowling::Ball;
use crate::source::Span;

/// A ball that has been written down.
pub struct Bowled {
    pub edit: Edit,
    /// Whether the same bowler has another ball in this frame.
    pub is_still_up: bool,
}

impl Keypad<'_> {
    /// The keys of the game's table, whether or not they are legal now.
    pub fn keys(&self) -> Result<Vec<Key>, String> {
        let too_many = "This table's pins make too many counts for a keypad, so type its balls.";
        keys(self.table).ok_or_else(|| too_many.into())
    }

    /// Adds the ball whose key has this label to a bowler's line.
    pub fn bowl(&self, bowler: &Bowler, label: &str, flag: Option<Flag>) -> Result<Bowled, String> {
        let name = &bowler.name;
        if bowler.line.is_err() {
            return Err("This line must be mended in the text first.".into());
        }
        let next = self.next_ball(bowler);
        let next = next.ok_or_else(|| format!("{name} has finished this game."))?;
        let key = self.keys()?.into_iter().find(|key| key.label == label);
        let Some(ball) = key.and_then(|key| next.bowl(&key, flag)) else {
            return Err(match flag {
                Some(Flag::Split) => format!("{label} cannot leave {name} a split now."),
                Some(Flag::Foul) | None => format!("{name} cannot bowl {label} now."),
            });
        };
        let balls = [bowler.balls(), &[ball]].concat();
        let after = NextBall::after(self.table, &balls);
        Ok(Bowled {
            edit: self.rewrite(bowler, &balls)?,
            is_still_up: after.is_some_and(|after| after.frame() == next.frame()),
        })
    }

    /// The last ball of a bowler's line, as it is typed.
    pub fn last_ball(&self, bowler: &Bowler) -> Option<String> {
        Some(bowler.balls().last()?.typed(self.table))
    }

    /// Takes the last ball off a bowler's line.
    pub fn take_back(&self, bowler: &Bowler) -> Result<Edit, String> {
        match bowler.balls().split_last() {
            Some((_, earlier)) => self.rewrite(bowler, earlier),
            None => Err(format!("{} has no ball to take back.", bowler.name)),
        }
    }

    fn rewrite(&self, bowler: &Bowler, balls: &[Ball]) -> Result<Edit, String> {
        let unwritable = || "This table's marks give no way to write that ball here.".to_owned();
        let node = &self.game().body.entries[bowler.entry_index];
        let Some(Entry::Balls(entry)) = node.value() else {
            return Err(unwritable());
        };
        let mut start = match &entry.balls {
            Balls::Typed(written) => written.span.start(),
            Balls::None | Balls::Absent | Balls::Cells(_) => node.span.end(),
        };
        let mut text = String::new();
        if balls.is_empty() {
            let label = self.tree.source.slice(Span::new(node.span.start(), start));
            start = node.span.start() + label.trim_end().len();
        } else {
            if start == node.span.end() {
                text.push(' ');
            }
            let spelling = spell(balls, self.table).ok_or_else(unwritable)?;
            text += &with_totals(spelling, entry);
        }
        Ok(self.section.edit(Span::new(start, node.span.end()), text))
    }
}

/// The balls, with the kind of total that the entry has.
fn with_totals(Spelling { text, line }: Spelling, entry: &BowlerGame) -> String {
    if !entry.running.is_empty() {
        let totals = line.frames.iter().map(|frame| frame.total.to_string());
        format!("{text} = {}", totals.collect::<Vec<_>>().join(" "))
    } else if entry.total.is_some() {
        format!("{text} = {}", line.total)
    } else {
        text
    }
}
