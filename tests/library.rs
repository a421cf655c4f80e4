//! The public interface, which later versions must keep.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

use scoresheet::{Diagnostic, Game, Player, Report, Scorer, Turn};

const fn shareable<T: Send + Sync + std::fmt::Debug>() {}
const _: () = shareable::<(Scorer, Report, Game, Player, Turn, Diagnostic)>();

#[test]
fn a_scorer_can_be_shared_between_threads() {
    let scorer = Scorer::default().bowling("world");
    let total = || scorer.score_str("a.game", "X 7/").games()[0].players()[0].total();
    assert_eq!(
        std::thread::scope(|scope| scope.spawn(total).join()).unwrap(),
        47
    );
}

#[test]
fn a_report_has_games_turns_and_diagnostics() {
    let report = Scorer::new().scrabble("tournament").score_str(
        "a.game",
        "X 56\nscrabble\nAnn: 8D JAUNT +41\nBob: pass\nAnn: out Q\n",
    );
    let [game] = report.games() else {
        panic!("{report:?}")
    };
    assert_eq!(
        (
            game.line(),
            game.players()[0].name(),
            game.players()[0].running()
        ),
        (2, Some("Ann"), &[40, 60][..])
    );
    let turns = game
        .turns()
        .iter()
        .map(|turn| (turn.player(), turn.action(), turn.score()));
    assert!(turns.eq([(0, "play", 40), (1, "pass", 0), (0, "out", 20)]));
    assert!(
        game.to_json()
            .starts_with(r#"{"file":"a.game","line":2,"game":"scrabble","rules":"tournament""#)
    );

    let faults = report.diagnostics().iter().map(|fault| {
        (
            fault.file(),
            fault.line(),
            fault.column(),
            fault.code(),
            fault.is_error(),
        )
    });
    assert!(faults.eq([
        ("a.game", 1, 4, "too-many-pins", true),
        ("a.game", 3, 15, "wrong-score", true)
    ]));
    assert_eq!(
        report.diagnostics()[0].to_string(),
        "frame 2 knocks down 11 pins"
    );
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
    assert_eq!(
        scorer
            .score_file(folder.path().join("a.game"))
            .unwrap()
            .games()[0]
            .players()[0]
            .total(),
        117
    );
    assert!(scorer.score_file(folder.path().join("none.game")).is_err());
}
