//! One game as a picture. It brings its own paper, so it reads the same on any page.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::frames::{Frames, HEADING, HEIGHT};
use super::lettering::{Packing, rectangle};
use super::{DRAWING_CSS, board, bowling, facts, scrabble, shown, title};
use crate::output::figures::panels::Panel;
use crate::output::text::{Align, fit};
use crate::scorecard::{Body, BowlingCard, Scorecard, ScrabbleCard};

const MARGIN: i32 = 24;
const LINE: i32 = 20;
/// Text is cut at this many characters.
const LONGEST: usize = 100;
const LONGEST_NAME: usize = 24;

/// Parts placed one below another. Text cannot be measured here, so widths are generous guesses.
#[derive(Default)]
struct Stack {
    drawn: String,
    width: i32,
    height: i32,
}

fn width_of(text: &str, size: i32) -> i32 {
    text.width() as i32 * size * 64 / 100
}

fn label(class: &str, size: i32, (x, y): (i32, i32), text: &str) -> Markup {
    html! { text class=(class) font-size=(size) x=(x) y=(y) { (shown(text)) } }
}

impl Stack {
    fn push(&mut self, (width, height): (i32, i32), part: Markup) {
        self.drawn += &html! { g transform={ "translate(0 " (self.height) ")" } { (part) } }.0;
        self.drawn.push('\n');
        (self.width, self.height) = (self.width.max(width), self.height + height);
    }

    fn text(&mut self, class: &str, size: i32, text: &str) {
        let text = fit(text, LONGEST);
        self.push(
            (width_of(&text, size), size * 3 / 2),
            label(class, size, (0, size), &text),
        );
    }

    /// Rows of cells, each with its class.
    fn table(&mut self, headings: &[(&str, Align)], rows: Vec<Vec<(&str, String)>>) {
        let heading = headings
            .iter()
            .map(|(text, _)| ("soft", (*text).to_owned()))
            .collect();
        let mut rows: Vec<Vec<(&str, String)>> = [heading].into_iter().chain(rows).collect();
        rows.iter_mut()
            .flatten()
            .for_each(|(_, text)| *text = fit(text, 2 * LONGEST_NAME));
        let widths: Vec<i32> = (0..headings.len())
            .map(|column| {
                let widest = rows.iter().map(|row| width_of(&row[column].1, 14)).max();
                widest
                    .filter(|&width| width > 0)
                    .map_or(0, |width| width + 14)
            })
            .collect();
        let width = widths.iter().sum::<i32>() - 14;
        for (index, row) in rows.iter().enumerate() {
            let (mut cells, mut left) = (Vec::new(), 0);
            for (((class, text), (_, align)), width) in row.iter().zip(headings).zip(&widths) {
                let (anchor, x) = match align {
                    Align::Left => ("start", left),
                    Align::Right => ("end", left + width - 14),
                };
                if !text.is_empty() {
                    cells.push(label(&format!("{class} {anchor}"), 14, (x, 14), text));
                }
                left += width;
            }
            let rule = html! { @if index == 0 { path.boxes d={ "M0 " (LINE) "h" (width) } {} } };
            let height = if index == 0 { LINE + 4 } else { LINE };
            self.push(
                (width, height),
                html! { (rule) @for cell in cells { (cell) } },
            );
        }
        self.height += LINE / 2;
    }

    fn beside(&mut self, left: Self, right: Self) {
        let x = if left.width > 0 { left.width + 32 } else { 0 };
        let extent = (x + right.width, left.height.max(right.height));
        self.push(
            extent,
            html! { (left) g transform={ "translate(" (x) " 0)" } { (right) } },
        );
    }
}

impl maud::Render for Stack {
    fn render_to(&self, out: &mut String) {
        out.push_str(&self.drawn);
    }
}

pub fn picture(card: &Scorecard) -> String {
    let mut stack = Stack::default();
    stack.text("strong start", 22, &title(card));
    stack.text("soft start", 13, &facts(card));
    stack.height += 10;
    let result = match &card.body {
        Body::Bowling(game) => {
            sheet(card, game, &mut stack);
            bowling::result(card, game)
        }
        Body::Scrabble(game) => {
            stack.beside(final_board(game), turns(game));
            scrabble::result(game)
        }
        Body::Dropped { .. } => None,
    };
    if let Some(result) = result {
        stack.height += 10;
        stack.text("strong start", 16, &result);
    }
    let (width, height) = (stack.width + 2 * MARGIN, stack.height + 2 * MARGIN);
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" role="img" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } {
            title { (title(card)) }
            style { (DRAWING_CSS) }
            rect.backing x="0.5" y="0.5" width=(width - 1) height=(height - 1) rx="12" {}
            g transform={ "translate(" (MARGIN) " " (MARGIN) ")" } { (stack) }
        }
    };
    picture.into_string() + "\n"
}

fn sheet(card: &Scorecard, game: &BowlingCard, stack: &mut Stack) {
    let frames = Frames::new(game);
    let names: Vec<String> = (game.scored())
        .map(|line| fit(line.name(card.source()).unwrap_or_default(), LONGEST_NAME))
        .collect();
    let left = names
        .iter()
        .map(|name| width_of(name, 18))
        .max()
        .filter(|&width| width > 0);
    let (left, width) = (
        left.map_or(0, |width| width + 16),
        frames.width(frames.all()),
    );
    let first_drawn = game.scored().position(|line| !line.is_total_only());
    for (index, (line, name)) in game.scored().zip(&names).enumerate() {
        let numbered = Some(index) == first_drawn;
        stack.height += if numbered { HEADING } else { 0 };
        let height = if line.is_total_only() {
            HEIGHT / 2
        } else {
            HEIGHT
        };
        let (total, middle) = (line.total.to_string(), height / 2 + 7);
        let row = html! {
            (label("strong start", 17, (0, middle), name))
            g transform={ "translate(" (left) " 0)" } {
                @if line.is_total_only() {
                    path.boxes d=(rectangle(0, 0, width, height)) {}
                    (label("soft", 14, (width / 2, middle - 2), bowling::no_balls(line)))
                } @else {
                    (frames.draw(line, frames.all(), numbered, Packing::Apart))
                }
                (label("strong start", 21, (width + 14, middle), &total))
                @if let Some(written) = line.miswritten_total() {
                    (label("written start", 14, (width + 14, middle + 16), &written.to_string()))
                }
            }
        };
        stack.push((left + width + 14 + width_of(&total, 23), height + 6), row);
        let slips = bowling::slips(line).map(|slip| ("fault start", slip));
        let remarks = bowling::remarks(card, line)
            .into_iter()
            .map(|text| ("soft start", text));
        for (class, text) in slips.chain(remarks) {
            let text = fit(&text, LONGEST);
            stack.push(
                (left + width_of(&text, 13), LINE),
                label(class, 13, (left, 10), &text),
            );
        }
    }
    bowling::dropped(game).inspect(|text| stack.text("fault start", 13, text));
    stack.height += LINE / 2;
    let mut sums = [Stack::default(), Stack::default()];
    for (stack, Panel { headings, rows }) in sums.iter_mut().zip(bowling::standings(card, game)) {
        let cells = |row: Vec<String>| row.into_iter().map(|text| ("", text)).collect();
        stack.table(&headings, rows.into_iter().map(cells).collect());
    }
    let [bowlers, teams] = sums;
    stack.beside(bowlers, teams);
}

fn final_board(game: &ScrabbleCard) -> Stack {
    let mut stack = Stack::default();
    if let Some(layout) = &game.layout {
        let drawing = html! {
            (board::squares(layout, Packing::Apart))
            @for (_, play) in game.standing_plays(game.turns.len()) {
                (board::tiles(play, &game.tables.letters, Packing::Apart))
            }
        };
        stack.push(board::extent(layout.size()), drawing);
    }
    stack
}

fn turns(game: &ScrabbleCard) -> Stack {
    let (left, right) = (Align::Left, Align::Right);
    let name = |player: usize| fit(&game.players[player].name, LONGEST_NAME);
    let slip = |written: Option<String>| ("written", written.unwrap_or_default());
    let mut stack = Stack::default();
    let totals = game.players.iter().enumerate().map(|(index, player)| {
        let written = player.miswritten.map(|written| written.to_string());
        vec![
            ("strong", name(index)),
            ("strong", player.total.to_string()),
            slip(written),
        ]
    });
    stack.table(
        &[("Player", left), ("Total", right), ("", left)],
        totals.collect(),
    );
    if game.turns.is_empty() {
        return stack;
    }
    let turns = game.turns.iter().map(|turn| {
        vec![
            ("", name(turn.player)),
            ("", game.describe(turn)),
            ("", format!("{:+}", turn.score)),
            slip(scrabble::wrong_score(turn)),
            ("", turn.total.to_string()),
            slip(scrabble::wrong_total(turn)),
            ("soft", scrabble::remark(turn).unwrap_or_default()),
        ]
    });
    let (score, total, blank) = (("Score", right), ("Total", right), ("", left));
    stack.table(
        &[blank, ("Turn", left), score, blank, total, blank, blank],
        turns.collect(),
    );
    stack
}
