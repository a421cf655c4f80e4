//! Writes a comparison of rule tables, as text or as JSON.
//!
//! The output comes in two parts, so that a long run shows its games as they are judged:
//! [`Format::game`] for each game, and [`Format::ending`] after the last.

mod json;
mod text;

use crate::output::text::Look;
use crate::stats::compare::{Comparison, Verdict};

/// How a comparison is written.
#[derive(Clone, Copy)]
pub enum Format {
    /// Columns for a person to read.
    Text(Look),
    /// One object a line, each with a `kind`.
    Json,
}

impl Format {
    /// Appends a game's totals. `so_far` holds the games before it, but not the game itself.
    ///
    /// Nothing is written for a game that could not be compared, since the ending lists those.
    pub fn game(self, verdict: &Verdict, so_far: &Comparison, out: &mut Vec<u8>) {
        let Verdict::Compared(game) = verdict else {
            return;
        };
        let Some(summary) = so_far.summary(game.kind) else {
            return;
        };
        match self {
            Self::Text(look) => out.extend(text::game(game, summary, look).bytes()),
            Self::Json => json::game(game, summary, out),
        }
    }

    /// The games that were left out, and then the summary of each kind of game.
    pub fn ending(self, comparison: &Comparison) -> Vec<u8> {
        match self {
            Self::Text(look) => text::ending(comparison, look).into_bytes(),
            Self::Json => json::ending(comparison),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::compare::TableLists;
    use crate::stats::testing::{CLOSE_GAME, compare, letters, strings};

    fn written(format: Format, tables: &TableLists, games: &str) -> String {
        let mut out = Vec::new();
        let comparison = compare(tables, games, |verdict, so_far| {
            format.game(verdict, so_far, &mut out);
        });
        out.extend(format.ending(&comparison));
        String::from_utf8(out).unwrap()
    }

    fn text(tables: &TableLists, games: &str) -> String {
        written(Format::Text(Look::default()), tables, games)
    }

    #[test]
    fn totals_winners_and_plays_stand_side_by_side() {
        let games = format!("{CLOSE_GAME}scrabble\nAnn: 8G AT\nBob: pass");
        insta::assert_snapshot!(text(&letters(&["english", "french"]), &games), @"
        a.game:1 · Close · the winner changes
                                  english   french   Change
        Ann                            16*      14       -2
        Bob                            10       21*     +11

        a.game:4
                                  english   french   Change
        Ann                             4*       4*      +0
        Bob                             0        0       +0

        2 scrabble games compared: the winner (*) changes in 1.
          a.game:1: Ann → Bob

                                  english   french   Change
        A player's average total      7.5      9.8     +2.2

        The plays that move most
        Play    At        english   french   Change
        H7 KAY  a.game:3       10       21      +11
        8G HAM  a.game:2       16       14       -2
        ");
    }

    #[test]
    fn a_winning_team_is_named_after_the_winning_bowler() {
        let tables = TableLists {
            bowling: strings(&["tenpin", "world"]),
            ..TableLists::default()
        };
        let night = "\
            bowling\nplayer Ann team A\nplayer Bob team B\n\
            Ann: X -- -- -- -- -- -- -- -- --\n\
            Bob: 9- 9- -- -- -- -- -- -- -- --\n";
        let text = text(&tables, night);
        assert!(
            text.contains("a.game:1: Bob and team B → Ann and team A"),
            "{text}"
        );
    }

    #[test]
    fn a_game_that_is_left_out_is_listed_with_its_table() {
        let text = text(&letters(&["italian"]), "scrabble\nAnn: 8G WOK");
        assert!(
            text.starts_with("1 game left out:\n  a.game:1, under italian: "),
            "{text}"
        );
    }

    #[test]
    fn long_names_of_tables_give_way_to_numbers() {
        let tables = letters(&[
            "english",
            "english-lewis",
            "words-with-friends",
            "wordfeud-english",
        ]);
        let text = text(&tables, CLOSE_GAME);
        assert!(
            text.starts_with("(1) english\n(2) english-lewis\n"),
            "{text}"
        );
        assert!(
            text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
    }

    #[test]
    fn json_has_the_games_then_those_left_out_and_then_the_summary() {
        let games = format!("scrabble\nAnn: 1A CAT\n{CLOSE_GAME}");
        insta::assert_snapshot!(written(Format::Json, &letters(&["french"]), &games), @r#"
        {"kind":"game","file":"a.game","line":3,"title":"Close","tables":["own","french"],"players":[{"name":"Ann","team":false,"totals":[16,14],"wins":[true,false]},{"name":"Bob","team":false,"totals":[10,21],"wins":[false,true]}],"winner_changes":true}
        {"kind":"left-out","file":"a.game","line":1,"table":null,"reason":"the first play misses the centre square, H8"}
        {"kind":"summary","game":"scrabble","tables":["own","french"],"games":1,"changed_winners":1,"averages":[13.0,17.5],"plays":[{"file":"a.game","line":5,"player":"Bob","play":"H7 KAY","scores":[10,21]},{"file":"a.game","line":4,"player":"Ann","play":"8G HAM","scores":[16,14]}]}
        "#);
    }
}
