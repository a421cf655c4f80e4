//! Finds the MATLAB text of the Scrabble puzzle, pasted as it stands: `board = [ ...` and the rest.
//!
//! Nearly every line of it has a fault, and none of those says what to do. So the lines are joined
//! into one, whose fault shows how a puzzle is written.

use super::{Reader, Rule, first_pair};
use crate::syntax::line::{Item, Line, Role};

const PUZZLE: &str = "\
scrabble puzzle
players 2
board {
  'cat '
  '  o '
}
multipliers {
  'D   '
  '  t '
}
order {
  [1,1; 1,3]
  [1,3; 2,3]
}";

impl Reader<'_> {
    pub(super) fn find_matlab_text(&mut self) {
        if !self.lines.iter().any(|line| self.is_puzzle_input(line)) {
            return;
        }
        let mut run = Vec::new();
        let mut is_in_block = false;
        for line in std::mem::take(&mut self.lines) {
            match &line.item {
                Item::Open(start, _) => is_in_block = !start.opening.is_whole_block,
                Item::Close(_) | Item::Header(..) => is_in_block = false,
                _ => {}
            }
            if !is_in_block && self.may_be_matlab(&line) {
                run.push(line);
            } else {
                self.keep_run(&mut run);
                self.lines.push(line);
            }
        }
        self.keep_run(&mut run);
    }

    /// Moves a run of lines that may be MATLAB to the lines read, as one if it gives an input.
    fn keep_run(&mut self, run: &mut Vec<Line>) {
        let input = run.iter().find(|line| self.is_puzzle_input(line));
        let (Some(input), Some(first), Some(last)) = (input, run.first(), run.last()) else {
            self.lines.append(run);
            return;
        };
        let fault = self
            .bad_line(
                input.span,
                "this is the puzzle's MATLAB text, and not a game",
            )
            .detail(PUZZLE)
            .help(
                "start with `scrabble puzzle`, and put each input in a block as above; the quoted \
                 rows and the `order(1) = ...` lines can be pasted into their blocks",
            );
        let mut joined = Line::unread(first.span.to(last.span), Role::Entry, fault);
        joined.comment = last.comment;
        self.lines.push(joined);
        run.clear();
    }

    /// Whether the line gives the board, the multipliers or the order in MATLAB, and has a fault.
    fn is_puzzle_input(&self, line: &Line) -> bool {
        matches!(line.item, Item::Unread(Role::Entry | Role::Setting, _))
            && first_pair(Rule::matlab_input, self.source.slice(line.span)).is_some()
    }

    fn may_be_matlab(&self, line: &Line) -> bool {
        let is_loose = matches!(
            line.item,
            Item::Entry(_) | Item::Unread(Role::Entry | Role::Setting, _)
        );
        is_loose && first_pair(Rule::matlab_line, self.source.slice(line.span)).is_some()
    }
}
