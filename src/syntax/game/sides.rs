//! The lines that say who meets whom, and who bowls for which team: `match`, `bye`, `forfeit`,
//! `team` and `vacant`.

use pest::Parser;

use super::keywords::usage;
use super::{GameParser, Pair, Read, Reader, Rule};
use crate::ast::{Entry, OwnDetails, Text, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax::line::{Item, Line, Role};
use crate::text::{clip, fold, words};

const QUOTES: &str = "a name that holds ` v `, a comma or a colon stands in quotes";

impl Reader<'_> {
    /// Reads a `sides_line` pair, and notes which team the lines below it bowl for.
    pub(super) fn sides_line(&mut self, pair: Pair) -> Line {
        let span = self.span(&pair);
        let mut parts = pair.into_inner();
        let keyword = parts.next().map_or(span, |keyword| self.span(&keyword));
        let word = self.source.slice(keyword).to_ascii_lowercase();
        if !self.is_below_header {
            return Line::unread(span, Role::Stray, self.outside_a_game(&word, keyword));
        }
        if word != "forfeit" {
            self.team = None;
        }
        let parts: Vec<Pair> = parts.collect();
        match self.sides(&word, keyword, &parts) {
            Ok(value) => {
                if let Value::Team(team) = &value {
                    self.team = Some(team.clone());
                }
                Line::setting(span, keyword, value)
            }
            // The lines below would count for the wrong team, so the game has no result.
            Err(fault) if word == "team" => Line::unread(span, Role::Setting, fault),
            Err(fault) => Line::unread(span, Role::Stray, fault),
        }
    }

    /// What the parts after the keyword say.
    fn sides(&self, word: &str, keyword: Span, parts: &[Pair]) -> Read<Value> {
        let (Some(first), Some(last)) = (parts.first(), parts.last()) else {
            let fault = self.bad_line(keyword, format!("this `{word}` line names no side"));
            return Err(fault.help(usage(word)));
        };
        let written = self.span(first).to(self.span(last));
        let has_junk = last.as_rule() == Rule::junk;
        match (word, parts) {
            ("match", [_]) => Err(self.lacks_versus(written)),
            ("match", [_, _]) if has_junk => Err(self.lacks_versus(written)),
            _ if has_junk => {
                let fault = self.unexpected(last, &format!("a `{word}` line"));
                Err(fault.help(format!("{}; {QUOTES}", usage(word))))
            }
            ("match", _) => Ok(Value::Match([self.name(first)?, self.name(last)?])),
            ("bye", [side]) => Ok(Value::Bye(self.name(side)?)),
            ("forfeit", [side]) => Ok(Value::Forfeit(self.name(side)?)),
            ("team", [side]) => Ok(Value::Team(self.name(side)?)),
            _ => {
                let message = format!("a `{word}` line names one side, but this has two");
                // In `Team 3 v Team 4` the first word is part of a name.
                let is_in_name = fold(last.as_str()).starts_with(word);
                let sides = if is_in_name {
                    keyword.to(written)
                } else {
                    written
                };
                let meant = clip(self.source.slice(sides));
                let help = format!("if they meet, write `match {meant}`; {QUOTES}");
                Err(self.bad_line(written, message).help(help))
            }
        }
    }

    /// The fault of a `match` line whose `sides` cannot be told apart.
    fn lacks_versus(&self, sides: Span) -> Diagnostic {
        let fault = self.bad_line(sides, "a match needs two sides, with `v` between them");
        let parted = GameParser::parse(Rule::sides_without_versus, self.source.slice(sides));
        let names: Vec<&str> = (parted.into_iter().flatten())
            .map(|name| name.as_str())
            .collect();
        if names.is_empty() {
            let usage = usage("match");
            return fault.help(format!("{usage}; a side with no opponent has a `bye` line"));
        }
        let mended = names.join(" v ");
        let is_parted_by_space = words(self.source.slice(sides)).eq(names);
        let help = format!("write `match {}`", clip(&mended));
        let written = self.source.slice(sides);
        if written.contains([',', '"']) {
            return fault.help(help).fix(mended);
        }
        // `Alley Cats` and `Pins and Needles` may each be one team.
        let written = clip(written);
        let fault = fault.help(format!(
            "if {written} is one side, write `match {written} v Opponent`, or `bye {written}` \
             if it had none; if it is two, {help}"
        ));
        if is_parted_by_space {
            fault
        } else {
            fault.fix(mended)
        }
    }

    /// Above the first header each line of balls is a game of its own, and so has no sides.
    fn outside_a_game(&self, word: &str, keyword: Span) -> Diagnostic {
        let message = format!("`{word}` belongs to one game, but no header stands above it");
        Diagnostic::new(Code::MisplacedSetting, self.source.at(keyword), message)
            .help("start its game with a `bowling` line above it, or remove it")
    }

    /// Reads a `vacancy` pair.
    pub(super) fn vacancy(&self, pair: Pair) -> Read<Item> {
        if let Some(junk) = pair.into_inner().next() {
            let help = format!(
                "write `vacant` alone, and the league gives the score; to give it yourself, write \
                 `Vacant: absent = 120`, and for a bowler of this name `Vacant: {}`",
                clip(junk.as_str())
            );
            return Err(self.unexpected(&junk, "a `vacant` line").help(help));
        }
        let team = self.team.clone().map(Box::new);
        Ok(Item::LineUp(Entry::Vacancy { team }))
    }

    /// The details that a bowler's game has from the `team` line above it.
    #[inline]
    pub(super) fn team_details(&self) -> Option<Box<OwnDetails>> {
        let team: &Text = self.team.as_ref()?;
        Some(Box::new(OwnDetails::of_team(team)))
    }
}
