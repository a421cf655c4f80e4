//! One of a season's tables in HTML.

use maud::{Markup, html};

use crate::output::picture::captions::harmless;
use crate::output::season::{Cell, Table};
use crate::output::text::{Align, Column};

/// The table, with a body for each run of rows that belong together.
pub fn draw(table: &Table) -> Markup {
    html! {
        table {
            thead {
                tr {
                    @for column in &table.columns {
                        th class=[(column.align == Align::Left).then_some("text")] { (harmless(&column.heading)) }
                    }
                }
            }
            @for rows in &table.groups {
                tbody {
                    @for row in rows {
                        tr {
                            @for (cell, column) in row.iter().zip(&table.columns) {
                                (draw_cell(cell, column))
                            }
                        }
                    }
                }
            }
        }
    }
}

fn draw_cell(cell: &Cell, column: &Column) -> Markup {
    let text = harmless(&cell.text);
    html! {
        @if column.align == Align::Left {
            td.text { (text) }
        } @else if cell.won {
            td { mark title="won" { (text) } }
        } @else {
            td { (text) }
        }
    }
}
