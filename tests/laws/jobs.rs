//! The laws of the jobs that follow scoring: tidying, converting, solving, ranking and the rest.

use scoresheet::{FileFormat, Position, Report, Scorer, Statistics};

use super::{check_diagnostics, check_report, is_harmless};

/// A text that has been scored.
pub struct Input<'a> {
    pub scorer: &'a Scorer,
    pub name: &'a str,
    pub text: &'a str,
    pub report: &'a Report,
}

/// Most faults of a job are those of scoring, which have been drawn already.
const MOST_DRAWN: usize = 1;

const JOBS: [fn(&Input); 11] = [
    tidy,
    |input| convert(input, FileFormat::Game),
    |input| convert(input, FileFormat::Gcg),
    |input| convert(input, FileFormat::Csv),
    solve,
    rank,
    score_in_a_league,
    draw,
    count,
    edit,
    review,
];

/// Does one job, since all of them would make each input ten times as slow. The length of the text
/// and the number of faults pick it, so that a fuzzer soon finds the others.
pub fn do_one(input: &Input) {
    let choice = input.text.len() + input.report.diagnostics().len();
    JOBS[choice % JOBS.len()](input);
}

/// Tidying changes no total, and a tidy text stays as it is.
fn tidy(input: &Input) {
    let Ok(tidy) = input.scorer.format(input.name, input.text) else {
        return;
    };
    let report = input.scorer.score_str(input.name, &tidy);
    assert_eq!(totals(&report), totals(input.report), "{tidy:?}");
    assert_eq!(input.scorer.format(input.name, &tidy).unwrap(), tidy);
}

fn totals(report: &Report) -> Vec<i64> {
    let players = report.games().iter().flat_map(|game| game.players());
    players.map(|player| player.total()).collect()
}

/// The converter reads its own work back, so only its diagnostics are left to check.
fn convert(input: &Input, format: FileFormat) {
    let conversion = input.scorer.convert(input.name, input.text, format);
    check_diagnostics(conversion.diagnostics(), MOST_DRAWN);
}

fn solve(input: &Input) {
    check_diagnostics(
        input.scorer.solve(input.name, input.text).diagnostics(),
        MOST_DRAWN,
    );
}

fn rank(input: &Input) {
    let standings = input.scorer.standings_str(input.name, input.text);
    check_diagnostics(standings.diagnostics(), MOST_DRAWN);
    check_printed(&standings.to_text());
    check_printed(&standings.to_json());
    check_printed(&standings.to_csv());
}

/// This is the only way for a sheet or a GCG file to be in a league.
fn score_in_a_league(input: &Input) {
    let scorer = input.scorer.clone().league("handicap");
    let report = scorer.score_str(input.name, input.text);
    check_report(&report, MOST_DRAWN);
    check_page(&report);
}

fn draw(input: &Input) {
    check_page(input.report);
    for game in input.report.games() {
        check_printed(&game.to_text());
        check_printed(&game.to_svg());
    }
}

/// A page has one script, which is its own. A second would have come from the input.
fn check_page(report: &Report) {
    let page = report.to_html().unwrap_or_default();
    assert!(page.matches("<script").count() <= 1, "{page}");
}

fn count(input: &Input) {
    let statistics = Statistics::of(input.report.games());
    check_printed(&statistics.to_text());
    check_printed(&statistics.to_json());
    check_printed(&statistics.to_csv());
    check_printed(&input.report.to_csv());
}

/// An editor's cursor may be anywhere, and its questions must not panic.
fn edit(input: &Input) {
    let Some(document) = input.scorer.open(input.name, input.text) else {
        return;
    };
    document.hints();
    let last_line = input.text.lines().count().max(1);
    for column in [1, 6, 12, 80] {
        let cursor = Position::new(last_line, column);
        document.completions(cursor);
        document.hover(cursor);
    }
}

/// A review keeps to the number of plays that was asked for.
fn review(input: &Input) {
    let scorer = input.scorer.clone().words("words.txt");
    let report = scorer.score_str(input.name, input.text);
    if let Some(game) = report.games().first() {
        for turn in game.review(1).unwrap_or_default() {
            assert!(turn.best().len() <= 1, "{turn:?}");
        }
    }
}

fn check_printed(text: &str) {
    assert!(is_harmless(text), "{text:?}");
}
