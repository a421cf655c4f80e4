//! Finds the columns of a sheet that would mean more if it were read as a season.

use super::heading::{Field, normalized};
use super::layout::{Column, ColumnRole, Layout};

impl Layout {
    /// The headings of the columns of weeks and of entering averages that are not read as such,
    /// because the sheet is not read as a season.
    pub fn unread_season_columns(&self) -> Vec<&str> {
        if self.mode.purpose.is_season() || self.holds_results() {
            return Vec::new();
        }
        let unread = self.columns.iter().filter(|column| needs_a_season(column));
        unread.map(|column| column.heading.as_str()).collect()
    }
}

fn needs_a_season(column: &Column) -> bool {
    let is_named = |field: Field| {
        let heading = normalized(&column.heading);
        field.names().contains(&heading.as_str())
    };
    match column.role {
        // Outside a season, only the user can have given a column this role.
        ColumnRole::Field(Field::Average) => true,
        ColumnRole::Field(Field::Event) | ColumnRole::Other => {
            is_named(Field::Week) || is_named(Field::Average)
        }
        _ => false,
    }
}
