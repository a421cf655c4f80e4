//! Finds a week of bowling that has fallen out of its league, or has lost the league's rules.

use hashbrown::{HashMap, HashSet};

use super::doubt;
use crate::ast::GameKind;
use crate::scorecard::league::Membership;
use crate::season::findings::Findings;
use crate::season::grouping::{Game, Group};
use crate::text::{are_alike, clip, fold};

const SHARE_THE_LINE: &str =
    "keep one `league` line, in the roster, and start each week's file as in `include league.game`";

/// A league that a stray week may belong to.
struct Home<'a> {
    league: &'a Membership,
    weeks: HashSet<i64>,
}

/// Warns of each season that looks like a part of a larger league: most bowlers of its first game
/// are that league's, its week is one that the league lacks, and it has no title of its own.
pub fn check(groups: &[Group], findings: &mut Findings) {
    let mut largest_first: Vec<&Group> = groups
        .iter()
        .filter(|group| group.kind == GameKind::Bowling)
        .collect();
    for group in &largest_first {
        check_rules(group, findings);
    }
    if largest_first.len() < 2 {
        return;
    }
    largest_first.sort_by_key(|group| {
        let is_named = group.games.iter().any(|game| game.league.is_named());
        std::cmp::Reverse((is_named, group.games.len()))
    });
    let mut homes: Vec<Home> = Vec::new();
    let mut home_of = HashMap::new();
    for group in largest_first {
        let Some(&first) = group.games.first() else {
            continue;
        };
        if let Some(place) = usual_home(first, &home_of) {
            check_stray(first, &homes[place], findings);
        }
        if first.league.is_named() {
            for bowler in group.games.iter().flat_map(|&game| bowlers(game)) {
                home_of.entry(bowler).or_insert(homes.len());
            }
            let weeks = group.games.iter().filter_map(|game| game.week()).collect();
            homes.push(Home {
                league: first.league,
                weeks,
            });
        }
    }
}

/// The folded name on each line of the game.
fn bowlers(game: Game) -> Vec<String> {
    let Some(card) = game.bowling() else {
        return Vec::new();
    };
    let names = card
        .scored()
        .filter_map(|line| line.name(game.card.source()));
    names.map(fold).collect()
}

/// The league whose bowlers have more than half of the game's lines.
fn usual_home(game: Game, home_of: &HashMap<String, usize>) -> Option<usize> {
    let bowlers = bowlers(game);
    let mut lines: HashMap<usize, usize> = HashMap::new();
    for &place in bowlers.iter().filter_map(|bowler| home_of.get(bowler)) {
        *lines.entry(place).or_default() += 1;
    }
    let most = lines
        .into_iter()
        .find(|(_, count)| count * 2 > bowlers.len());
    most.map(|(place, _)| place)
}

fn check_stray(game: Game, home: &Home, findings: &mut Findings) {
    let Some(week) = &game.card.about.week else {
        return;
    };
    let has_own_title = game.league.title.as_deref().is_some_and(|title| {
        let title = fold(title);
        let known = fold(home.league.name());
        title != known && !are_alike(&title, &known)
    });
    if has_own_title || home.weeks.contains(&week.number) {
        return;
    }
    let cause = if game.league.is_named() {
        "its `league` line has another title or table"
    } else {
        "it has no `league` line"
    };
    let league = clip(home.league.name());
    let message = format!(
        "week {} does not count in {league}, since {cause}",
        week.number
    );
    let warning =
        doubt(week.location.clone(), message).help(format!("if it should, {SHARE_THE_LINE}"));
    findings.report(game, warning);
}

/// Warns of the first `league` line that names the league again without the block that gave the
/// game before another handicap.
fn check_rules(group: &Group, findings: &mut Findings) {
    for (before, &game) in group.games.iter().zip(group.games.iter().skip(1)) {
        let (Some(earlier), Some(line)) = (&before.league.named_at, &game.league.named_at) else {
            continue;
        };
        let has_lost_block = game.league.steps.len() < before.league.steps.len();
        if has_lost_block && game.table().handicap != before.table().handicap {
            let is_same_line =
                earlier.source.name() == line.source.name() && earlier.span == line.span;
            if is_same_line {
                continue;
            }
            let message =
                "this line names the league again without its block, so the handicap changes";
            let help =
                format!("{SHARE_THE_LINE}; if the change is meant, write it in a block here");
            let warning = doubt(line.clone(), message).also(earlier.clone(), "the league before");
            findings.report(game, warning.help(help));
            return;
        }
    }
}
