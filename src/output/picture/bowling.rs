//! A bowling game on a page, and the words that its picture shares.

use maud::{Markup, html};

use super::frames::{Frames, HEADING, HEIGHT};
use super::lettering::Packing;
use super::overview::table;
use super::{shown, verdict};
use crate::output::figures::panels::Panel;
use crate::output::text::Align;
use crate::scorecard::bowling::{BowlerLine, Standing};
use crate::scorecard::{BowlingCard, Scorecard};
use crate::text::counted;

/// A line is drawn in parts of this many frames, so that it can wrap on a narrow screen.
const BAND: usize = 5;

pub fn section(card: &Scorecard, game: &BowlingCard) -> Markup {
    let frames = Frames::new(game);
    let first_drawn = game.scored().position(|line| !line.is_total_only());
    let is_named = game.scored().any(|line| line.name.is_some());
    html! {
        @if let Some(result) = result(card, game) { p.verdict { (result) } }
        div.sheet.named[is_named] {
            @for (index, line) in game.scored().enumerate() {
                @let numbered = Some(index) == first_drawn;
                div.line.numbered[numbered] {
                    b.who { (shown(line.name(card.source()).unwrap_or_default())) }
                    @if line.is_total_only() {
                        div.bare { (no_balls(line)) }
                    } @else {
                        div.bands { (bands(&frames, line, numbered)) }
                    }
                    b.sum {
                        (line.total)
                        @if let Some(written) = line.miswritten_total() { " " del { (written) } }
                    }
                    @for slip in slips(line) { p.wrong { (slip) } }
                    @for remark in remarks(card, line) { p.note { (remark) } }
                }
            }
        }
        @if let Some(dropped) = dropped(game) { p.wrong { (dropped) } }
        div.standings { @for panel in standings(card, game) { (table(&panel)) } }
    }
}

fn bands(frames: &Frames, line: &BowlerLine, numbered: bool) -> Markup {
    let top = if numbered { HEADING } else { 0 };
    html! {
        @for start in frames.all().step_by(BAND) {
            @let band = start..frames.all().end.min(start + BAND);
            @let width = frames.width(band.clone());
            svg role="img" aria-label=(shown(&frames.describe(line, band.clone())))
                style={ "--width:" (width) } viewBox={ "0 " (-top) " " (width) " " (HEIGHT + top) } {
                (frames.draw(line, band, numbered, Packing::Together))
            }
        }
    }
}

pub fn no_balls(line: &BowlerLine) -> &'static str {
    if line.absent {
        "absent"
    } else {
        "only the total is known"
    }
}

pub fn slips(line: &BowlerLine) -> impl Iterator<Item = String> {
    let own = line.miswritten.map(|written| match written.frame {
        Some(frame) => format!("Frame {} was written as {}.", frame + 1, written.value),
        None if line.is_total_only() => format!("No game can score {}.", written.value),
        None => format!("The total was written as {}.", written.value),
    });
    let series = line
        .miswritten_series
        .map(|sum| format!("The series was written as {sum}."));
    own.into_iter().chain(series)
}

pub fn remarks(card: &Scorecard, line: &BowlerLine) -> Vec<String> {
    let unfinished = (!line.finished).then(|| format!("Unfinished: {} at most.", line.max));
    let notes = card
        .about
        .notes_after(Some(line.span))
        .map(|note| shown(note).into());
    unfinished.into_iter().chain(notes).collect()
}

pub fn dropped(game: &BowlingCard) -> Option<String> {
    let count = game.lines.len() - game.scored().count();
    (count > 0).then(|| {
        format!(
            "{} with errors could not be scored.",
            counted(count, "line")
        )
    })
}

fn has_handicaps(game: &BowlingCard) -> bool {
    game.scored().any(|line| line.handicap != 0)
}

/// The bowlers' series and the teams' sums, where they say more than the sheet does.
pub fn standings(card: &Scorecard, game: &BowlingCard) -> Vec<Panel> {
    let (bowlers, teams) = (game.bowlers(card.source()), game.teams());
    let handicaps = has_handicaps(game);
    let series = bowlers.iter().any(|bowler| bowler.games.len() > 1);
    let panel = |who, standings: &[Standing], with_team: bool| {
        let cells = |standing: &Standing| {
            let cells = [
                with_team.then(|| {
                    (
                        "Team",
                        Align::Left,
                        standing.team.unwrap_or_default().into(),
                    )
                }),
                handicaps.then(|| ("Scratch", Align::Right, standing.scratch.to_string())),
                handicaps.then(|| ("Handicap", Align::Right, standing.handicap.to_string())),
                Some((
                    if series && !handicaps {
                        "Series"
                    } else {
                        "Total"
                    },
                    Align::Right,
                    standing.total().to_string(),
                )),
            ];
            (
                standing.name.to_owned(),
                cells.into_iter().flatten().collect(),
            )
        };
        Panel::new(who, standings.iter().map(cells).collect())
    };
    let bowlers = (series || handicaps).then(|| panel("Bowler", &bowlers, !teams.is_empty()));
    [bowlers.flatten(), panel("Team", &teams, false)]
        .into_iter()
        .flatten()
        .collect()
}

/// The teams' result, or else the bowlers'.
pub fn result(card: &Scorecard, game: &BowlingCard) -> Option<String> {
    let of = |standings: &[Standing], prefix: &str| {
        let winners = game.winners(standings);
        let names: Vec<&str> = winners.iter().map(|winner| winner.name).collect();
        let prefix = if names.len() == 1 { prefix } else { "" };
        verdict(&names, winners.first()?.total()).map(|text| format!("{prefix}{text}"))
    };
    let mut text = of(&game.teams(), "Team ").or_else(|| of(&game.bowlers(card.source()), ""))?;
    text.extend(has_handicaps(game).then_some(", handicap included"));
    text.extend(game.table.low_wins.then_some(", the lowest score"));
    Some(text)
}
