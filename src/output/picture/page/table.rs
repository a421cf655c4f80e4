//! A table of figures in HTML, for a night's standings and for the overview of many games.

use maud::{Markup, html};

use crate::output::figures::panels::Panel;
use crate::output::picture::captions::harmless;
use crate::output::text::Align;

/// The panel as a table, whose words wrap on a narrow screen so that its numbers all show.
pub fn draw(panel: &Panel) -> Markup {
    html! {
        div.scroll {
            table.figures {
                thead {
                    tr {
                        @for heading in &panel.headings {
                            th class=[class(heading.align)] { (heading.text) }
                        }
                    }
                }
                tbody {
                    @for row in &panel.rows {
                        tr {
                            @for (cell, heading) in row.iter().zip(&panel.headings) {
                                td class=[class(heading.align)] { (harmless(cell)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Cells keep to the right unless they have the class `text`.
fn class(align: Align) -> Option<&'static str> {
    match align {
        Align::Left => Some("text"),
        Align::Right => None,
    }
}
