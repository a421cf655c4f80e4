//! The best plays, through the public interface.

use scoresheet::{BestPlayError, Game, MemoryFiles, Report, Scorer};

const GAME: &str = "scrabble\nAnn: 8G TAN\nBob: 8G (TAN)S rack EEIKOSU\nBob: withdrawn\n\
    Ann: pass rack EEIOUVV\n";

fn score(text: &str) -> Report {
    let files = MemoryFiles::new().with("words.txt", "tan\ntans\ntank");
    let scorer = Scorer::new().files(files).words("words.txt");
    scorer.score_str("a.game", text)
}

fn words(game: &Game, rack: &str, turns_taken: usize) -> Vec<String> {
    let plays = game.best_plays(rack, turns_taken, 9).unwrap();
    plays.iter().map(|play| play.word().to_owned()).collect()
}

#[test]
fn one_turn_is_reviewed_as_in_the_whole_game() {
    let report = score(GAME);
    let game = &report.games()[0];
    let review = game.review(2).unwrap();
    let missed: Vec<_> = review.iter().map(|it| (it.turn(), it.missed())).collect();
    assert_eq!(missed, [(1, 8), (3, 0)]);
    for reviewed in review {
        assert_eq!(game.review_turn(reviewed.turn(), 2).unwrap(), reviewed);
    }
}

#[test]
fn the_points_missed_need_no_plays() {
    let reviewed = score(GAME).games()[0].review_turn(1, 0).unwrap();
    assert_eq!((reviewed.best().len(), reviewed.missed()), (0, 8));
}

#[test]
fn a_rack_is_tried_at_any_moment() {
    let report = score(GAME);
    let game = &report.games()[0];
    assert!(words(game, "K", 0).is_empty());
    assert_eq!(words(game, "K", 1), ["TANK"]);
    assert!(words(game, "K", 2).is_empty());
    assert_eq!(words(game, "?", 4), ["TANk", "TANs"]);
}

#[test]
fn a_drawn_board_is_a_position_of_its_own_game_only() {
    let files = MemoryFiles::new().with("words.txt", "tan\ntank");
    let scorer = Scorer::new().files(files).words("words.txt").positions();
    let text = "scrabble\nmultipliers plain\nboard {\n  TAN.\n  ....\n}\nscrabble\n";
    let report = scorer.score_str("a.game", text);
    assert!(report.diagnostics().is_empty(), "{report:?}");
    assert_eq!(words(&report.games()[0], "K", 0), ["TANK"]);
    assert!(words(&report.games()[1], "K", 0).is_empty());
}

#[test]
fn an_error_says_why_there_is_no_answer() {
    use BestPlayError::{BadRack, NoBoard, NoRack, NoSuchTurn, NoWordList};

    let report = score(GAME);
    let game = &report.games()[0];
    assert!(matches!(game.review_turn(0, 1), Err(NoRack)));
    assert!(matches!(game.review_turn(4, 1), Err(NoSuchTurn)));
    assert!(matches!(
        game.best_plays("K", usize::MAX, 1),
        Err(NoSuchTurn)
    ));
    assert!(matches!(game.best_plays("K3", 1, 1), Err(BadRack(_))));
    assert!(matches!(score("X 7/").games()[0].review(1), Err(NoBoard)));
    let unlisted = Scorer::new().score_str("a.game", GAME);
    assert!(matches!(unlisted.games()[0].review(1), Err(NoWordList)));
}

#[test]
fn the_fault_in_a_rack_speaks_of_no_flag() {
    let Err(BestPlayError::BadRack(faults)) = score(GAME).games()[0].best_plays("K3", 1, 1) else {
        panic!("a rack has no digits");
    };
    assert!(!faults[0].advice().unwrap().contains("--"));
    assert_eq!(faults[0].file(), "<rack>");
    assert_eq!(faults[0].column(), 2);
}
