//! A Scrabble game: the board, the turns and the winner.

use anstyle::{Ansi256Color, AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::{Align, Columns, DIM, Look, WIDTH, fit, paragraph, verdict};
use crate::grid::{Square, column_name};
use crate::rules::multipliers::Multiplier;
use crate::scorecard::scrabble::{Action, Turn};
use crate::scorecard::{Scorecard, ScrabbleCard};

pub fn write(card: &Scorecard, game: &ScrabbleCard, look: Look) -> String {
    let board = board(game, game.turns.len(), look);
    let mut totals = Columns::new([
        ("Player", Align::Left),
        ("", Align::Left),
        ("Total", Align::Right),
    ]);
    for player in &game.players {
        totals.row([
            player.name.clone(),
            player.full_name().unwrap_or_default().into(),
            player.total.to_string(),
        ]);
    }
    let winners = game.winners();
    let names: Vec<&str> = winners
        .iter()
        .map(|&index| game.players[index].name.as_str())
        .collect();
    let verdict = verdict(
        &names,
        winners
            .first()
            .map_or(0, |&index| game.players[index].total),
        "",
        look,
    );
    let parts = [
        board,
        turns(card, game, look),
        totals.write(look) + &verdict,
    ];
    parts
        .iter()
        .filter(|part| !part.is_empty())
        .map(|part| format!("\n{part}"))
        .collect()
}

/// The board after the first `turns` turns. A free multiplier reads `2L` or `3W`.
pub fn board(game: &ScrabbleCard, turns: usize, look: Look) -> String {
    let (Some(tiles), Some(layout)) = (game.board_after(turns), &game.layout) else {
        return String::new();
    };
    let size = layout.size();
    let text = |square| match (tiles[square], layout[square]) {
        (Some(tile), _) => tile.text(&game.tables.letters).to_owned(),
        (None, Some(multiplier)) if !multiplier.label().is_empty() => fit(&multiplier.label(), 6),
        (None, _) => "·".into(),
    };
    let width = size
        .squares()
        .map(|square| text(square).width() + 1)
        .max()
        .unwrap_or(0)
        .max(3);
    let pad = |text: &str| Align::Left.pad(&format!(" {text}"), width);
    let mut drawn = String::new();
    for band in (0..size.columns)
        .collect::<Vec<_>>()
        .chunks(((WIDTH - 3) / width).max(1))
    {
        let heading = |&column: &u8| pad(&column_name(column));
        drawn += &format!(
            "   {}\n",
            look.paint(DIM, band.iter().map(heading).collect::<String>().trim_end())
        );
        for row in 0..size.rows {
            let squares = band.iter().map(|&column| Square { row, column });
            let cells = squares.map(|square| {
                look.paint(
                    style(tiles[square].is_some(), layout[square]),
                    &pad(&text(square)),
                )
            });
            drawn += &format!(
                "{} {}\n",
                look.paint(DIM, &format!("{:>2}", row + 1)),
                cells.collect::<String>().trim_end()
            );
        }
    }
    drawn
}

/// The colours of the printed board. A tile lets the square under it show in its letter.
fn style(covered: bool, multiplier: Option<Multiplier>) -> Style {
    let colours = multiplier.map(|multiplier| match (multiplier.word, multiplier.letter) {
        (3.., _) => (174, 124),
        (2, _) => (224, 162),
        (_, 3..) => (74, 19),
        _ => (153, 26),
    });
    let ink = |colour: u8| Style::new().fg_color(Some(Ansi256Color(colour).into()));
    match (covered, colours) {
        (true, _) => ink(colours.map_or(16, |(_, dark)| dark))
            .bg_color(Some(Ansi256Color(222).into()))
            .bold(),
        (false, Some((light, _))) => ink(238).bg_color(Some(Ansi256Color(light).into())),
        (false, None) => AnsiColor::BrightBlack.on_default(),
    }
}

fn turns(card: &Scorecard, game: &ScrabbleCard, look: Look) -> String {
    let (left, right) = (Align::Left, Align::Right);
    let mut table = Columns::new([
        ("#", right),
        ("Player", left),
        ("Turn", left),
        ("Score", right),
        ("Total", right),
        ("", left),
    ]);
    for (number, turn) in (1..).zip(&game.turns) {
        let name = game.players[turn.player].name.clone();
        table.row([
            format!("{number}"),
            name,
            game.describe(turn),
            format!("{:+}", turn.score),
            turn.total.to_string(),
            remark(game, turn),
        ]);
        if look.detail {
            game.arithmetic(turn)
                .iter()
                .for_each(|line| table.below(&paragraph(line, "      ", DIM, look)));
        }
        for note in turn
            .span
            .iter()
            .flat_map(|&span| card.about.notes_after(Some(span)))
        {
            table.below(&paragraph(note, "      ", DIM, look));
        }
    }
    table.write(look)
}

fn remark(game: &ScrabbleCard, turn: &Turn) -> String {
    let mut parts = Vec::new();
    parts.extend(
        turn.miswritten_score()
            .map(|written| format!("written {written:+}")),
    );
    if let Action::Play(play) = &turn.action {
        parts.extend((play.score != turn.score).then(|| format!("stands; worth {}", play.score)));
        parts.extend(play.bingo.map(|_| "bingo".to_owned()));
        let others: Vec<String> = play
            .words
            .iter()
            .skip(1)
            .map(|word| word.text(&game.tables.letters))
            .collect();
        parts.extend((!others.is_empty()).then(|| format!("with {}", others.join(" "))));
    }
    parts.join(", ")
}
