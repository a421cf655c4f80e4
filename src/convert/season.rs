//! Looks after a game's part in its season. A `.game` file has lines for all of it, and for the
//! other formats a warning names what is lost.

use super::changes;
use super::destination::Destination;
use super::quoting::{one_word, quoted, side_name};
use super::target::Target;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::rules::Step;
use crate::scorecard::league::{Meeting, MeetingKind};
use crate::scorecard::{About, Body, Scorecard};
use crate::source::Location;
use crate::syntax::SheetLayout;
use crate::text::{clip, listed, printable};

/// The `league` line, the blocks that change its table, and the `week` line.
pub fn settings(about: &About, destination: &Destination) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(league) = about.named_league() {
        let table = one_word(&destination.table_name(&league.table.origin));
        let title = league.title.as_deref().map(quoted).unwrap_or_default();
        lines.push(format!("league {table} {title}"));
        for step in &league.steps {
            if let Step::Change(change) = step {
                lines.extend(changes::block(change));
            }
        }
    }
    if let Some(week) = &about.week {
        lines.push(format!("week {}", week.number));
    }
    lines
}

/// A `match`, `bye` or `forfeit` line.
pub fn meeting_line(meeting: &Meeting) -> String {
    let line = match &meeting.kind {
        MeetingKind::Match([home, away]) => {
            format!(
                "match {} v {}",
                side_name(&home.text),
                side_name(&away.text)
            )
        }
        MeetingKind::Bye(side) => format!("bye {}", side_name(&side.text)),
        MeetingKind::Forfeit(side) => format!("forfeit {}", side_name(&side.text)),
    };
    printable(&line).into_owned()
}

/// The warning for a game whose part in a season the `target` format cannot hold.
pub fn warning(card: &Scorecard, target: Target) -> Option<Diagnostic> {
    if target == Target::Game {
        return None;
    }
    let about = &card.about;
    // A league's line serves all its games, and a shared warning is given once for them all.
    if let Some(line) = about
        .named_league()
        .and_then(|league| league.named_at.clone())
    {
        let lost = match card.body {
            Body::Bowling(_) => {
                "the league with its weeks, matches, byes, forfeits and entering averages, and \
                 has its handicaps and absentees' scores as fixed numbers"
            }
            _ => "the league and its weeks",
        };
        return Some(loss(line, lost, target).shared());
    }
    let mut lost = Vec::from_iter(about.week.as_ref().map(|_| "`week`"));
    for meeting in &about.meetings {
        let keyword = match meeting.kind {
            MeetingKind::Match(_) => "`match`",
            MeetingKind::Bye(_) => "`bye`",
            MeetingKind::Forfeit(_) => "`forfeit`",
        };
        if !lost.contains(&keyword) {
            lost.push(keyword);
        }
    }
    if let Body::Bowling(game) = &card.body
        && game.scored().any(|line| line.games_skipped > 0)
    {
        lost.push("`-` for a game sat out");
    }
    if lost.is_empty() {
        return None;
    }
    let lost = format!("this game's {}", listed(lost, "and"));
    Some(loss(card.location.clone(), &lost, target))
}

/// The warning for a night of a sheet that is in no league. Its opponents have then been read only
/// as tags, though `standings` would make matches of them.
pub fn unread_opponents(card: &Scorecard) -> Option<Diagnostic> {
    let mut keys = card.about.remarks.iter().flat_map(|remark| &remark.key);
    if !keys.any(|key| key.eq_ignore_ascii_case("opponent")) {
        return None;
    }
    let message = "this night's opponents are kept as remarks, and not as matches";
    Some(no_league(card, message))
}

/// What to say of a sheet that is in no league, if it has columns that only a season reads.
pub fn lost_columns(layout: &SheetLayout) -> Option<String> {
    let headings = layout.unread_season_columns();
    if headings.is_empty() {
        return None;
    }
    let quoted = headings.iter().map(|text| format!("`{}`", clip(text)));
    Some(format!(
        "this sheet is in no league, so what it has under {} will not count in a season",
        listed(quoted, "and")
    ))
}

/// A warning of something that a sheet loses because no league was named for it.
pub fn no_league(card: &Scorecard, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::NotConvertible, card.location.clone(), message)
        .severity(Severity::Warning)
        .help("to keep the standings, name the league's table, as in `--to game --league scratch`")
}

fn loss(location: Location, lost: &str, target: Target) -> Diagnostic {
    let message = format!("the {} leaves out {lost}", target.name());
    Diagnostic::new(Code::NotConvertible, location, message)
        .severity(Severity::Warning)
        .help("every score is kept, but the standings may differ; `--to game` keeps the season")
}
