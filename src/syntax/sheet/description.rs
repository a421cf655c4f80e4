//! Says in one sentence how a sheet's columns are read, so that a wrong guess can be seen.
//!
//! ```text
//! Columns: Athlete (name), Date, G1 to G3 (games), Total (series); 2 not scored
//! ```

use super::heading::{Field, Part, normalized};
use super::layout::{ColumnRole, Layout, Shape};
use crate::text::clip;

/// The columns that have one role, such as all the frames.
struct Group {
    role: &'static str,
    first: String,
    /// The heading of the last column, if there are several.
    last: Option<String>,
}

impl Layout {
    /// The columns that are read, from left to right, each with its role if its heading is another.
    pub fn description(&self) -> String {
        let mut groups: Vec<Group> = Vec::new();
        let mut not_scored = 0;
        for (index, column) in self.columns.iter().enumerate() {
            let Some(role) = self.word_for(column.role) else {
                not_scored += usize::from(!column.heading.is_empty());
                continue;
            };
            let heading = match column.heading.as_str() {
                "" => format!("#{}", index + 1),
                heading => clip(heading),
            };
            match groups.iter_mut().find(|group| group.role == role) {
                Some(group) => group.last = Some(heading),
                None => groups.push(Group {
                    role,
                    first: heading,
                    last: None,
                }),
            }
        }
        let groups: Vec<String> = groups.iter().map(Group::description).collect();
        let mut sentence = format!("Columns: {}", groups.join(", "));
        if not_scored > 0 {
            sentence += &format!("; {not_scored} not scored");
        }
        sentence
    }

    /// What a column with this role is said to hold, if it is read.
    fn word_for(&self, role: ColumnRole) -> Option<&'static str> {
        let field = match role {
            ColumnRole::Field(field) => field,
            ColumnRole::Part(Part::Ball { .. }) => return Some("ball"),
            ColumnRole::Part(Part::Frame(_)) => return Some("frame"),
            ColumnRole::Part(Part::Game(_)) => return Some("game"),
            ColumnRole::Part(Part::Running(_)) => return Some("running total"),
            ColumnRole::Other | ColumnRole::RunningTag | ColumnRole::Ignored => return None,
        };
        Some(match field {
            Field::Total if self.shape == Shape::Series => "series",
            Field::Total if self.holds_results() => "score",
            Field::OpponentScore => "opponent score",
            Field::Average => "average",
            Field::Total => "game",
            Field::Balls => "balls",
            Field::FirstName => "first name",
            Field::LastName => "last name",
            Field::SeriesHandicap => "series handicap",
            Field::Table => "rule table",
            _ => field.names()[0],
        })
    }
}

impl Group {
    fn description(&self) -> String {
        let Self { role, first, last } = self;
        match last {
            Some(last) => format!("{first} to {last} ({role}s)"),
            None if normalized(first) == normalized(role) => first.clone(),
            None => format!("{first} ({role})"),
        }
    }
}
