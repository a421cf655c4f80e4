//! A Scrabble game as GCG.

use std::collections::HashSet;
use std::path::Path;

use super::{Figures, main_word, spelt, table_name};
use crate::ast::Reason;
use crate::rules::Scrabble;
use crate::scorecard::scrabble::{Action, Turn};
use crate::scorecard::{Remark, Scorecard, ScrabbleCard};
use crate::syntax::gcg;
use crate::text::{fold, is_space, printable};

/// `usual` is the table that GCG assumes. On failure, says what GCG cannot hold.
pub fn write(
    card: &Scorecard,
    game: &ScrabbleCard,
    usual: &Scrabble,
    folder: &Path,
) -> Result<String, &'static str> {
    if game.layout.is_none() {
        return Err(
            "GCG needs the place of every play; `scoresheet solve` can work those out from a board",
        );
    }
    let nicknames = nicknames(game);
    let mut lines = head(card, game, &nicknames);
    let (letters, multipliers) = (&game.tables.letters.origin, &game.tables.multipliers.origin);
    if !usual.letters.text.eq_ignore_ascii_case(&letters.name) {
        lines.push(format!(
            "#tile-distribution {}",
            gcg::distribution(&table_name(letters, folder))
        ));
    }
    let layout = gcg::layout(&multipliers.name).filter(|_| {
        !usual
            .multipliers
            .text
            .eq_ignore_ascii_case(&multipliers.name)
    });
    lines.extend(layout.map(|layout| format!("#board-layout {layout}")));
    remarks(card.about.remarks_after(None), &mut lines);

    let mut figures = Figures(vec![0; game.players.len()]);
    let somebody_out = game
        .turns
        .iter()
        .any(|turn| matches!(turn.action, Action::Out(_)));
    for turn in &game.turns {
        let (score, total) = figures.next(turn, game.undone_by(turn));
        let left = if let Action::Left(tiles) = &turn.action {
            Some(tiles)
        } else {
            None
        };
        // With both halves of an ending, the file would be read under the box rules.
        if left.is_none() || !somebody_out || game.tables.rules.lose != 0 {
            let rack = turn
                .rack
                .as_ref()
                .or(left)
                .map(|rack| spelt(rack, &game.tables.letters).concat())
                .unwrap_or_default();
            let score = if left.is_some() && score == 0 {
                "-0".into()
            } else {
                format!("{score:+}")
            };
            lines.push(format!(
                ">{}: {rack} {} {score} {total}",
                nicknames[turn.player],
                event(game, turn)?
            ));
        }
        if matches!(turn.action, Action::Points(Reason::Adjust)) {
            lines.push("#note an adjustment, not a challenge".into());
        }
        remarks(
            turn.span
                .iter()
                .flat_map(|&span| card.about.remarks_after(Some(span))),
            &mut lines,
        );
    }
    let text: String = lines
        .iter()
        .map(|line| format!("{}\n", printable(line.trim_end())))
        .collect();
    Ok(if text.is_ascii() {
        text
    } else {
        format!("#character-encoding UTF-8\n{text}")
    })
}

/// Each one word, and all different. A game may not have met its second player yet.
fn nicknames(game: &ScrabbleCard) -> Vec<String> {
    let names = game.players.iter().map(|player| player.name.as_str());
    let mut taken = HashSet::new();
    let nickname = |name: &str| {
        let mut nickname = printable(name).replace(|c| is_space(c) || c == ':', "_");
        while !taken.insert(fold(&nickname)) {
            nickname.push('_');
        }
        nickname
    };
    names
        .chain(std::iter::repeat("opponent"))
        .take(game.players.len().max(2))
        .map(nickname)
        .collect()
}

fn head(card: &Scorecard, game: &ScrabbleCard, nicknames: &[String]) -> Vec<String> {
    let seat = |(index, nickname): (usize, &String)| {
        let player = game.players.get(index);
        let full_name = player.and_then(|player| player.full_name());
        format!(
            "#player{} {nickname} {}",
            index + 1,
            full_name
                .or(player.map(|player| player.name.as_str()))
                .unwrap_or(nickname)
        )
    };
    let about = &card.about;
    let date = about.date.map(|date| date.to_string());
    let facts = [
        ("title", about.title.as_deref()),
        ("date", date.as_deref()),
        ("event", about.event.as_deref()),
        ("place", about.place.as_deref()),
    ];
    let facts = facts
        .into_iter()
        .filter_map(|(pragma, text)| Some(format!("#{pragma} {}", text?)));
    nicknames
        .iter()
        .enumerate()
        .map(seat)
        .chain(facts)
        .collect()
}

fn remarks<'a>(remarks: impl Iterator<Item = &'a Remark>, lines: &mut Vec<String>) {
    let mut previous = None;
    for Remark { key, text, .. } in remarks {
        let key = key.as_deref();
        // Other programs keep only one `#description`, so later lines go on unmarked where that is safe.
        let goes_on = key == Some("description")
            && previous == Some(key)
            && text.starts_with(char::is_alphabetic)
            && !text.contains([':', '+']);
        lines.push(match key {
            _ if goes_on => text.clone(),
            Some(key) if gcg::is_free_pragma(key) => format!("#{key} {text}"),
            Some(key) => format!("#tag-{} {text}", key.replace(is_space, "-")),
            None => format!("#note {text}"),
        });
        previous = Some(key);
    }
}

fn event(game: &ScrabbleCard, turn: &Turn) -> Result<String, &'static str> {
    let letters = &game.tables.letters;
    Ok(match &turn.action {
        Action::Play(play) => {
            let (start, tiles) = main_word(play, letters)
                .ok_or("in GCG each play is one word, in columns A to Z")?;
            format!(
                "{start} {}",
                tiles
                    .iter()
                    .map(|(tile, fresh)| if *fresh { tile } else { "." })
                    .collect::<String>()
            )
        }
        Action::Pass | Action::Unplaced(_) => "-".into(),
        Action::Exchange { count, tiles } if tiles.is_empty() => format!("-{}", count.unwrap_or(0)),
        Action::Exchange { tiles, .. } => format!("-{}", spelt(tiles, letters).concat()),
        Action::Withdrawn(_) => "--".into(),
        Action::Points(Reason::Time) => "(time)".into(),
        Action::Points(Reason::Challenge | Reason::Adjust) => "(challenge)".into(),
        Action::Out(tiles) if tiles.is_empty() => {
            return Err("GCG needs the tiles that an `out` counts");
        }
        Action::Out(tiles) | Action::Left(tiles) => format!("({})", spelt(tiles, letters).concat()),
    })
}
