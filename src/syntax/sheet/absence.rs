//! Reads the two ways in which a sheet says that a bowler was away: a mark in a column such as
//! `Absent`, which covers the whole row, and a cell such as `a152`, which covers one game.

use pest::Parser;

use super::bowler;
use super::heading::{Field, normalized};
use super::records::{Rule, SheetParser};
use super::row::Row;
use super::stand_in;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
use crate::text::{clip, fold};

/// What means an absence under any heading.
pub const WORDS_FOR_ABSENT: [&str; 4] = ["absent", "absentee", "abs", "blind"];
/// What stands for a name where a team is a bowler short.
const WORDS_FOR_VACANT: [&str; 2] = ["vacant", "vacancy"];
/// What means an absence under a heading such as `Absent`. Under `Status`, `A` may be "active".
const WORDS_FOR_YES: [&str; 10] = ["yes", "y", "x", "true", "t", "1", "a", "✓", "✔", "☑"];
const WORDS_FOR_NO: [&str; 9] = ["no", "n", "false", "f", "0", "-", "present", "p", "☐"];

/// A game's cell that says `absent` in some way.
pub struct AbsenceCell {
    /// The `152` of `a152`.
    pub score: Option<Span>,
}

/// Reads `cell` as an absence, if it is one.
pub fn in_cell(source: &Source, cell: Span) -> Option<AbsenceCell> {
    let written = source.slice(cell);
    // Every word for an absence has one of these letters, and hardly any balls or totals do.
    if !written.contains(['a', 'A', 'b', 'B']) {
        return None;
    }
    let mut pairs = SheetParser::parse(Rule::absence, written).ok()?;
    let score = pairs.next().map(|score| score.as_span());
    Some(AbsenceCell {
        score: score.map(|score| cell.part(score.start()..score.end())),
    })
}

/// The `152` of a cell such as `a152`, or else the whole cell.
pub fn without_mark(source: &Source, cell: Span) -> Span {
    let score = in_cell(source, cell).and_then(|absence| absence.score);
    score.unwrap_or(cell)
}

/// Whether the row's column of absences is marked. The error warns of a mark that is not known.
pub fn is_marked(row: &Row) -> Result<bool, Diagnostic> {
    let Some(cell) = row.value(Field::Absent) else {
        return Ok(false);
    };
    let written = row.source.slice(cell);
    let mark = fold(written);
    if WORDS_FOR_ABSENT.contains(&normalized(written).as_str()) {
        return Ok(true);
    }
    if has_status_column(row) || WORDS_FOR_NO.contains(&mark.as_str()) {
        return Ok(false);
    }
    if WORDS_FOR_YES.contains(&mark.as_str()) {
        return Ok(true);
    }
    let message = format!(
        "`{}` does not say whether this bowler was absent, so the row counts as bowled",
        clip(written)
    );
    let help = "write `yes` or `no`; to mark one game, write its score as in `a152`";
    Err(Diagnostic::new(Code::UnreadColumn, row.source.at(cell), message).help(help))
}

/// The warning for a row that is called `Vacant` or `Bob (absent)`, and marks no game as an absence.
pub fn only_in_name(row: &Row) -> Option<Diagnostic> {
    let name = bowler::name(row)?;
    let written = name.get(row.source);
    // `Blind` may be a surname, so it counts only alone or in brackets.
    let remark = written.rsplit('(').next()?.trim_end_matches(')');
    let mut words = WORDS_FOR_ABSENT.iter().chain(&WORDS_FOR_VACANT);
    if !words.any(|word| remark.eq_ignore_ascii_case(word)) {
        return None;
    }
    let mut cells = row
        .parts()
        .map(|value| value.span)
        .chain(row.value(Field::Total))
        .chain(row.value(Field::Balls));
    if cells.any(|cell| in_cell(row.source, cell).is_some() || stand_in::is_in_cell(row, cell)) {
        return None;
    }
    let message = format!(
        "`{}` is read as a name, so the row counts as bowled",
        clip(written)
    );
    let help = "if nobody bowled it, write each score as in `a152`, or `yes` in a column `Absent`";
    Some(Diagnostic::new(Code::UnreadCells, row.source.at(name.span), message).help(help))
}

/// Whether absences are read from a column that may say other things too, such as `Substitute`.
pub fn has_status_column(row: &Row) -> bool {
    let index = row.layout.index_of(Field::Absent);
    index.is_some_and(|index| normalized(&row.layout.columns[index].heading) == "status")
}

/// The fault of an absence or a vacancy, as `kind` says, that gives its team no score.
pub fn has_no_score(row: &Row, span: Span, kind: &str) -> Diagnostic {
    let message = format!("this {kind} has no score");
    Diagnostic::new(Code::BadLine, row.source.at(span), message).help(
        "write the score that counts for the team, as in `a152`, or leave the cell empty; \
             to have it worked out, name a league, as in `--league scratch`",
    )
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{HEADER, ROW, only_fault, player_values, totals};

    #[test]
    fn a_marked_column_makes_each_game_of_its_row_an_absence() {
        for mark in ["yes", "X", "TRUE", "1", "1.0", "A", "Absent"] {
            let sheet = format!("Name,G1,G2,Absent\nAnn,140,140,{mark}\nBob,99,,no\n");
            assert_eq!(
                player_values(&sheet, "absent"),
                [true, true, false],
                "{mark}"
            );
        }
    }

    #[test]
    fn a_status_must_spell_the_absence_out() {
        let sheet = "Name,Score,Status\nAnn,140,Absent\nBob,150,A\nCy,160,Sub\n";
        assert_eq!(player_values(sheet, "absent"), [true, false, false]);
    }

    #[test]
    fn a_mark_that_is_not_known_is_named() {
        let fault = only_fault("Name,Score,Absent\nAnn,140,game 2\n");
        assert!(fault.text.contains("`game 2` does not say"), "{fault:?}");
    }

    #[test]
    fn an_absence_that_only_the_name_shows_is_named() {
        for name in ["BLIND", "Vacant", "Bob (absent)"] {
            let fault = only_fault(&format!("Name,G1\n{name},140\nVacancy,a120\nJo Blind,99\n"));
            assert_eq!(fault.line, 2, "{name}");
        }
    }

    #[test]
    fn a_cell_marks_only_its_own_game() {
        for cell in [
            "a152",
            "A 152",
            "absent 152",
            "152a",
            "152 (Abs.)",
            "b152",
            "152 B",
        ] {
            let sheet = format!("Name,G1,G2,Series\nAnn,{cell},160,312\n");
            assert_eq!(player_values(&sheet, "absent"), [true, false], "{cell}");
            assert_eq!(totals(&sheet), [152, 160], "{cell}");
        }
    }

    #[test]
    fn a_total_or_a_cell_of_balls_may_hold_the_absence() {
        for sheet in [
            "Score\na152\n",
            "Balls\nabsent 152\n",
            "Balls,Score\nabsent,152\n",
        ] {
            assert_eq!(player_values(sheet, "absent"), [true], "{sheet}");
            assert_eq!(totals(sheet), [152], "{sheet}");
        }
    }

    #[test]
    fn an_absence_may_be_written_as_balls() {
        let sheet = format!("Absent,{HEADER}x,{}", ROW.replace("167", ""));
        assert_eq!(player_values(&sheet, "absent"), [true]);
        assert_eq!(totals(&sheet), [167]);
    }

    #[test]
    fn a_vacancy_that_cannot_be_scored_is_told_what_to_write() {
        for (sheet, advice) in [
            ("Name,G1,G2\nAnn,v120,160\n", "`a120`"),
            ("Name,Score\nAnn,135 Vacant\n", "`a135`"),
            ("Name,Balls\nAnn,V110\n", "`a110`"),
            ("Name,G1\nAnn,vacant\n", "`--league scratch`"),
        ] {
            let fault = only_fault(sheet);
            assert!(fault.text.contains("vacancy"), "{fault:?}");
            assert!(fault.text.contains(advice), "{fault:?}");
        }
    }

    #[test]
    fn an_absence_with_no_score_is_told_to_give_one() {
        let fault = only_fault("Name,G1,G2\nAnn,absent,160\n");
        assert!(fault.text.contains("`a152`"), "{fault:?}");
    }
}
