//! Converts small games, and compares the whole text or the reason for refusing them.

use super::*;
use crate::diagnostic::Code;
use crate::files::MemoryFiles;

const BOWLING: &str = "bowling\nAnn: X 7/ 9-\n";
const SCRABBLE: &str = "scrabble\nAnn: 8G CAT\nBob: 8G (CAT)S\n";

/// The file that a conversion makes, and the diagnostics that come with it.
struct Outcome {
    text: String,
    faults: Vec<Diagnostic>,
}

impl Outcome {
    /// The advice on the one game that was refused.
    #[track_caller]
    fn refusal(&self) -> String {
        let refusals: Vec<&Diagnostic> = self
            .faults
            .iter()
            .filter(|fault| fault.code == Code::NotConvertible)
            .collect();
        assert_eq!(refusals.len(), 1, "{}", self.text);
        refusals[0].help.as_deref().unwrap().to_owned()
    }
}

fn convert_under(options: Options, name: &str, text: &str, target: Target) -> Outcome {
    let folder = Path::new("club");
    let files = Arc::new(MemoryFiles::new());
    let converter = Converter::new(files.clone(), &options, target, folder);
    let engine = Engine::new(files, options);
    let mut games = Vec::new();
    let mut faults = Vec::new();
    for batch in engine.open(&folder.join(name), text.as_bytes()).unwrap() {
        let conversion = converter.convert(batch.unwrap());
        games.extend(conversion.games);
        faults.extend(conversion.findings.faults);
    }
    let mut text = String::new();
    for (index, game) in games.iter().enumerate() {
        text += target.lead_in(index);
        text += &game.text;
    }
    Outcome { text, faults }
}

fn convert(text: &str, target: Target) -> Outcome {
    convert_under(Options::default(), "in.game", text, target)
}

fn gcg_to_game(gcg: &str) -> String {
    convert_under(Options::default(), "in.gcg", gcg, Target::Game).text
}

#[test]
fn each_game_takes_the_defaults_of_its_file() {
    let text = "date 2026-03-01\nbowling\nAnn: = 100\nbowling\nBob: = 90\n";
    assert_eq!(
        convert(text, Target::Game).text,
        "bowling tenpin\ndate 2026-03-01\nAnn: = 100\n\n\
         bowling tenpin\ndate 2026-03-01\nBob: = 90\n"
    );
}

#[test]
fn typed_lines_keep_their_spelling_and_comments() {
    let text = "bowling # week 1\nAnn: x 7/   90 # so close\n";
    assert_eq!(
        convert(text, Target::Game).text,
        "bowling tenpin\n# week 1\nAnn: x 7/   90  # so close\n"
    );
}

#[test]
fn a_table_from_the_options_is_written_into_the_game() {
    let mut options = Options::default();
    options.set_table(Kind::Letters, "french");
    let text = convert_under(options, "in.game", SCRABBLE, Target::Game).text;
    assert_eq!(text.lines().nth(1), Some("letters french"));
}

#[test]
fn a_sheet_has_one_header_and_a_row_for_each_bowler() {
    let text = convert(&BOWLING.repeat(2), Target::Csv).text;
    let names: Vec<&str> = text
        .lines()
        .map(|row| row.split(',').next().unwrap())
        .collect();
    assert_eq!(names, ["name", "Ann", "Ann"]);
}

#[test]
fn a_row_of_a_sheet_becomes_an_entry() {
    let sheet = "name,frames\n\"Lee, Ann\",X 7/ 9-\n";
    assert_eq!(
        convert_under(Options::default(), "in.csv", sheet, Target::Game).text,
        "bowling tenpin\n\"Lee, Ann\": X 7/ 9- = 48\n"
    );
}

#[test]
fn gcg_has_a_dot_for_each_tile_that_was_there() {
    assert_eq!(
        convert(SCRABBLE, Target::Gcg).text,
        "#player1 Ann Ann\n#player2 Bob Bob\n>Ann: ACT 8G CAT +10 10\n>Bob: S 8G ...S +6 6\n"
    );
}

#[test]
fn a_game_has_parentheses_around_the_tiles_that_were_there() {
    let text = gcg_to_game(&convert(SCRABBLE, Target::Gcg).text);
    assert_eq!(text.lines().last(), Some("Bob: 8G (CAT)S rack S +6 = 6"));
}

#[test]
fn gcg_seats_an_opponent_and_declares_its_encoding() {
    assert_eq!(
        convert("scrabble\nZoë B: 8G CAT\n", Target::Gcg).text,
        "#character-encoding UTF-8\n#player1 Zoë_B Zoë B\n#player2 opponent opponent\n\
         >Zoë_B: ACT 8G CAT +10 10\n"
    );
}

#[test]
fn a_wrong_score_is_still_there_to_be_found() {
    let text = convert("scrabble\nAnn: 8G CAT +11\n", Target::Gcg).text;
    assert_eq!(text.lines().last(), Some(">Ann: ACT 8G CAT +11 11"));
}

#[test]
fn a_game_that_a_format_cannot_hold_is_refused() {
    let cases = [
        (SCRABBLE, Target::Csv, "a sheet holds only bowling"),
        (BOWLING, Target::Gcg, "GCG holds only Scrabble"),
        ("scrabble\nAnn: ? +10\n", Target::Gcg, "GCG needs the place"),
    ];
    for (text, target, reason) in cases {
        let refusal = convert(text, target).refusal();
        assert!(refusal.starts_with(reason), "{text}: {refusal}");
    }
}

#[test]
fn a_game_that_would_read_back_with_other_totals_is_refused() {
    let refusal = convert("scrabble\nAnn: 8G CAT +11 stands\n", Target::Gcg).refusal();
    assert!(refusal.contains("be 10 and 0, not 11 and 0"), "{refusal}");
}

#[test]
fn the_games_beside_a_refused_one_are_written() {
    let text = convert(&format!("{BOWLING}{SCRABBLE}"), Target::Gcg).text;
    assert_eq!(text, convert(SCRABBLE, Target::Gcg).text);
}

#[test]
fn a_game_that_cannot_be_scored_has_only_its_own_error() {
    let outcome = convert("bowling\nAnn: X 56\n", Target::Game);
    let codes: Vec<Code> = outcome.faults.iter().map(|fault| fault.code).collect();
    assert_eq!(codes, [Code::TooManyPins]);
    assert_eq!(outcome.text, "");
}

#[test]
fn default_blocks_and_rows_that_are_set_are_written_into_the_game() {
    let mut options = Options::default();
    options
        .assignments
        .push(crate::rules::Assignment::new("c", "9"));
    options
        .assignments
        .push(crate::rules::Assignment::new("bingo", "9"));
    let text = format!("letters {{ # ours\n  A = 2\n}}\n{SCRABBLE}");
    assert_eq!(
        convert_under(options, "in.game", &text, Target::Game).text,
        "scrabble classic\nletters { # ours\n  A = 2\n}\nletters { C = 9 }\nrules { bingo = 9 }\n\
         players Ann, Bob\nAnn: 8G CAT\nBob: 8G (CAT)S\n"
    );
}

#[test]
fn a_change_that_decides_the_result_keeps_a_game_from_gcg() {
    let refusal = convert(&format!("letters {{ C = 9 }}\n{SCRABBLE}"), Target::Gcg).refusal();
    assert!(refusal.contains("english, with C 9"), "{refusal}");
}

#[test]
fn a_change_that_decides_nothing_is_noted() {
    let gcg = convert(&format!("letters {{ Q = 9 }}\n{SCRABBLE}"), Target::Gcg).text;
    assert!(
        gcg.contains("#note scored under english, with Q 9\n"),
        "{gcg}"
    );
    let sheet = convert(
        &format!("rules bowling {{ foul.penalty = 5 }}\n{BOWLING}"),
        Target::Csv,
    )
    .text;
    assert!(sheet.contains("tenpin, with foul.penalty 5"), "{sheet}");
}

fn sheet_to(target: Target, sheet: &str) -> Outcome {
    convert_under(Options::default(), "in.csv", sheet, target)
}

#[test]
fn players_with_no_line_and_the_fraction_of_an_average_are_kept() {
    let text = "player Yul team Subs\nplayer Ann average 172.5\n\
                bowling\nplayer Zed average 99,5\nAnn: = 100\nbowling\nAnn: = 90\n";
    assert_eq!(
        convert(text, Target::Game).text,
        "bowling tenpin\nplayer Ann average 172.5\nplayer Yul team Subs\n\
         player Zed average 99,5\nAnn: = 100\n\n\
         bowling tenpin\nplayer Ann average 172.5\nAnn: = 90\n"
    );
}

#[test]
fn default_details_of_bowlers_are_comments_in_a_scrabble_game() {
    let defaults =
        "player Ann \"Ann Lee\" team Red\nplayer Bob average 99\nplayer Zed handicap 3\n";
    let text = convert(&format!("{defaults}{SCRABBLE}"), Target::Game).text;
    assert_eq!(
        text,
        "scrabble classic\nplayers Ann, Bob\nplayer Ann \"Ann Lee\"\n\
         # player Ann \"Ann Lee\" team Red\n# player Bob average 99\n# player Zed handicap 3\n\
         Ann: 8G CAT\nBob: 8G (CAT)S\n"
    );
    assert!(convert(&text, Target::Game).faults.is_empty());
}

#[test]
fn details_that_a_scrabble_game_gives_itself_stay_in_its_line() {
    let text = convert("scrabble\nplayer Ann team Red\nAnn: 8G CAT\n", Target::Game).text;
    assert!(text.contains("\nplayer Ann team Red\n"), "{text}");
}

#[test]
fn an_empty_event_or_place_is_written_in_quotes() {
    let text = "bowling tenpin\nevent \"\"\nplace \"\"\nAnn: = 100\n";
    assert_eq!(convert(text, Target::Game).text, text);
}

#[test]
fn each_comment_stays_with_its_own_game() {
    let text = "# league\n\nplace Rex # upstairs\n# one\nbowling\nrules { frames = 3 } # short\n\
                X\n# foot\n\n# two\nbowling\nX\n# end\n";
    assert_eq!(
        convert(text, Target::Game).text,
        "# league\n# upstairs\n# one\nbowling tenpin\nplace Rex\nrules { frames = 3 } # short\n\
         X\n# foot\n\n# two\nbowling tenpin\nplace Rex\nX\n# end\n"
    );
}

#[test]
fn a_comment_stays_above_its_header_wherever_a_long_file_is_cut() {
    let games = vec!["# a\n# b\nbowling tenpin\nX\n"; 700].join("\n");
    assert!(convert(&games, Target::Game).text == games);
    let crlf = games.replace('\n', "\r\n");
    assert!(convert(&crlf, Target::Game).text == games);
}

#[test]
fn a_long_top_stays_with_a_first_game_that_has_no_header() {
    let roster: String = (0..1100).map(|n| format!("player P{n} team A\n")).collect();
    let text = convert(&format!("# ours\n{roster}X 7/\n9-\n"), Target::Game).text;
    assert!(text.starts_with("# ours\n"));
    assert_eq!(text.matches("player P").count(), 1100);
}

#[test]
fn a_long_roster_goes_into_the_first_game() {
    let roster: String = (0..1100).map(|n| format!("player P{n} team A\n")).collect();
    let text = convert(&format!("{roster}{BOWLING}"), Target::Game).text;
    assert_eq!(text.matches("player P").count(), 1100);
}

#[test]
fn totals_are_those_of_the_table_that_is_written() {
    let mut options = Options::default();
    options.set_table(Kind::Bowling, "world");
    let text = "bowling\nAnn: X 9- = 28\nBob: X 9- = 19 28 # ok\n";
    assert_eq!(
        convert_under(options, "in.game", text, Target::Game).text,
        "bowling world\nAnn: X 9- = 39\nBob: X 9- = 30 39  # ok\n"
    );
}

#[test]
fn scores_are_those_of_the_letters_that_are_written() {
    let mut options = Options::default();
    options
        .assignments
        .push(crate::rules::Assignment::new("c", "9"));
    let text = "scrabble\nAnn: 8G CAT +10 = 10\nBob: pass\nresult 10 0\n";
    let text = convert_under(options, "in.game", text, Target::Game).text;
    let expected = "Ann: 8G CAT +22 = 22\nBob: pass\nresult 22 0\n";
    assert!(text.ends_with(expected), "{text}");
}

#[test]
fn a_wrong_running_total_of_a_sheet_is_kept() {
    let sheet = "name,frames,Frame1Score,Frame2Score\nAnn,X 9- 81,19,29\n";
    let text = sheet_to(Target::Game, sheet).text;
    assert_eq!(text, "bowling tenpin\nAnn: X 9- 81 = 19 29 37\n");
}

#[test]
fn a_wrong_figure_that_a_format_has_no_place_for_is_refused() {
    let series = "name,Game 1,Game 2,series\nAnn,100,100,210\n";
    let cases = [
        (sheet_to(Target::Game, series), "wrong series sum"),
        (convert("X 9- = 18 28\n", Target::Csv), "wrong total"),
        (
            convert(&format!("{SCRABBLE}result 10 7\n"), Target::Gcg),
            "wrong `result`",
        ),
    ];
    for (outcome, reason) in cases {
        assert!(outcome.refusal().contains(reason), "{reason}");
    }
}

#[test]
fn a_game_that_would_read_back_with_another_winner_is_refused() {
    let text = "bowling\nrules { wins = \"low\" }\nAnn: = 100\nBob: = 90\n";
    let refusal = convert(text, Target::Csv).refusal();
    assert!(refusal.contains("with wins"), "{refusal}");
}

#[test]
fn a_score_that_counts_as_written_stands() {
    let options = Options {
        as_written: true,
        ..Options::default()
    };
    let gcg = "#player1 a A\n#player2 b B\n>a: ACT 8G CAT +11 11\n";
    let text = convert_under(options, "in.gcg", gcg, Target::Game).text;
    assert!(text.ends_with("+11 stands = 11\n"), "{text}");
}
