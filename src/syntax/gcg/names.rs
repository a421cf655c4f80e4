//! GCG's names for boards and sets of tiles, and the rule tables that they stand for.

/// A board that GCG has a name for.
struct Layout {
    gcg_name: &'static str,
    /// The name of its multipliers table.
    table: &'static str,
}

/// Of two names for one board, the first is the one that is written.
const LAYOUTS: [Layout; 4] = [
    Layout {
        gcg_name: "CrosswordGame",
        table: "classic",
    },
    Layout {
        gcg_name: "standard15",
        table: "classic",
    },
    Layout {
        gcg_name: "SuperCrosswordGame",
        table: "super",
    },
    Layout {
        gcg_name: "standard21",
        table: "super",
    },
];

/// GCG's name for the board of a multipliers table.
pub fn layout(table: &str) -> Option<&'static str> {
    let layout = LAYOUTS.iter().find(|layout| layout.table == table)?;
    Some(layout.gcg_name)
}

/// The multipliers table for a `#board-layout`. Any other name is taken to be a table's own.
pub(super) fn multipliers_table(gcg_name: &str) -> &str {
    for layout in &LAYOUTS {
        if layout.gcg_name.eq_ignore_ascii_case(gcg_name) {
            return layout.table;
        }
    }
    gcg_name
}

/// GCG's name for a letters table, which has `_` for `-`. A path stays as it is.
pub fn distribution(table: &str) -> String {
    if is_path(table) {
        table.into()
    } else {
        table.replace('-', "_")
    }
}

/// The letters table for a `#tile-distribution`. This undoes [`distribution`].
pub(super) fn letters_table(gcg_name: &str) -> String {
    if is_path(gcg_name) {
        gcg_name.into()
    } else {
        gcg_name.replace('_', "-")
    }
}

/// Whether a table is named by its file, such as `house.toml`.
fn is_path(name: &str) -> bool {
    name.contains('.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_written_under_its_first_name() {
        assert_eq!(layout("super"), Some("SuperCrosswordGame"));
    }

    #[test]
    fn a_board_is_read_under_any_name_in_any_case() {
        assert_eq!(multipliers_table("supercrosswordgame"), "super");
    }

    #[test]
    fn hyphens_and_underscores_are_swapped_in_a_name() {
        assert_eq!(distribution("english-super"), "english_super");
        assert_eq!(letters_table("english_super"), "english-super");
    }

    #[test]
    fn a_path_is_left_alone() {
        assert_eq!(distribution("my-own.toml"), "my-own.toml");
        assert_eq!(letters_table("my_own.toml"), "my_own.toml");
    }
}
