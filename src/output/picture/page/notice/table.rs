//! One of a season's tables in HTML.

use maud::{Markup, html};

use crate::output::picture::captions::harmless;
use crate::output::season::{Cell, Table};
use crate::output::text::{Align, Column};

/// Shorter headings for the bowlers' tables, which stand three abreast and need the room for names.
const ABBREVIATIONS: [(&str, &str); 5] = [
    ("Games", "Gms"),
    ("High game", "HG"),
    ("High series", "HS"),
    ("Low game", "LG"),
    ("Low series", "LS"),
];

/// The table, with a body for each run of rows that belong together.
pub fn draw(table: &Table) -> Markup {
    draw_with(table, |heading| html! { (heading) })
}

/// The same, with short headings over the figures.
pub fn draw_narrow(table: &Table) -> Markup {
    draw_with(table, |heading| match abbreviation(heading) {
        Some(short) => html! { abbr title=(heading) { (short) } },
        None => html! { (heading) },
    })
}

/// What the short headings of the table stand for, as in `Gms: games, HG: high game`.
pub fn key(table: &Table) -> String {
    let mut meanings = Vec::new();
    for column in &table.columns {
        if let Some(short) = abbreviation(&column.heading) {
            meanings.push(format!("{short}: {}", column.heading.to_lowercase()));
        }
    }
    meanings.join(", ")
}

fn abbreviation(heading: &str) -> Option<&'static str> {
    let found = ABBREVIATIONS.iter().find(|(long, _)| *long == heading);
    found.map(|(_, short)| *short)
}

fn draw_with(table: &Table, figure_heading: impl Fn(&str) -> Markup) -> Markup {
    html! {
        table {
            thead {
                tr {
                    @for column in &table.columns {
                        @if column.align == Align::Left {
                            th.text { (harmless(&column.heading)) }
                        } @else {
                            th { (figure_heading(&column.heading)) }
                        }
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
