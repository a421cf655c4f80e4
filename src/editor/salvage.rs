//! Keeps a game's scores on the screen while one of its lines is half typed.
//!
//! The engine drops a game that has an error. Here such a game is scored again with its faulty
//! lines made empty, so that the other lines keep their hints and hovers. In Scrabble the turns
//! below a faulty turn are left out too, since their scores depend on it. A faulty line among the
//! file's defaults would drop every game, so it is left out in the same way.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::file::{OpenFile, Scores};
use crate::ast::{Entry, GameKind, Part, Value, WrittenFile, WrittenLine};
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::FileSetup;
use crate::source::{Source, lines};
use crate::syntax::GameText;

/// Leaving out one line can bring a fault in another to light, so there are several tries.
const ATTEMPTS: usize = 3;

/// The defaults that a dropped game is scored again under.
#[derive(Clone, Copy)]
pub enum Under<'a> {
    WrittenDefaults(&'a Arc<FileSetup>),
    /// Some of their lines have been left out, which is itself a reason to try again.
    SalvagedDefaults(&'a Arc<FileSetup>),
}

/// The defaults at the top of `text` without the lines that have `faults`. It is `None` if no
/// line can be left out.
pub fn defaults(
    file: &OpenFile,
    text: &GameText,
    tree: &WrittenFile,
    faults: &[Diagnostic],
) -> Option<Arc<FileSetup>> {
    let mut omissions = Omissions::new(file, tree);
    omissions.consider(tree.top_lines(), None);
    let mut setup = None;
    let mut new_lines = omissions.leave_out(faults);
    for _ in 0..ATTEMPTS {
        if new_lines == 0 {
            break;
        }
        let batch = file.engine.first_batch(&file.path, omissions.apply(text));
        setup = Some(batch.setup().clone());
        new_lines = omissions.leave_out(&Scores::of(batch).faults);
    }
    setup
}

/// If `scores` has a dropped game, replaces its cards by those of `text` without its faulty lines.
pub fn games(file: &OpenFile, text: &GameText, under: Under, scores: &mut Scores) {
    if !scores.has_dropped_game() {
        return;
    }
    let tree = file.parse(text);
    let mut omissions = Omissions::new(file, &tree);
    for game in &tree.games {
        omissions.consider(game.lines(), game.header().map(|header| header.game));
    }
    let new_lines = omissions.leave_out(&scores.faults);
    let setup = match under {
        Under::WrittenDefaults(_) if new_lines == 0 => return,
        Under::WrittenDefaults(setup) | Under::SalvagedDefaults(setup) => setup,
    };

    let mut retried = Scores::under(setup, omissions.apply(text));
    for _ in 1..ATTEMPTS {
        if !retried.has_dropped_game() || omissions.leave_out(&retried.faults) == 0 {
            break;
        }
        retried = Scores::under(setup, omissions.apply(text));
    }
    scores.cards = retried.cards;
    scores.byes = retried.byes;
    scores.is_salvaged = true;

    // A play's score depends on nothing below it, but it may on a setting that was left out.
    if matches!(under, Under::WrittenDefaults(_)) && !omissions.may_change_plays {
        add_faults_of_plays(&omissions, retried.faults, &mut scores.faults);
    }
}

/// Adds the wrong scores and the warnings of plays, which a dropped game is not checked for.
fn add_faults_of_plays(
    omissions: &Omissions,
    found: Vec<Diagnostic>,
    faults: &mut Vec<Diagnostic>,
) {
    let line_and_code = |fault: &Diagnostic| (fault.location.start().line, fault.code.name());
    let known: HashSet<_> = faults.iter().map(line_and_code).collect();
    for fault in found {
        let is_on_play = omissions.line_of(&fault).is_some_and(Line::is_play);
        if is_on_play && !fault.is_fatal() && !known.contains(&line_and_code(&fault)) {
            faults.push(fault);
        }
    }
}

/// Chooses the lines of one text to leave out.
struct Omissions<'a> {
    file: &'a OpenFile,
    source: &'a Source,
    /// The lines to choose from, by their numbers in the file.
    lines: BTreeMap<usize, Line<'a>>,
    /// The numbers of the lines that are left out.
    left_out: HashSet<usize>,
    /// Whether a faulty line other than a turn is among them.
    may_change_plays: bool,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    part: Part<'a>,
    /// The kind of game whose header the line stands below.
    game: Option<GameKind>,
}

impl<'a> Omissions<'a> {
    fn new(file: &'a OpenFile, tree: &'a WrittenFile) -> Self {
        Self {
            file,
            source: &tree.source,
            lines: BTreeMap::new(),
            left_out: HashSet::new(),
            may_change_plays: false,
        }
    }

    /// Adds lines to choose from.
    fn consider(&mut self, lines: Vec<WrittenLine<'a>>, game: Option<GameKind>) {
        // The header that a GCG file is given shares its first line, and is replaced by that line.
        for WrittenLine { span, part, .. } in lines {
            let number = self.source.line_number(span.start());
            self.lines.insert(number, Line { part, game });
        }
    }

    fn line_of(&self, fault: &Diagnostic) -> Option<Line<'a>> {
        if !self.file.holds(&fault.location) {
            return None;
        }
        self.lines.get(&fault.location.start().line).copied()
    }

    /// Leaves out the lines that these faults make useless, and says how many of them are new.
    fn leave_out(&mut self, faults: &[Diagnostic]) -> usize {
        let mut numbers = Vec::new();
        let mut faulty_turns = Vec::new();
        for fault in faults {
            // Under another table than the one that is named, every score could be wrong.
            if !fault.is_fatal() || fault.code == Code::UnknownTable {
                continue;
            }
            let number = fault.location.start().line;
            match self.line_of(fault) {
                Some(line) if line.is_turn() => faulty_turns.push(number),
                Some(line) if !line.shapes_the_game() => {
                    self.may_change_plays = true;
                    numbers.push(number);
                }
                Some(_) | None => {}
            }
        }
        if let Some(&first_faulty_turn) = faulty_turns.iter().min() {
            for (&number, line) in &self.lines {
                if line.is_result() || (line.is_turn() && number >= first_faulty_turn) {
                    numbers.push(number);
                }
            }
        }
        numbers.retain(|&number| self.left_out.insert(number));
        numbers.len()
    }

    /// The text with the chosen lines made empty, so that all the others keep their numbers.
    fn apply(&self, text: &GameText) -> GameText {
        let first_line = self.source.first_line();
        let mut kept = String::new();
        for (number, line) in (first_line..).zip(lines(self.source.text())) {
            if self.left_out.contains(&number) {
                // Without the space, this LF would join a CR that ends the line above.
                kept.push_str(" \n");
            } else {
                kept.push_str(line);
            }
        }
        let source = Source::new(self.source.name().into(), kept, first_line);
        match text {
            GameText::Game(_) => GameText::Game(source),
            GameText::Gcg(_) => GameText::Gcg(source),
            GameText::Sheet { .. } | GameText::Refused(_) | GameText::Remark(_) => text.clone(),
        }
    }
}

impl Line<'_> {
    /// Whether the line is a Scrabble turn, or cannot be read and may be meant as one.
    fn is_turn(self) -> bool {
        let may_be_turn = matches!(
            self.part,
            Part::Entry(Some(Entry::Turn(_)) | None) | Part::Row(None)
        );
        may_be_turn && self.game == Some(GameKind::Scrabble)
    }

    fn is_play(self) -> bool {
        matches!(self.part, Part::Entry(Some(Entry::Turn(turn))) if turn.action.is_play())
    }

    fn is_result(self) -> bool {
        matches!(self.part, Part::Setting(Some(setting)) if matches!(setting.value, Value::Result(_)))
    }

    /// Whether the scores without this line would be those of another game.
    fn shapes_the_game(self) -> bool {
        match self.part {
            Part::Opening(Some(opening)) => !opening.is_whole_block,
            Part::Header(_) | Part::Row(Some(_)) | Part::Closing => true,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::editor::testing::{codes, hints, open, open_as};

    const HALF_TYPED_TURN: &str = "scrabble\nAnn: 8D JAUNT +41\nBob: H8\nAnn: pass\nresult 1, 2\n";

    #[test]
    fn only_the_turns_above_a_half_typed_one_keep_their_scores() {
        assert_eq!(hints(&open(HALF_TYPED_TURN)), ["1:17 +40, total 40"]);
    }

    #[test]
    fn the_plays_above_a_half_typed_turn_are_still_checked() {
        assert_eq!(codes(&open(HALF_TYPED_TURN)), ["bad-line", "wrong-score"]);
    }

    #[test]
    fn plays_are_not_checked_without_a_setting_that_they_may_depend_on() {
        let document = open("letters\nscrabble\nAnn: 8D JAUNT +41\n");
        assert_eq!(codes(&document), ["bad-line"]);
    }

    #[test]
    fn a_half_typed_default_or_setting_spoils_no_other_line() {
        let document = open("date 2026-\nbowling\nplace\nAnn: = 99\nBob: X =\n");
        assert_eq!(hints(&document), ["3:9 total 99"]);
    }

    #[test]
    fn a_half_typed_default_spoils_no_headerless_game() {
        assert_eq!(hints(&open("date 2026-\nAnn: = 99\n")), ["1:9 total 99"]);
    }

    #[test]
    fn a_default_that_only_a_game_finds_wrong_spoils_no_turn() {
        let document = open("players 9\nscrabble\nAnn: 8D JAUNT\n");
        assert_eq!(hints(&document), ["2:13 +40, total 40"]);
    }

    #[test]
    fn a_game_whose_table_is_unknown_has_no_scores() {
        assert!(hints(&open("scrabble\nletters none\nAnn: 8D JAUNT\n")).is_empty());
    }

    #[test]
    fn a_half_typed_row_leaves_the_other_rows_of_its_block_in_force() {
        let document = open("scrabble\nletters {\nQ = 1\nZ =\n}\nAnn: 8G QUIZ\n");
        assert_eq!(hints(&document), ["5:12 +26, total 26"]);
    }

    #[test]
    fn a_half_typed_block_of_one_line_spoils_no_turn() {
        let document = open("scrabble\nrules { bingo = }\nAnn: 8G QUIZ\n");
        assert_eq!(hints(&document), ["2:12 +44, total 44"]);
    }

    #[test]
    fn gcg_is_salvaged_too() {
        let text = "#player1 ann Ann\n#player2 bob Bob\n>ann: AEJNRTU 8D JAUNT +39 39\n>b";
        assert_eq!(hints(&open_as("a.gcg", text)), ["2:29 +40, total 40"]);
    }
}
