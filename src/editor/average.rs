//! Says where a league bowler's average comes from, and how her handicap follows from it.

use crate::rules::league::HandicapRule;
use crate::scorecard::bowling::{BowlerLine, StandIn};
use crate::season::{Average, AverageSource, SettledLine};
use crate::text::counted;

/// A line of text for the average, and one each for any absentee's score and any handicap.
pub fn explain(line: &BowlerLine, settled: &SettledLine) -> String {
    let average = settled.average.value;
    let mut lines = vec![format!("average {average}: {}", origin(settled.average))];
    if line.stand_in == Some(StandIn::Absence) {
        let below = average - line.total;
        lines.push(format!("absent: {average} - {below} = {}", line.total));
    }
    if line.own_handicap().is_some() {
        lines.push(format!("handicap {}: the bowler's own", line.handicap));
    } else if let Some(rule) = settled.rule {
        let terms = terms(rule, average, line.handicap);
        lines.push(format!("handicap {}: {terms}", line.handicap));
    }
    lines.join("\n")
}

fn origin(average: Average) -> String {
    match average.source {
        AverageSource::EarlierNights { games } => {
            format!("from {} on earlier nights", counted(games, "game"))
        }
        AverageSource::Entering => "the entering average".into(),
        AverageSource::WithTonight { games } => {
            format!("from {}, counting tonight", counted(games, "game"))
        }
        AverageSource::Default => "the league's default".into(),
    }
}

fn terms(rule: HandicapRule, average: i64, handicap: i64) -> String {
    let HandicapRule { percent, basis, .. } = rule;
    if average > basis && !rule.negative {
        format!("the average is above {basis}")
    } else if rule.most == Some(handicap) {
        "the most that the league gives".into()
    } else {
        format!("{percent}% of ({basis} - {average})")
    }
}

#[cfg(test)]
mod tests {
    use crate::editor::Position;
    use crate::editor::testing::{codes, edit, open, open_with, range};
    use crate::files::MemoryFiles;
    use crate::limits::NEIGHBOUR_BYTES;

    const FIRST: &str = "league handicap\nbowling\nweek 1\nIda: = 140 150 161\n";
    const SECOND: &str = "league handicap\nbowling\nweek 2\nIda: = 200\nIda: absent\n";

    #[test]
    fn an_absence_shows_its_arithmetic_from_the_other_files() {
        let document = open_with(MemoryFiles::new().with("b.game", FIRST), SECOND);
        let hover = document.hover(Position::new(4, 0)).unwrap();
        let expected = "total 140, 203 with handicap\n\n\
                        average 150: from 3 games on earlier nights\n\
                        absent: 150 - 10 = 140\n\
                        handicap 63: 90% of (220 - 150)";
        assert_eq!(hover.text, expected);
    }

    #[test]
    fn each_source_of_an_average_and_a_handicap_is_named() {
        for (top, expected) in [
            ("", "average 150: from 1 game, counting tonight"),
            ("player Ida average 170", "170: the entering average"),
            ("player Ida average 230", "0: the average is above 220"),
            ("player Ida handicap 7", "handicap 7: the bowler's own"),
        ] {
            let document = open(&format!("league handicap\n{top}\nbowling\nIda: = 150\n"));
            let text = document.hover(Position::new(3, 0)).unwrap().text;
            assert!(text.contains(expected), "{text}");
        }
    }

    #[test]
    fn the_saved_copy_of_the_document_and_hidden_files_do_not_count() {
        let files = MemoryFiles::new().with("a.game", FIRST);
        let files = files.with(".b.game", FIRST);
        assert_eq!(codes(&open_with(files, SECOND)), ["missing-weeks"]);
    }

    #[test]
    fn a_fault_of_the_season_follows_its_game() {
        let mut document = open(SECOND);
        document.edit(&[edit(range(0, 0, 0, 0), "# Mondays\n")]);
        assert_eq!(document.diagnostics()[0].range.start.line, 3);
    }

    #[test]
    fn a_folder_that_is_too_large_to_read_is_named() {
        let files = MemoryFiles::new().with("b.game", " ".repeat(NEIGHBOUR_BYTES + 1));
        assert_eq!(codes(&open_with(files, SECOND)), ["too-large"]);
    }
}
