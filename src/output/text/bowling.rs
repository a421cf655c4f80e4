//! A bowling sheet: marks over running totals, then series and team sums.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::{Align, BOLD, Columns, DIM, Look, WIDTH, fit, paragraph, verdict};
use crate::rules::Bowling;
use crate::scorecard::bowling::{Ball, BowlerLine, Standing};
use crate::scorecard::{BowlingCard, Scorecard};

const NAME_WIDTH: usize = 14;
/// The most games that the table of series always has room for.
const SHORT_SERIES: usize = 4;

pub fn write(card: &Scorecard, game: &BowlingCard, look: Look) -> String {
    let bowlers = game.bowlers(card.source());
    let longest = bowlers
        .iter()
        .map(|bowler| bowler.games.len())
        .max()
        .unwrap_or(0);
    // With no balls to draw, a sheet would only repeat the table of series.
    let series_say_all = (2..=SHORT_SERIES).contains(&longest)
        && game
            .scored()
            .all(|line| line.is_total_only() && line.name.is_some() && !line.absent);
    let mut text = if series_say_all {
        String::new()
    } else {
        sheet(card, game, look)
    };
    for line in game.scored() {
        text += &remarks(card, game, line, look);
    }
    text + &standings(game, &bowlers, look)
}

/// One column of the sheet: for each line, what stands above and what below.
struct Column {
    heading: String,
    /// All the boxes' text, so that a long game does not cost an allocation for each.
    text: String,
    /// Where each half of a box ends in `text`.
    halves: Vec<(usize, Style)>,
    align: Align,
    width: usize,
}

impl Column {
    fn new(
        heading: impl Into<String>,
        align: Align,
        boxes: impl Iterator<Item = [(String, Style); 2]>,
    ) -> Self {
        let heading: String = heading.into();
        let (mut text, mut halves, mut width) = (String::new(), Vec::new(), heading.width().max(3));
        for (half, style) in boxes.flatten() {
            text += &half;
            halves.push((text.len(), style));
            width = width.max(half.width());
        }
        Self {
            heading,
            text,
            halves,
            align,
            width,
        }
    }

    fn half(&self, index: usize) -> (&str, Style) {
        let start = index
            .checked_sub(1)
            .map_or(0, |earlier| self.halves[earlier].0);
        let (end, style) = self.halves[index];
        (&self.text[start..end], style)
    }
}

fn sheet(card: &Scorecard, game: &BowlingCard, look: Look) -> String {
    let plain = |text: String| (text, Style::new());
    let names = game.scored().any(|line| line.name.is_some()).then(|| {
        let name = |line: &BowlerLine| {
            (
                fit(line.name(card.source()).unwrap_or_default(), NAME_WIDTH),
                BOLD,
            )
        };
        let status = |line: &BowlerLine| (if line.absent { "absent" } else { "" }.to_owned(), DIM);
        Column::new(
            "",
            Align::Left,
            game.scored().map(|line| [name(line), status(line)]),
        )
    });
    let frame = |index: usize| {
        let boxes = game.scored().map(|line| {
            let balls = line.by_frame().nth(index).unwrap_or_default();
            [
                marks(balls, &game.table),
                plain(
                    line.running()
                        .nth(index)
                        .map(|total| total.to_string())
                        .unwrap_or_default(),
                ),
            ]
        });
        Column::new((index + 1).to_string(), Align::Right, boxes)
    };
    let frames = if game.scored().all(BowlerLine::is_total_only) {
        0
    } else {
        game.table.frames
    };
    let totals = game
        .scored()
        .map(|line| [plain(String::new()), (line.total.to_string(), BOLD)]);
    let columns: Vec<Column> = (0..frames)
        .map(frame)
        .chain([Column::new("Total", Align::Right, totals)])
        .collect();

    // Tight boxes are better than a sheet in two parts.
    let room = |padding: usize| {
        WIDTH
            - 1
            - names
                .as_ref()
                .map_or(0, |names| names.width + 2 * padding + 1)
    };
    let fits = |padding: usize| {
        columns
            .iter()
            .map(|column| column.width + 2 * padding + 1)
            .sum::<usize>()
            <= room(padding)
    };
    let padding = usize::from(fits(1) || !fits(0));
    let (mut text, mut band, mut used) = (String::new(), Vec::new(), 0);
    for column in &columns {
        used += column.width + 2 * padding + 1;
        if used > room(padding) && !band.is_empty() {
            boxed(
                &mut text,
                &names.iter().chain(band.drain(..)).collect::<Vec<_>>(),
                padding,
                look,
            );
            used = column.width + 2 * padding + 1;
        }
        band.push(column);
    }
    boxed(
        &mut text,
        &names.iter().chain(band).collect::<Vec<_>>(),
        padding,
        look,
    );
    text
}

fn marks(balls: &[Ball], table: &Bowling) -> (String, Style) {
    // Where a ball can take two characters, only a space shows where it ends.
    let spaced =
        !table.each_digit_is_a_ball() || balls.iter().any(|ball| ball.symbol(table).width() > 1);
    let mut text = String::new();
    for ball in balls {
        let symbol = ball.symbol(table);
        let apart = spaced && !text.is_empty() && !ball.split && !text.ends_with(')');
        text += &match (ball.split, apart) {
            (true, _) => format!("({symbol})"),
            (false, true) => format!(" {symbol}"),
            (false, false) => symbol,
        };
    }
    let colour = match balls.iter().find(|ball| ball.cleared) {
        _ if balls.iter().any(|ball| ball.foul) => Some(AnsiColor::Red),
        Some(Ball { of_rack: 1, .. }) => Some(AnsiColor::Green),
        Some(_) => Some(AnsiColor::Cyan),
        None => None,
    };
    (text, Style::new().fg_color(colour.map(Into::into)))
}

fn boxed(text: &mut String, columns: &[&Column], padding: usize, look: Look) {
    let rule = |[left, middle, right]: [&str; 3]| {
        let dashes: Vec<String> = columns
            .iter()
            .map(|column| "─".repeat(column.width + 2 * padding))
            .collect();
        look.paint(DIM, &format!("{left}{}{right}", dashes.join(middle))) + "\n"
    };
    let row = |cell: &dyn Fn(&Column) -> (&str, Style)| {
        let (bar, pad) = (look.paint(DIM, "│"), " ".repeat(padding));
        let cells = columns.iter().map(|column| {
            let (text, style) = cell(column);
            format!(
                "{bar}{pad}{}{pad}",
                look.paint(style, &column.align.pad(text, column.width))
            )
        });
        format!("{}{bar}\n", cells.collect::<String>())
    };
    let lines = columns.first().map_or(0, |column| column.halves.len() / 2);
    if lines == 0 {
        return;
    }
    text.extend([rule(["┌", "┬", "┐"]), row(&|column| (&column.heading, DIM))]);
    let between = rule(["├", "┼", "┤"]);
    for line in 0..lines {
        *text += &between;
        text.extend([0, 1].map(|half| row(&|column| column.half(2 * line + half))));
    }
    *text += &rule(["└", "┴", "┘"]);
}

fn remarks(card: &Scorecard, game: &BowlingCard, line: &BowlerLine, look: Look) -> String {
    let who = line
        .name(card.source())
        .map(|name| format!("{name}: "))
        .unwrap_or_default();
    let mut text = String::new();
    if !line.finished {
        text += &paragraph(
            &format!("{who}{} so far, and {} at most.", line.total, line.max),
            "",
            Style::new(),
            look,
        );
    }
    for note in card.about.notes_after(Some(line.span)) {
        text += &paragraph(&format!("{who}{note}"), "", DIM, look);
    }
    if look.detail && !line.frames.is_empty() {
        let name = line.name(card.source()).unwrap_or_default();
        let mut sums = Columns::new([
            ("Frame", Align::Right),
            (name, Align::Left),
            ("Points", Align::Left),
            ("Total", Align::Right),
        ]);
        for (index, (balls, frame)) in line.by_frame().zip(&line.frames).enumerate() {
            sums.row([
                (index + 1).to_string(),
                marks(balls, &game.table).0,
                line.arithmetic(&game.table, index),
                frame.total.to_string(),
            ]);
        }
        text += &format!("\n{}", sums.write(look));
    }
    text
}

fn standings(game: &BowlingCard, bowlers: &[Standing], look: Look) -> String {
    let teams = game.teams();
    let handicaps = game.handicap.is_some() || game.scored().any(|line| line.handicap != 0);
    let series = bowlers.iter().any(|bowler| bowler.games.len() > 1);
    let table = |heading: &str, standings: &[Standing], each: bool| {
        let sums = [
            ("Scratch", Align::Right),
            ("Handicap", Align::Right),
            ("Total", Align::Right),
        ];
        let mut table = Columns::new(
            [
                (heading, Align::Left),
                ("Team", Align::Left),
                ("Games", Align::Left),
            ]
            .into_iter()
            .chain(sums),
        );
        for standing in standings {
            let only = |shown: bool, text: String| if shown { text } else { String::new() };
            let games: Vec<String> = standing
                .games
                .iter()
                .take(WIDTH)
                .map(|total| format!("{total:>3}"))
                .collect();
            table.row([
                standing.name.into(),
                only(each, standing.team.unwrap_or_default().into()),
                only(each && series, games.join(" ")),
                only(handicaps, standing.scratch.to_string()),
                only(handicaps, standing.handicap.to_string()),
                standing.total().to_string(),
            ]);
        }
        format!("\n{}", table.write(look))
    };
    let winner = |standings: &[Standing]| {
        let winners = game.winners(standings);
        let remark = [
            (handicaps, " including handicap"),
            (game.table.low_wins, "; the lowest score wins"),
        ];
        let remark: String = remark
            .iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, text)| *text)
            .collect();
        let names: Vec<&str> = winners.iter().map(|winner| winner.name).collect();
        verdict(
            &names,
            winners.first().map_or(0, |winner| winner.total()),
            &remark,
            look,
        )
    };
    let shortened = bowlers
        .iter()
        .any(|bowler| bowler.name.width() > NAME_WIDTH);
    let mut text = if !bowlers.is_empty() && (series || handicaps || shortened || !teams.is_empty())
    {
        table("Bowler", bowlers, true)
    } else {
        String::new()
    };
    text += &winner(bowlers);
    if !teams.is_empty() {
        text += &(table("Team", &teams, false) + &winner(&teams));
    }
    text
}
