//! Headers, such as `bowling candlepin "Friday night"`.

use super::keywords::usage;
use super::{Pair, Reader, Rule};
use crate::ast::{Format, GameKind, Header};
use crate::syntax::line::{Item, Line};

impl Reader<'_> {
    /// Reads a header, below which lines are read as those of its game.
    pub(super) fn header(&mut self, pair: Pair) -> Line {
        self.abandon_block();
        self.changed_marks.start_game();
        let span = self.span(&pair);
        let mut header = Header {
            game: GameKind::Bowling,
            table: None,
            title: None,
            format: Format::Game,
        };
        let mut fault = None;
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::keyword => {
                    header.game = GameKind::named(part.as_str()).unwrap_or(header.game)
                }
                Rule::table => header.table = Some(self.text(&part)),
                Rule::title => header.title = Some(self.text(&part)),
                _ => {
                    let usage = usage(header.game.name());
                    let help = format!("{usage}; a title stands last, in quotes");
                    fault = Some(self.unexpected(&part, "a header").help(help));
                }
            }
        }
        self.game = header.game;
        self.is_below_header = true;
        self.team = None;
        self.table = header.table.clone();
        Line::new(span, Item::Header(Box::new(header), fault))
    }
}
