//! The words of a report that the page and the picture share: a game's title, its facts, who won,
//! and what is said beside a line or a turn.

pub mod bowling;
pub mod files;
pub mod matches;
pub mod reckoning;
pub mod scrabble;

use std::borrow::Cow;

use crate::scorecard::ranking::Winners;
use crate::scorecard::{Body, Scorecard};
use crate::text::{listed, printable};

/// A user's text with U+FFFD for each character that would reorder a page, or that XML forbids.
/// Escaping `<` and `&` is left to maud.
pub fn harmless(text: &str) -> Cow<'_, str> {
    const FORBIDDEN_IN_XML: [char; 2] = ['\u{FFFE}', '\u{FFFF}'];
    let text = printable(text);
    if text.contains(FORBIDDEN_IN_XML) {
        text.replace(FORBIDDEN_IN_XML, "\u{FFFD}").into()
    } else {
        text
    }
}

/// The game's title, or else its event, or else its week, its date and place, or its players.
pub fn title(card: &Scorecard) -> String {
    let given = card.about.title.as_deref().or(card.about.event.as_deref());
    if let Some(title) = given
        && !title.trim().is_empty()
    {
        return harmless(title).into();
    }
    match &card.body {
        Body::Bowling(_) => match &card.about.week {
            Some(week) => format!("Week {}", week.number),
            None if occasion(card).is_empty() => "Bowling".to_owned(),
            None => occasion(card).join(" · "),
        },
        Body::Scrabble(game) if game.players.is_empty() => "Scrabble".to_owned(),
        Body::Scrabble(game) => {
            let players = game.players.iter();
            let names = players.map(|player| player.full_name().unwrap_or(&player.name));
            harmless(&listed(names, "and")).into()
        }
        Body::Dropped { .. } => "A game with errors".to_owned(),
    }
}

/// The game's date and its place, as far as they are known.
pub fn occasion(card: &Scorecard) -> Vec<String> {
    let date = card.about.date.map(|date| date.to_string());
    let place = card
        .about
        .place
        .as_deref()
        .map(|place| harmless(place).into());
    date.into_iter().chain(place).collect()
}

/// One line that says when and where the game was played, and under which tables.
pub fn facts(card: &Scorecard) -> String {
    let about = &card.about;
    let mut facts = about.season_labels();
    // A night with no other name already has its date and place as its title.
    let is_occasion_told = title(card) == occasion(card).join(" · ");
    if let Some(date) = about.date.filter(|_| !is_occasion_told) {
        facts.push(date.to_string());
    }
    // A game with no title of its own already has its event as its title.
    if let Some(event) = &about.event
        && about.title.is_some()
    {
        facts.push(event.to_string());
    }
    if let Some(place) = about.place.as_ref().filter(|_| !is_occasion_told) {
        facts.push(place.to_string());
    }
    let paths = files::paths(card);
    for label in card.table_labels() {
        facts.push(files::without_folders(&label, &paths));
    }
    harmless(&facts.join(" · ")).into()
}

/// Who won, as in `Team Aces wins with 1840, handicap included`, if the game is decided. Of a
/// Scrabble game that is not finished, it says who leads. A night of matches has no one winner.
pub fn verdict(card: &Scorecard) -> Option<String> {
    match &card.body {
        Body::Bowling(game) if !game.matches(card).is_empty() => None,
        Body::Bowling(game) => {
            let ranking = game.ranking(card.source());
            if let Some(reason) = ranking.uneven_teams() {
                return Some(format!("No team wins: {}", harmless(&reason)));
            }
            let winners = ranking.main_contest().winners.as_ref()?;
            let mut text = String::new();
            if ranking.is_team_match() && winners.names.len() == 1 {
                text += "Team ";
            }
            text += &who_won(winners);
            if game.gives_handicap() {
                text += ", handicap included";
            }
            if game.table.low_wins {
                text += ", the lowest score";
            }
            Some(text)
        }
        Body::Scrabble(game) if game.finished => game.named_winners().as_ref().map(who_won),
        Body::Scrabble(game) => game.named_winners().as_ref().map(who_leads),
        Body::Dropped { .. } => None,
    }
}

/// Why the winner won, if another player has the same total.
pub fn tie_break(card: &Scorecard) -> Option<String> {
    let Body::Scrabble(game) = &card.body else {
        return None;
    };
    Some(harmless(&game.tie_break()?).into())
}

/// `Ann wins with 412`, or `Ann and Bob tie with 412`.
fn who_won(winners: &Winners) -> String {
    let names = listed(&winners.names, "and");
    let is_tie = winners.names.len() > 1;
    let verb = if is_tie { "tie" } else { "wins" };
    format!("{} {verb} with {}", harmless(&names), winners.total)
}

/// `Ann leads with 40`, or `Ann and Bob share the lead with 40`.
fn who_leads(leaders: &Winners) -> String {
    let names = listed(&leaders.names, "and");
    let is_tie = leaders.names.len() > 1;
    let verb = if is_tie { "share the lead" } else { "leads" };
    format!("{} {verb} with {}", harmless(&names), leaders.total)
}
