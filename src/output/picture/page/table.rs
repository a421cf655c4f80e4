//! A table of names and figures in HTML, for a game, an overview or a league's notice.

use maud::{Markup, html};

use crate::output::picture::captions::harmless;
use crate::output::table::{Cell, Table};
use crate::output::text::{Align, Column};

/// Shorter headings for the bowlers' tables, which stand three abreast and need the room for names.
const ABBREVIATIONS: [(&str, &str); 5] = [
    ("Games", "Gms"),
    ("High game", "HG"),
    ("High series", "HS"),
    ("Low game", "LG"),
    ("Low series", "LS"),
];

/// A table among the games, whose words wrap on a narrow screen so that its numbers all show.
pub fn draw(table: &Table) -> Markup {
    html! { div.scroll { table.figures { (head_and_bodies(table, in_full)) } } }
}

/// A table on a notice, which has styles of its own.
pub fn draw_on_notice(table: &Table) -> Markup {
    html! { table { (head_and_bodies(table, in_full)) } }
}

/// A table on a notice, with short headings over the figures.
pub fn draw_narrow(table: &Table) -> Markup {
    html! { table { (head_and_bodies(table, shortened)) } }
}

fn in_full(heading: &str) -> Markup {
    html! { (heading) }
}

fn shortened(heading: &str) -> Markup {
    match abbreviation(heading) {
        Some(short) => html! { abbr title=(heading) { (short) } },
        None => in_full(heading),
    }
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

/// The row of headings, and a body for each run of rows that belong together.
fn head_and_bodies(table: &Table, figure_heading: fn(&str) -> Markup) -> Markup {
    html! {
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
