//! Builds a league table from its merged values.
//!
//! Only `games` and `rank` must be there. A number that is left out is 0, so a table says all that
//! its league plays for.

use std::ops::RangeInclusive;

use super::{HandicapRule, League, Points, PointsRule, RankKey};
use crate::limits::{HANDICAP_PERCENT, LEAGUE_POINTS, LEAGUE_SCORE, SEASON_GAMES, SERIES_GAMES};
use crate::rules::document::{Node, Value};
use crate::rules::fields::Fields;
use crate::rules::id::TableId;
use crate::rules::kind::Kind;
use crate::rules::section::Section;
use crate::rules::table::{Origin, Table};
use crate::text::{choices, clip, nearest};

const SCORES: RangeInclusive<i64> = 0..=LEAGUE_SCORE;
const RANK_EXAMPLE: &str = "rank = [\"points\", \"total\"]";

impl Table for League {
    const KIND: Kind = Kind::League;

    fn read(fields: &mut Fields, _: TableId, origin: Origin) -> Self {
        let games = required_whole(fields, fields.top(), "games", 3, 1..=SERIES_GAMES);
        let average = section(fields, "average");
        let absent = section(fields, "absent");
        let bye = section(fields, "bye");
        let awards = section(fields, "awards");
        let after = fields.optional_whole(average, "after", 0..=SEASON_GAMES);
        Self {
            origin,
            games: games.unwrap_or(1) as usize,
            rank: read_rank(fields).unwrap_or_default(),
            handicap: read_handicap(fields),
            // There is no average of no games.
            average_after: after.unwrap_or(0).max(1) as usize,
            default_average: whole_or_zero(fields, average, "default", SCORES),
            absent_below: whole_or_zero(fields, absent, "below", SCORES),
            points: read_points_rule(fields),
            bye_below: fields.optional_whole(bye, "below", SCORES),
            bye_spread: fields.optional_whole(bye, "spread", SCORES),
            qualify_percent: whole_or_zero(fields, awards, "qualify", 0..=100),
        }
    }
}

fn optional_section<'a>(fields: &mut Fields<'a>, name: &str) -> Option<Section<'a>> {
    fields.optional_section(name, Kind::League.section_keys(name)?)
}

/// A section of the table, which is empty if it is left out.
fn section<'a>(fields: &mut Fields<'a>, name: &str) -> Section<'a> {
    optional_section(fields, name).unwrap_or(Section {
        entries: &[],
        ..fields.top()
    })
}

fn whole_or_zero(
    fields: &mut Fields,
    section: Section,
    key: &str,
    range: RangeInclusive<i64>,
) -> i64 {
    fields.optional_whole(section, key, range).unwrap_or(0)
}

fn required_whole<'a>(
    fields: &mut Fields<'a>,
    section: Section<'a>,
    dotted_key: &str,
    example: i64,
    range: RangeInclusive<i64>,
) -> Option<i64> {
    let key = dotted_key.rsplit('.').next()?;
    let node = fields.required(section, key, &format!("{dotted_key} = {example}"))?;
    fields.whole(node, range)
}

fn read_rank(fields: &mut Fields) -> Option<Vec<RankKey>> {
    let node = fields.required(fields.top(), "rank", RANK_EXAMPLE)?;
    let items = fields.list(node, RANK_EXAMPLE)?;
    if items.is_empty() {
        let help = format!("write it like `{RANK_EXAMPLE}`");
        fields.fault(&node.location, "this list has nothing to rank by", help);
    }
    let mut keys = Vec::new();
    for item in items {
        match read_rank_key(fields, item) {
            Some(key) if keys.contains(&key) => {
                let message = format!("`{}` is listed twice", key.name());
                fields.fault(&item.location, message, "remove one of the two");
            }
            key => keys.extend(key),
        }
    }
    Some(keys)
}

fn read_rank_key<'a>(fields: &mut Fields<'a>, item: &'a Node) -> Option<RankKey> {
    let word = fields.text(item)?;
    let mut keys = RankKey::ALL.into_iter();
    if let Some(key) = keys.find(|key| word.eq_ignore_ascii_case(key.name())) {
        return Some(key);
    }
    let names = RankKey::ALL.map(RankKey::name);
    let help = match nearest(word, names) {
        Some(near) => format!("did you mean \"{near}\"?"),
        None => format!("write {}", choices(names.map(|name| format!("\"{name}\"")))),
    };
    let message = format!("sides cannot be ranked by `{}`", clip(word));
    fields.fault(&item.location, message, help);
    None
}

fn read_handicap(fields: &mut Fields) -> Option<HandicapRule> {
    let handicap = optional_section(fields, "handicap")?;
    let percent = required_whole(
        fields,
        handicap,
        "handicap.percent",
        90,
        0..=HANDICAP_PERCENT,
    );
    let basis = required_whole(fields, handicap, "handicap.basis", 220, SCORES);
    let most = fields.optional_whole(handicap, "most", SCORES);
    let negative = handicap.get("negative");
    if let Some(node) = negative.filter(|node| !matches!(node.value, Value::True)) {
        let message = format!("`negative` cannot be {}", clip(node.location.text()));
        let help = "write `true` or `false`, with no quotes";
        fields.fault(&node.location, message, help);
    }
    Some(HandicapRule {
        percent: percent?,
        basis: basis?,
        most,
        negative: negative.is_some(),
    })
}

fn read_points_rule(fields: &mut Fields) -> PointsRule {
    let points = section(fields, "points");
    let mut read = |key| {
        let found = points.get(key).and_then(|node| read_points(fields, node));
        found.unwrap_or(Points::ZERO)
    };
    PointsRule {
        game: read("game"),
        series: read("series"),
        bowler_game: read("bowler-game"),
        bowler_series: read("bowler-series"),
    }
}

fn read_points(fields: &mut Fields, node: &Node) -> Option<Points> {
    let hundredths = hundredths(node).filter(|found| (0..=LEAGUE_POINTS * 100).contains(found));
    if hundredths.is_none() {
        let message = format!(
            "{} cannot be a number of points",
            clip(node.location.text())
        );
        let help = format!(
            "write a number from 0 to {LEAGUE_POINTS} with at most two decimal places and no \
             quotes, like `1` or `0.5`"
        );
        fields.fault(&node.location, message, help);
    }
    hundredths.map(Points::from_hundredths)
}

/// A number in hundredths, if it has no more than two decimal places.
fn hundredths(node: &Node) -> Option<i64> {
    if let Value::Whole(whole) = node.value {
        return whole?.checked_mul(100);
    }
    let written: toml::Value = node.location.text().parse().ok()?;
    let number = written.as_float()?;
    let hundredths = (number * 100.0).round();
    (hundredths / 100.0 == number).then_some(hundredths as i64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{fault_lines, load_text};

    #[test]
    fn a_table_inherits_what_it_does_not_change() {
        let text = "extends = 'seven-point'\nhandicap.basis = 205\nhandicap.negative = true";
        let table: &League = &load_text(text).unwrap();
        let handicap = HandicapRule {
            percent: 90,
            basis: 205,
            most: None,
            negative: true,
        };
        assert_eq!(table.handicap, Some(handicap));
        assert_eq!(table.points.game.whole(), Some(2));
        assert_eq!(table.rank, [RankKey::Points, RankKey::Total]);
    }

    #[test]
    fn false_takes_a_handicap_or_a_target_away() {
        let text = "extends = 'handicap'\nhandicap = false\nbye.below = false";
        let table: &League = &load_text(text).unwrap();
        assert_eq!(table.handicap, None);
        assert_eq!(table.bye_below, None);
    }

    #[test]
    fn points_may_have_two_decimal_places() {
        let table: &League = &load_text("extends = 'scratch'\npoints.game = 0.29").unwrap();
        assert_eq!(table.points.game, Points::from_hundredths(29));
        for wrong in ["0.125", "-1", "nan", "inf", "1e30", "'1'", "2026-01-06"] {
            let text = format!("extends = 'scratch'\npoints.game = {wrong}");
            assert_eq!(fault_lines::<League>(&text), [2], "{wrong}");
        }
    }

    #[test]
    fn each_fault_is_shown_at_its_own_line() {
        let text = "extends = 'handicap'\ngames = 0\nrank = ['pionts']\nhandicap.negative = 1\n\
                    awards.qualify = 101\nbye.sprad = 3";
        assert_eq!(fault_lines::<League>(text), [2, 3, 4, 5, 6]);
    }

    #[test]
    fn half_a_handicap_is_a_fault() {
        let text = "extends = 'scratch'\nhandicap.basis = 200";
        assert_eq!(fault_lines::<League>(text), [2]);
    }
}
