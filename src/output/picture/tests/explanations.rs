//! What a page says of its games in words: the index, the faults, and the turns that lay no tiles.

use super::{assert_has, page};

const CLEAN: &str = "bowling\nZed: = 100\n";

/// The words of the markup from `opening` up to the next `closing`, without their tags.
fn words(markup: &str, opening: &str, closing: &str) -> String {
    let part = markup.split_once(opening).unwrap().1;
    let part = part.split_once(closing).unwrap().0;
    let pieces = part.split('<');
    pieces
        .filter_map(|piece| Some(piece.split_once('>')?.1))
        .collect()
}

fn article(markup: &str, number: usize) -> String {
    words(
        markup,
        &format!("<article id=\"game-{number}\""),
        "</article>",
    )
}

fn index(games: &str) -> String {
    words(&page(&format!("{games}\n{CLEAN}")), "<nav", "</nav>")
}

#[test]
fn an_entry_has_full_names_the_date_and_the_file() {
    let index = index(
        "scrabble\ndate 2026-05-04\nplayer mo \"Mo Farrow\"\nplayer li \"Li Wen\"\n\
         mo: ? +10\nli: ? +30",
    );
    assert_has(&index, "Mo Farrow and Li Wen 2026-05-04 · a.game");
    assert_has(&index, "Li Wen 30, Mo Farrow 10");
}

#[test]
fn a_night_is_listed_best_first_under_its_date_and_place() {
    let index = index(
        "bowling\ndate 2026-05-04\nplace Elm Lanes\nAl: = 90\nBo: = 110\nCy: = 120\nDi: = 130\n\
         Ed: = 100 101\nFay: absent = 140",
    );
    assert_has(&index, "2026-05-04 · Elm Lanes a.game");
    assert_has(&index, "Ed wins with 201");
    assert_has(&index, "6 games: Ed 201 in 2, Di 130 in 1, Cy 120 in 1");
    assert_has(&index, "Absent: Fay 140");
}

#[test]
fn a_fault_has_its_cause_and_a_link_to_its_turn() {
    let html = page(&format!("{CLEAN}scrabble\nAl: 8G MAP +7\n{CLEAN}"));
    assert_has(&html, "Only games with faults (1)");
    assert_has(&html, "<a href=\"#game-2-turn-1\">Turn 1</a>");
    assert_has(&article(&html, 2), "MAP scores 14, not 7");
    assert_has(&article(&html, 2), "double word on H8 was overlooked");
    assert!(!article(&html, 1).contains("error") && !article(&html, 3).contains("error"));
}

#[test]
fn a_wrong_running_total_links_to_its_frame() {
    let html = page("bowling\nAl: = 90\nBo: 9- 9- 9- = 9 19");
    assert_has(&html, "<a href=\"#game-1-line-2-frame-2\">Bo, frame 2</a>");
    assert_has(&html, "id=\"game-1-line-2-frame-2\"");
}

#[test]
fn a_game_that_cannot_be_scored_says_why_and_names_no_folder() {
    let html = page(&format!(
        "{CLEAN}bowling\nAl: 9- 83\nbowling\nAl: X\nscrabble\nwords \"old lists/gone.txt\"\nAl: 8G MAP"
    ));
    assert_has(&article(&html, 2), "frame 2 knocks down 11 pins");
    assert_has(&article(&html, 4), "the word list gone.txt cannot be read");
    assert!(!html.contains("private") && !html.contains("old lists"));
}

#[test]
fn a_fault_in_the_defaults_is_given_to_every_game_that_it_costs() {
    let game = "scrabble\nAl: 8G MAP\n";
    let html = page(&format!("words gone.txt\n{CLEAN}{game}{game}"));
    assert!(!article(&html, 1).contains("error"));
    for number in [2, 3] {
        assert_has(&article(&html, number), "1 errorthe word list gone.txt");
    }
}

#[test]
fn an_ending_says_whose_tiles_it_counts_and_how() {
    let game = article(
        &page("scrabble tournament\nAl: ? +50\nBo: ? +40\nBo: out KE"),
        1,
    );
    assert_has(&game, "Bo went out; Al was left with KE.");
    assert_has(&game, "K 5 + E 1 = 6, × 2 = 12\ntotal  40 + 12 = 52");

    let game = "scrabble\nAl: ? +50\nBo: ? +40\nCy: ? +9\nCy: out\nAl: left Z\nBo: left D";
    let game = article(&page(game), 1);
    assert_has(
        &game,
        "Cy went out; Al was left with Z and Bo was left with D.",
    );
    assert_has(&game, "Z 10 = 10\ntotal  50 − 10 = 40");
}

#[test]
fn a_challenge_and_a_withdrawal_name_their_play() {
    let game = "scrabble\nAl: 8G MAP\nAl: challenge +5\nBo: H7 Z(A)X\nBo: withdrawn";
    let game = article(&page(game), 1);
    assert_has(
        &game,
        "Al’s 8G MAP was challenged, and stood.total  14 + 5 = 19",
    );
    assert_has(
        &game,
        "Bo’s H7 ZAX was taken back, and ZX left the board.total  19 − 19 = 0",
    );
}
