//! The index of a page of many games: what each game was, how it came out, and whether it has
//! faults. `search.js` searches the text of the entries.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::{NumberedGame, faults};
use crate::output::picture::captions::{self, files, harmless};
use crate::scorecard::ranking::Standing;
use crate::scorecard::{Body, BowlingCard, Scorecard, ScrabbleCard};
use crate::text::counted;

/// A list of results shows this many. The rest are hidden, but a search still finds them.
const MOST_RESULTS: usize = 8;

/// One name's total in an entry.
struct Score<'a> {
    name: &'a str,
    total: i64,
    /// How many games the total is of.
    games: usize,
}

impl<'a> From<&Standing<'a>> for Score<'a> {
    fn from(standing: &Standing<'a>) -> Self {
        Self {
            name: standing.name,
            total: standing.total(),
            games: standing.games.len(),
        }
    }
}

/// The whole index. The script shows the means of searching, which would be dead without it.
pub fn draw(games: &[NumberedGame]) -> Markup {
    let with_faults = games.iter().filter(|game| !game.faults.is_empty()).count();
    html! {
        nav #index aria-label="Games" {
            h2 { "Games" }
            div.search role="search" hidden {
                input type="search" aria-label="Search the games" placeholder="Name, date or file";
                @if with_faults > 0 {
                    label { input type="checkbox"; " Only games with faults (" (with_faults) ")" }
                }
                output {}
            }
            ol { @for game in games { (entry(game)) } }
        }
    }
}

fn entry(game: &NumberedGame) -> Markup {
    let card = &game.card;
    let title = captions::title(card);
    let mut facts = captions::occasion(card);
    facts.retain(|fact| !title.contains(fact.as_str()));
    let file = files::name(card.source());
    // With no date, only its line tells a game from the others of its file.
    facts.push(match card.line() {
        line @ 2.. if card.about.date.is_none() => format!("{file}, line {line}"),
        _ => file,
    });
    html! {
        li.flagged[!game.faults.is_empty()] value=(game.number) {
            a href={ "#" (game.anchor()) } { (title) } " "
            small { (facts.join(" · ")) } " "
            @if !game.faults.is_empty() {
                small class={ "flag " (faults::worst(&game.faults)) } {
                    (faults::tally(&game.faults))
                    @if card.has_miswritten_figure() { ": a written score is wrong" }
                } " "
            }
            @match &card.body {
                Body::Bowling(night) if card.is_scored() => (bowling(card, night)),
                Body::Scrabble(game) => (scrabble(game)),
                Body::Bowling(_) | Body::Dropped { .. } => p { "not scored" },
            }
        }
    }
}

fn scrabble(game: &ScrabbleCard) -> Markup {
    let scores = game.players.iter().map(|player| Score {
        name: player.full_name().unwrap_or(&player.name),
        total: player.total,
        games: 1,
    });
    html! {
        p {
            (best_first(scores.collect(), false))
            @if !game.finished { " · not finished" }
        }
    }
}

/// Who won, the teams' and bowlers' totals, and who was absent.
fn bowling(card: &Scorecard, game: &BowlingCard) -> Markup {
    let ranking = game.ranking(card.source());
    let matches = game.matches(card);
    let low_wins = game.table.low_wins;
    let mut verdicts = Vec::from_iter(captions::verdict(card));
    verdicts.extend(
        matches
            .iter()
            .map(|result| harmless(&result.verdict).into()),
    );

    let teams = ranking.teams.standings.iter().map(Score::from);
    let mut bowlers: Vec<Score> = ranking.bowlers.standings.iter().map(Score::from).collect();
    let nameless = game
        .scored()
        .filter(|line| line.name.is_none() && !line.absent);
    bowlers.extend(nameless.map(|line| Score {
        name: "",
        total: line.total,
        games: 1,
    }));
    let absences = game.absences(card.source());
    let bowled = game.scored().filter(|line| !line.absent).count();
    html! {
        @for verdict in &verdicts { p.won { (verdict) } " " }
        @if matches.is_empty() && ranking.is_team_match() {
            p { "Teams: " (best_first(teams.collect(), low_wins)) } " "
        }
        p {
            (counted(bowled, "game"))
            @if game.gives_handicap() { ", with handicap" }
            @if !bowlers.is_empty() { ": " (best_first(bowlers, low_wins)) }
        }
        @if !absences.is_empty() {
            " " p { "Absent: " (best_first(absences.iter().map(Score::from).collect(), low_wins)) }
        }
    }
}

/// As in `Ann 412, Bob 388`. If the totals are of different numbers of games, each says how many.
fn best_first(mut scores: Vec<Score>, low_wins: bool) -> Markup {
    if low_wins {
        scores.sort_by_key(|score| score.total);
    } else {
        scores.sort_by_key(|score| Reverse(score.total));
    }
    let are_uneven = scores.windows(2).any(|pair| pair[0].games != pair[1].games);
    let (shown, rest) = scores.split_at(scores.len().min(MOST_RESULTS));
    html! {
        @for (index, score) in shown.iter().enumerate() {
            @if index > 0 { ", " }
            (harmless(score.name)) " " b { (score.total) }
            @if are_uneven { " in " (score.games) }
        }
        @if !rest.is_empty() {
            " and " (rest.len()) " more"
            span hidden { @for score in rest { " " (harmless(score.name)) } }
        }
    }
}
