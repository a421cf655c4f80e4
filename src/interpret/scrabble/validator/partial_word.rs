//! Warns of a written word that runs on into other tiles along its own line.
//!
//! After `8D JAUNT`, the play `8H TOWEL` is legal, but it forms JAUNTOWEL. Either the writer left
//! out the start of the word, or they meant `H8`, which runs down. One tile that is added to a
//! word, as in `8I Y`, is a common short form and gets no warning.

use super::PlayValidator;
use super::placed::SwappedPlay;
use crate::ast::{Action, Format};
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::scrabble::{Play, Tile, Word};
use crate::text::clip;

impl PlayValidator<'_> {
    /// Whether the step's written word has several tiles, and is only a part of the play's main word.
    pub(super) fn runs_on(&self, play: &Play) -> bool {
        let written_length = self.step.word.len();
        let main_word = play.words.first();
        written_length > 1 && main_word.is_some_and(|word| word.cells.len() > written_length)
    }

    /// The warning for a play that runs on. Its fix is the likelier of the two readings.
    #[cold]
    pub(super) fn partial_word(&self, play: &Play) -> Option<Diagnostic> {
        let Action::Placed { start, word, .. } = &self.step.turn.action else {
            return None;
        };
        let main_word = play.words.first()?;
        let written = clip(self.game.source.slice(word.span));
        let formed = clip(&main_word.text(&self.game.tables.letters));
        let message = format!("{written} runs on into other tiles, and forms {formed}");
        let mut fault = self
            .fault(Code::PartialWord, word.span, message)
            .label(format!("scored as {formed}"));

        let mut help = "write the whole word".to_owned();
        if let Some(whole_play) = self.written_in_full(main_word) {
            help += &format!(", as `{whole_play}`");
            fault = fault.fix_at(self.step.turn.action_span, whole_play);
        }
        if let Some(swapped) = self.swapped().filter(|swapped| !swapped.runs_on) {
            help += &format!(
                "; or if row and column are swapped, write `{}` \
                 (row first runs across, column first down)",
                swapped.coordinate
            );
            if self.is_likelier(&swapped, play) {
                fault = fault.fix_at(start.span, swapped.coordinate);
            }
        }
        Some(fault.help(help))
    }

    /// A swap is the likelier reading, unless the written score fits only the play as it lies.
    fn is_likelier(&self, swapped: &SwappedPlay, play: &Play) -> bool {
        match self.step.turn.score {
            Some(written) => written.value == swapped.score || written.value != play.score,
            None => true,
        }
    }

    /// The play with all of its main word, as in `8D JAUNTOWEL`, if its first square has a name.
    fn written_in_full(&self, word: &Word) -> Option<String> {
        let start = self.game.notation().start(word.first(), word.direction)?;
        let speller = self.prepared.speller;
        let mut text = String::new();
        if self.game.format == Format::Gcg {
            // GCG has a dot for each tile that lay on the board already.
            for cells in word.cells.chunk_by(|one, next| one.fresh == next.fresh) {
                let tiles: Vec<Tile> = cells.iter().map(|cell| cell.tile).collect();
                if cells[0].fresh {
                    text += &speller.write(&tiles);
                } else {
                    text += &".".repeat(tiles.len());
                }
            }
        } else {
            let tiles: Vec<Tile> = word.cells.iter().map(|cell| cell.tile).collect();
            text = speller.write(&tiles);
        }
        Some(format!("{start} {text}"))
    }
}

#[cfg(test)]
mod tests {
    use crate::diagnostic::Code::PartialWord;
    use crate::interpret::scrabble::testing::{assert_mended, codes};

    #[test]
    fn a_swap_that_fits_is_the_fix() {
        assert_mended(
            "scrabble\nAnn: 8D JAUNT\nBob: 8H TOWEL",
            PartialWord,
            "H8 TOWEL",
        );
    }

    #[test]
    fn a_score_that_fits_the_long_word_keeps_the_play_where_it_is() {
        let game = "scrabble\nAnn: 8D JAUNT\nBob: 8H TOWEL +20";
        assert_mended(game, PartialWord, "8D JAUNTOWEL +20");
    }

    #[test]
    fn a_word_may_run_on_at_its_end() {
        assert_mended(
            "scrabble\nAnn: 8H DO\nBob: 8F UN +5",
            PartialWord,
            "8F UNDO +5",
        );
    }

    #[test]
    fn the_fix_follows_lettered_rows() {
        let start = "scrabble\nrules { rows = 'letters' }\nAnn: H4 JAUNT\n";
        assert_mended(&format!("{start}Bob: H8 TOWEL"), PartialWord, "8H TOWEL");
        assert_mended(
            &format!("{start}Bob: H9 ED +15"),
            PartialWord,
            "H4 JAUNTED +15",
        );
    }

    #[test]
    fn the_fix_brings_no_capital_into_a_game_without_one() {
        let game = "scrabble\nann: 8d jaunt\nbob: 8i ed +15";
        assert_mended(game, PartialWord, " jaunted +15");
    }

    #[test]
    fn the_fix_keeps_apart_two_tiles_that_would_join() {
        let game = "scrabble\nletters spanish\nAnn: 8G AL\nBob: 8I LA +4";
        assert_mended(game, PartialWord, "8G A[L]LA +4");
    }

    #[test]
    fn the_fix_has_dots_in_gcg() {
        let game = "#player1 a A\n#player2 b B\n>a: AJNTU 8D JAUNT +40 40\n>b: DE 8I ED +15 15";
        assert_mended(game, PartialWord, ">b: DE 8D .....ED +15 15");
    }

    #[test]
    fn one_added_tile_is_no_fault() {
        assert_eq!(codes("scrabble\nAnn: 8D JAUNT\nBob: 8I Y"), []);
    }
}
