//! Finds the unread columns that could change a result, though their headings do not speak of
//! scores: those that add up to a total, and those of bonuses, penalties or attendance.

use super::candidate::Candidate;
use super::heading::{Field, has_word};
use super::layout::Shape;
use super::sample::is_most;

/// The words that head points which are given or taken.
const ADJUSTMENT_WORDS: [&str; 5] = ["bonus", "penalty", "penalties", "adjust", "adjustment"];
/// The words that head a record of who came.
const ATTENDANCE_WORDS: [&str; 3] = ["present", "attended", "attendance"];

/// The columns just before a lone total that add up to it, as `Week 1`, `Week 2` and `Week 3` may.
/// The total is then a series, and would be misread as one game.
pub fn parts_of_total(header: &Candidate) -> Vec<usize> {
    let layout = &header.layout;
    let Some(total) = layout.index_of(Field::Total) else {
        return Vec::new();
    };
    if layout.shape != Shape::TotalOnly {
        return Vec::new();
    }
    let mut parts = Vec::new();
    for index in (0..total).rev() {
        if !header.layout.is_unread(index) || !header.sample.holds_scores(index) {
            break;
        }
        parts.push(index);
        if parts.len() > 1 && add_up_to(header, &parts, total) {
            return parts;
        }
    }
    Vec::new()
}

fn add_up_to(header: &Candidate, parts: &[usize], total: usize) -> bool {
    let mut rows = 0;
    let mut rows_that_add_up = 0;
    for row in header.sample.rows() {
        if let Some(written) = row.number(total) {
            let sum: i64 = row.numbers(parts).iter().sum();
            rows += 1;
            rows_that_add_up += usize::from(sum == written);
        }
    }
    is_most(rows_that_add_up, rows)
}

/// The columns of bonuses, penalties or attendance in which the rows differ.
pub fn adjustments(header: &Candidate) -> Vec<usize> {
    let mut found = Vec::new();
    for (index, heading) in header.headings.iter().enumerate() {
        // Where the balls are given, a bonus is that of a strike or a spare, and is worked out.
        let has_only_totals = !header.layout.shape.has_balls();
        let may_matter = has_word(heading, &ATTENDANCE_WORDS)
            || has_only_totals && has_word(heading, &ADJUSTMENT_WORDS);
        if !may_matter || !header.layout.is_unread(index) {
            continue;
        }
        let mut cells = header.sample.rows().map(|row| row.value(index));
        let first = cells.next().flatten();
        if cells.any(|cell| cell != first) {
            found.push(index);
        }
    }
    found
}
