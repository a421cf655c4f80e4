//! The public interface, which later versions must keep.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use scoresheet::{
    Conversion, DateOrder, Diagnostic, FileFormat, FormatError, Game, MemoryFiles, Player,
    Position, Report, Scorer, Solution, Statistics, TableKind, Turn,
};

const fn shareable<T: Send + Sync + UnwindSafe + RefUnwindSafe + Debug>() {}
const _: () = shareable::<(Scorer, Report, Game, Player, Turn, Diagnostic)>();
const _: () = shareable::<(Conversion, Solution, Statistics, FormatError)>();

/// A scorer that has the built-in tables and no files.
fn scorer() -> Scorer {
    Scorer::new().files(MemoryFiles::new())
}

fn codes(diagnostics: &[Diagnostic]) -> Vec<&str> {
    diagnostics.iter().map(Diagnostic::code).collect()
}

#[test]
fn a_scorer_can_be_shared_between_threads() {
    let scorer = Scorer::default().bowling("world");
    let total = || scorer.score_str("a.game", "X 7/").games()[0].players()[0].total();
    assert_eq!(
        std::thread::scope(|scope| scope.spawn(total).join()).unwrap(),
        47
    );
}

/// A bowling game that cannot be scored, and a game of Scrabble with a wrong score.
fn two_games() -> Report {
    let text = "X 56\nscrabble\nAnn: 8D JAUNT +41\nBob: pass\nAnn: out Q\n";
    scorer().scrabble("tournament").score_str("a.game", text)
}

#[test]
fn a_report_has_the_games_that_could_be_scored() {
    let report = two_games();
    let [game] = report.games() else {
        panic!("{report:?}")
    };
    assert_eq!(game.line(), 2);
    assert_eq!(game.players()[0].name(), Some("Ann"));
    assert_eq!(game.players()[0].running(), [40, 60]);
    let json_start = r#"{"file":"a.game","line":2,"game":"scrabble","rules":"tournament""#;
    assert!(game.to_json().starts_with(json_start));
}

#[test]
fn a_game_of_scrabble_has_turns() {
    let report = two_games();
    let turns = report.games()[0].turns().iter();
    let turns: Vec<_> = turns
        .map(|turn| (turn.player(), turn.action(), turn.score()))
        .collect();
    assert_eq!(turns, [(0, "play", 40), (1, "pass", 0), (0, "out", 20)]);
}

#[test]
fn a_diagnostic_says_what_is_wrong_and_where() {
    let report = two_games();
    assert_eq!(
        codes(report.diagnostics()),
        ["too-many-pins", "wrong-score"]
    );
    let problem = &report.diagnostics()[0];
    assert!(problem.is_error());
    assert_eq!(problem.file(), "a.game");
    assert_eq!(problem.line(), 1);
    assert_eq!(problem.column(), 4);
    assert_eq!(problem.message(), "frame 2 knocks down 11 pins");
    assert_eq!(problem.to_string(), problem.message());
}

#[test]
fn a_wrong_score_comes_with_its_arithmetic_and_its_code_explained() {
    let report = two_games();
    let problem = &report.diagnostics()[1];
    assert!(problem.detail().unwrap().contains("40"));
    assert!(problem.explanation().contains("```"));
    assert!(problem.to_json().ends_with(r#""causes":[]}"#));
}

#[test]
fn help_is_still_the_method_of_miette() {
    use miette::Diagnostic as _;
    let report = scorer().score_str("a.game", "bowling tenpn\nX");
    let problem = &report.diagnostics()[0];
    let help: Box<dyn std::fmt::Display> = problem.help().unwrap();
    assert!(help.to_string().contains("`tenpin`"));
    assert!(problem.advice().unwrap().contains("`tenpin`"));
}

#[test]
fn a_fix_far_down_a_file_counts_its_lines_and_characters() {
    // The long comments make the file too big to be scored in one part.
    let game = format!("bowling # {}\nAnn: = 150\n", "-".repeat(2_000));
    let text = game.repeat(200) + "\"Léa🎳\": XXXXXXXXXXXX = 290";
    let report = scorer().score_str("a.game", &text);
    let fix = report.diagnostics().last().unwrap().fix().unwrap();
    assert_eq!(fix.range(), Position::new(401, 24)..Position::new(401, 27));
}

#[test]
fn files_and_own_tables_are_read_from_disk() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("multipliers")).unwrap();
    std::fs::write(
        folder.path().join("multipliers/tiny.toml"),
        "extends = 'plain'\ngrid = '.TT'",
    )
    .unwrap();
    std::fs::write(folder.path().join("a.game"), "scrabble\nAnn: 1A FOX").unwrap();
    let scorer = Scorer::new().multipliers("tiny").rules_dir(folder.path());
    let report = scorer.score_file(folder.path().join("a.game")).unwrap();
    assert_eq!(report.games()[0].players()[0].total(), 117);
    assert!(scorer.score_file(folder.path().join("none.game")).is_err());
}

#[test]
fn a_scorer_with_files_of_its_own_does_not_see_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("a.game");
    let text = "bowling house.toml\nAnn: X";
    std::fs::write(&game, text).unwrap();
    std::fs::write(folder.path().join("house.toml"), "extends = 'tenpin'").unwrap();

    // A setting that is made after the files must not bring the disk back.
    let scorer = scorer().letters("french");
    assert!(scorer.score_file(&game).is_err());
    assert!(
        scorer
            .score_str(game.to_str().unwrap(), text)
            .games()
            .is_empty()
    );
    assert_eq!(Scorer::new().score_file(&game).unwrap().games().len(), 1);
}

#[test]
fn the_order_of_dates_decides_the_day() {
    let json = |order| {
        let report = scorer()
            .dates(order)
            .score_str("a.game", "bowling\ndate 1/2/2026\nAnn: X");
        report.games()[0].to_json()
    };
    assert!(json(DateOrder::DayFirst).contains("2026-02-01"));
    assert!(json(DateOrder::MonthFirst).contains("2026-01-02"));
}

#[test]
fn a_word_outside_the_list_is_a_warning() {
    let scorer = scorer()
        .files(MemoryFiles::new().with("words.txt", "cat"))
        .words("words.txt");
    let report = scorer.score_str("club/a.game", "scrabble\nAnn: 8G DOG");
    assert_eq!(codes(report.diagnostics()), ["unknown-word"]);
}

#[test]
fn a_missing_word_list_is_reported() {
    let report = scorer()
        .words("words.txt")
        .score_str("a.game", "scrabble\nAnn: 8G DOG");
    assert!(report.diagnostics()[0].message().contains("words.txt"));
}

#[test]
fn tables_are_listed_from_the_files_and_the_built_in_ones() {
    let table = "description = 'Ours'\nextends = 'tenpin'";
    let scorer = scorer().files(MemoryFiles::new().with("club/rules/bowling/house.toml", table));
    let tables = scorer.tables(TableKind::Bowling, "club");
    let house = tables.iter().find(|table| table.name() == "house");
    assert_eq!(house.unwrap().description(), "Ours");
    assert!(tables.iter().any(|table| table.name() == "tenpin"));
}

#[test]
fn a_text_with_an_unreadable_line_is_not_tidied() {
    let error = scorer().format("a.game", "scrabble\nAnn: 8D").unwrap_err();
    assert_eq!(error.to_string(), "line 2 cannot be read");
}

#[test]
fn only_game_files_are_tidied() {
    let result = scorer().format("a.csv", "name,total\nAnn,150");
    assert!(matches!(result, Err(FormatError::OtherFormat)));
}

#[test]
fn games_share_one_sheet() {
    let text = "bowling\nAnn: XXXXXXXXXXXX\nbowling\nBob: = 150";
    let conversion = scorer().convert("a.game", text, FileFormat::Csv);
    let [sheet] = conversion.texts() else {
        panic!("{conversion:?}")
    };
    let report = scorer().score_str("a.csv", sheet);
    let players = report.games().iter().flat_map(Game::players);
    assert_eq!(players.map(Player::total).collect::<Vec<_>>(), [300, 150]);
}

#[test]
fn each_game_has_a_gcg_file_of_its_own() {
    let text = "scrabble\nAnn: 8D JAUNT\nBob: pass\n".repeat(2);
    assert_eq!(
        scorer()
            .convert("a.game", &text, FileFormat::Gcg)
            .texts()
            .len(),
        2
    );
}

#[test]
fn nothing_is_written_when_no_game_fits_the_format() {
    let conversion = scorer().convert("a.game", "scrabble\nAnn: 8D JAUNT", FileFormat::Csv);
    assert!(conversion.texts().is_empty());
    assert_eq!(codes(conversion.diagnostics()), ["not-convertible"]);
}

#[test]
fn a_game_that_no_order_fits_is_left_as_it_is() {
    let text = "scrabble\nmultipliers plain\nboard {\nCAT\n}\nAnn: ? +99\n";
    let solution = scorer().solve("a.game", text);
    assert_eq!(solution.text(), text);
    assert_eq!(codes(solution.diagnostics()), ["no-order"]);
}

#[test]
fn there_is_no_page_without_a_scored_game() {
    assert_eq!(scorer().score_str("a.game", "X 56").to_html(), None);
}

#[test]
fn a_document_counts_columns_in_characters() {
    let document = scorer()
        .open("a.game", "bowling\n\"🎳🎳\": X 7/ 9-")
        .unwrap();
    let hover = document.hover(Position::new(2, 9)).unwrap();
    assert_eq!(hover.range(), Position::new(2, 9)..Position::new(2, 11));
    assert_eq!(document.hints()[0].range().start, Position::new(2, 14));
}

#[test]
fn a_position_outside_a_document_has_no_hover() {
    let document = scorer().open("a.game", "bowling\nAnn: X").unwrap();
    for position in [Position::new(0, 0), Position::new(usize::MAX, usize::MAX)] {
        assert_eq!(document.hover(position), None);
    }
}

#[test]
fn a_spreadsheet_is_no_document() {
    assert!(scorer().open("a.csv", "name,total").is_none());
}
