//! Settings, such as `date 2026-01-09` or `player Ann team Aces`.

use std::collections::HashSet;

use super::keywords::usage;
use super::{Pair, Read, Reader, Rule, first_pair};
use crate::ast::{Player, Players, Setting, Text, Value};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::date;
use crate::syntax::line::Item;
use crate::text::{clip, fold};

impl Reader<'_> {
    pub(super) fn setting(&self, pair: Pair) -> Read<Item> {
        let span = self.span(&pair);
        let mut parts = pair.into_inner();
        let keyword = parts.next().map_or(span, |keyword| self.span(&keyword));
        let word = self.source.slice(keyword).to_ascii_lowercase();
        let parts: Vec<Pair> = parts.collect();
        if word == "league" {
            let value = Value::League(self.league_name(&parts)?);
            return Ok(Item::Setting(Box::new(Setting { keyword, value })));
        }
        if let Some(junk) = parts.last().filter(|part| part.as_rule() == Rule::junk) {
            return Err(self.junk_in_setting(&word, junk));
        }
        let Some(value) = self.value(&word, &parts, span)? else {
            let lacks = match word.as_str() {
                "board" | "order" => "`{`",
                _ => "value",
            };
            let fault = self.bad_line(keyword, format!("this `{word}` line has no {lacks}"));
            return Err(fault.help(usage(&word)));
        };
        Ok(Item::Setting(Box::new(Setting { keyword, value })))
    }

    /// The fault of the first wrong word in what could not be read of a setting.
    fn junk_in_setting(&self, keyword: &str, junk: &Pair) -> Diagnostic {
        let what = format!("a `{keyword}` line");
        let sound_start = match keyword {
            "player" => first_pair(Rule::field_start, junk.as_str()),
            "handicap" => first_pair(Rule::handicap_start, junk.as_str()),
            _ => None,
        };
        let Some(sound_start) = sound_start else {
            let mut help = usage(keyword);
            if keyword == "player" && junk.as_str().starts_with(char::is_numeric) {
                help += "; a name with a number in it stands in quotes, as in `team \"Team 2\"`";
            }
            return self.unexpected(junk, &what).help(help);
        };
        let span = self.span(junk);
        let wrong = span.part(sound_start.as_str().len()..span.len());
        let help = match keyword {
            "player" => {
                "a team is one word or stands in quotes, and an average or a handicap is a number \
                 with no sign, as in `team Aces average 170 handicap 36`"
            }
            _ => {
                "write the score that averages are taken from, as in `handicap 90% of 210`, or \
                 give each bowler their own, as in `player Ann handicap 36`"
            }
        };
        self.unexpected_at(wrong, &what).help(help)
    }

    /// What the parts after a keyword say. `None` if the line lacks a part that it needs.
    fn value(&self, keyword: &str, parts: &[Pair], line: Span) -> Read<Option<Value>> {
        let no_text = Text::verbatim(Span::new(line.end(), line.end()));
        let value = match (keyword, parts) {
            ("note", []) => Value::Note(no_text),
            ("note", [text]) => Value::Note(self.text(text)),
            ("event", [text]) => Value::Event(self.text(text)),
            ("place", [text]) => Value::Place(self.text(text)),
            ("letters", [text]) => Value::Letters(self.text(text)),
            ("multipliers", [text]) => Value::Multipliers(self.text(text)),
            ("words", [text]) => Value::Words(self.text(text)),
            ("include", [text]) => Value::Include(self.text(text)),
            ("week", [number]) => Value::Week(self.number(number)?),
            ("date", [text]) => {
                let reading = date::read(self.text(text).get(self.source));
                Value::Date(self.span(text), reading)
            }
            ("tag", [key, value @ ..]) => Value::Tag {
                key: self.text(key),
                value: value.first().map_or(no_text, |value| self.text(value)),
            },
            ("handicap", [percent, basis]) => Value::Handicap {
                percent: self.number(percent)?,
                basis: self.number(basis)?,
            },
            ("player", [name, fields @ ..]) => Value::Player(self.player(name, fields)?),
            ("players", [count]) if count.as_rule() == Rule::number => {
                Value::Players(Players::Count(self.number(count)?))
            }
            ("players", [_, ..]) => Value::Players(Players::Names(self.distinct_names(parts)?)),
            ("result", [_, ..]) => {
                let totals = parts.iter().map(|total| self.number(total));
                Value::Result(totals.collect::<Read<_>>()?)
            }
            _ => return Ok(None),
        };
        Ok(Some(value))
    }

    fn player(&self, name: &Pair, fields: &[Pair]) -> Read<Player> {
        let mut player = Player {
            name: self.name(name)?,
            full_name: None,
            team: None,
            average: None,
            handicap: None,
        };
        for field in fields {
            // A full name is its own value. The other fields hold theirs after a keyword.
            let inner = field.clone().into_inner().next();
            let value = inner.as_ref().unwrap_or(field);
            let is_repeated = match field.as_rule() {
                Rule::team => player.team.replace(self.name(value)?).is_some(),
                Rule::average => {
                    let mut average = self.number(value)?;
                    average.span = Span::new(average.span.start(), self.span(field).end());
                    player.average.replace(average).is_some()
                }
                Rule::own_handicap => player.handicap.replace(self.number(value)?).is_some(),
                _ => player.full_name.replace(self.text(field)).is_some(),
            };
            if is_repeated {
                let fault = self.bad_line(self.span(field), "this line gives that field twice");
                return Err(fault.help("remove one of the two"));
            }
        }
        Ok(player)
    }

    fn distinct_names(&self, pairs: &[Pair]) -> Read<Vec<Text>> {
        let mut names = Vec::new();
        let mut seen = HashSet::new();
        for pair in pairs {
            let name = self.name(pair)?;
            let text = name.get(self.source);
            if !seen.insert(fold(text)) {
                let fault = self.bad_line(name.span, format!("{} is listed twice", clip(text)));
                return Err(fault.help("give each player a name of their own"));
            }
            names.push(name);
        }
        Ok(names)
    }
}
