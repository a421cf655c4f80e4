//! Takes in the blocks of a game or of a file's defaults, and the `league` lines that may open one.

use std::sync::Arc;

use super::{Gatherer, Validity};
use crate::ast::{Block, BlockKind, Opening, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::league::LeagueSetting;
use crate::engine::table_blocks::BlockReader;
use crate::limits::TABLE_BLOCKS;
use crate::rules::{Kind, Step};
use crate::source::Span;
use crate::text::words;

impl Gatherer<'_> {
    pub(super) fn add_block(&mut self, block: &Block) {
        if block.frame_faults().next().is_some() {
            self.settings.validity.settings_valid = false;
        }
        let Some(opening) = block.opening.value() else {
            self.settings.validity = Validity::UNUSABLE;
            return;
        };
        let checked = if opening.kind.changes_table() {
            self.add_change(block, opening)
        } else {
            self.add_record_block(opening)
        };
        if let Err(fault) = checked {
            self.settings.validity = Validity::UNUSABLE;
            self.faults.push(fault);
        }
    }

    /// Takes in a `board`, `multipliers` or `order` block, whose rows are the interpreter's to read.
    fn add_record_block(&mut self, opening: &Opening) -> Result<(), Diagnostic> {
        self.placement.check_block(opening)?;
        let Some(table) = &opening.table else {
            return Ok(());
        };
        self.name_table(Kind::Multipliers, table);
        self.placement.check_once("multipliers", opening.keyword)
    }

    /// Takes in a `letters`, `rules` or `league` block.
    fn add_change(&mut self, block: &Block, opening: &Opening) -> Result<(), Diagnostic> {
        let kind = self.placement.check_change(opening, block.play_start)?;
        if !self.has_room_for_change(opening)? {
            return Ok(());
        }
        let reader = BlockReader {
            source: self.source,
            folder: self.tables.folder(),
            are_defaults: self.placement.is_above_games(),
        };
        let change = Arc::new(reader.read(block, kind, &mut self.faults));
        let table = opening.table.as_ref();
        if kind == Kind::League {
            self.placement.check_league_block(opening)?;
            let league = self.league(opening.keyword, table, opening.title.as_ref());
            league.changes.push(change);
            return Ok(());
        }
        if let Some(table) = table {
            self.name_table(kind, table);
        }
        self.settings.steps.push(Step::Change(change));
        Ok(())
    }

    /// Puts the scope in the league that a line names. With neither a table nor a title, that is the
    /// league which it is in already, if there is one.
    pub(super) fn league(
        &mut self,
        keyword: Span,
        table: Option<&Text>,
        title: Option<&Text>,
    ) -> &mut LeagueSetting {
        let named = LeagueSetting {
            location: self.source.at(keyword),
            table: table.map(|table| self.reference(table)),
            title: title
                .map(|title| self.shared(title))
                .filter(|title| !title.trim().is_empty()),
            is_default: self.placement.is_above_games(),
            changes: Vec::new(),
        };
        if table.is_some() || title.is_some() {
            self.settings.league = None;
        }
        Arc::make_mut(self.settings.league.get_or_insert_with(|| Arc::new(named)))
    }

    /// A `league` line that cannot be read costs its games their results. They are still in some
    /// league, so that each `absent` below it is not reported too.
    pub(super) fn add_unreadable_league(&mut self, line: Span) {
        let keyword = words(self.source.slice(line)).next();
        if keyword.and_then(BlockKind::named) == Some(BlockKind::League) {
            self.league(line, None, None);
        }
    }

    /// Counts a block that changes a table. Only the first one past the limit is a fault.
    fn has_room_for_change(&mut self, opening: &Opening) -> Result<bool, Diagnostic> {
        self.settings.table_blocks += 1;
        if self.settings.table_blocks != TABLE_BLOCKS + 1 {
            return Ok(self.settings.table_blocks <= TABLE_BLOCKS);
        }
        let message = "this is one block too many";
        let help = format!(
            "a game may have {TABLE_BLOCKS} `letters`, `rules` and `league` blocks, with those of \
             its file; one block can hold many rows"
        );
        Err(Diagnostic::new(Code::TooLarge, self.source.at(opening.keyword), message).help(help))
    }
}
