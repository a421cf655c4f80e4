//! What a row says of its bowler: name, team and handicap.

use super::layout::Field;
use super::row::{Row, is_digits};
use crate::ast::{Number, Player, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax;
use crate::text::clip;

impl Row<'_> {
    /// A `Name` beside a `Last name` is the first, and one beside a `First name` is the last.
    pub fn name(&self) -> Option<Text> {
        let has = |field| self.layout.index(field).is_some();
        let fields: &[Field] = match (
            has(Field::FirstName),
            has(Field::Name),
            has(Field::LastName),
        ) {
            (true, true, true) => &[Field::Name],
            _ => &[Field::FirstName, Field::Name, Field::LastName],
        };
        fields
            .iter()
            .filter_map(|&field| self.text(field))
            .reduce(|first, last| {
                Text::new(
                    first.span,
                    format!("{} {}", first.get(self.source), last.get(self.source)),
                )
            })
    }

    /// The row's bowler, if it gives them a team or a handicap.
    pub fn player(&self) -> Option<Player> {
        let (team, handicap) = (self.text(Field::Team), self.handicap().ok().flatten());
        let name = (team.is_some() || handicap.is_some()).then(|| self.name())??;
        Some(Player {
            name,
            full_name: None,
            team,
            average: None,
            handicap,
        })
    }

    /// The pins added to each game. A formula leaves decimals, which a handicap drops.
    pub fn handicap(&self) -> Result<Option<Number>, (Span, Diagnostic)> {
        let Some(cell) = self.figure(self.layout.cell(self.record, Field::Handicap)) else {
            return Ok(None);
        };
        let text = self.source.slice(cell);
        let unusable = |why: &str| {
            let message = format!("`{}` {why}, so this bowler gets none", clip(text));
            let fault = Diagnostic::new(Code::NoAverage, self.source.at(cell), message);
            (
                cell,
                fault.help("write the pins that are added to each game, or leave the cell empty"),
            )
        };
        let whole = text
            .split_once(['.', ','])
            .filter(|(_, decimals)| is_digits(decimals))
            .map_or(text, |(whole, _)| whole);
        let pins = is_digits(whole)
            .then(|| syntax::number(self.source, cell.part(0..whole.len())).ok())
            .flatten()
            .ok_or_else(|| unusable("is not a handicap"))?;
        match self.games_sharing(pins.value) {
            None => Ok(Some(pins)),
            Some(games) if pins.value % games == 0 => Ok(Some(Number {
                value: pins.value / games,
                ..pins
            })),
            Some(games) => Err(unusable(&format!(
                "is a handicap for the series that its {games} games cannot share evenly"
            ))),
        }
    }

    /// How many games the row has, if a sum in it shows that `handicap` is added to them only once.
    fn games_sharing(&self, handicap: i64) -> Option<i64> {
        let value = |cell: Span| {
            self.number(cell)
                .ok()
                .map(|number| i128::from(number.value))
        };
        let games = self
            .layout
            .is_series()
            .then(|| self.parts().map(|(_, cell)| value(cell)))?;
        let games: Vec<i128> = games.collect::<Option<_>>()?;
        let scratch = Some(games.iter().sum::<i128>()).filter(|&scratch| scratch > 0)?;
        let cells = self
            .record
            .cells
            .iter()
            .filter_map(|&cell| self.figure(Some(cell)));
        let mut figures = cells
            .filter(|&cell| {
                self.source
                    .slice(cell)
                    .starts_with(|c: char| c.is_ascii_digit())
            })
            .filter_map(value);
        figures
            .any(|sum| sum == scratch + i128::from(handicap))
            .then_some(games.len() as i64)
    }
}
