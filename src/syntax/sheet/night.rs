//! Gathers a sheet's rows into nights.
//!
//! A night is what a `.game` file writes under one `bowling` header: the games that some bowlers
//! bowled together. A sheet has no such headers, so a night is a run of rows that agree in their
//! date, place and the rest of a [`NightKey`]. Its header and settings come from its first row.
//! In a season the rows of a night need not follow one another, so a sheet may be sorted by bowler.

use std::collections::HashMap;
use std::sync::Arc;

use super::cell::unguarded;
use super::heading::Field;
use super::layout::{Layout, Shape};
use super::lines::{self, RowContent, RowGames};
use super::records::Record;
use super::row::Row;
use super::{grouping, line_ups, meetings, roster, stand_in, week};
use crate::ast::{DateReading, Format, GameKind, Header, Value};
use crate::source::Source;
use crate::syntax::line::{Item, Line, Role};
use crate::syntax::read_date;
use crate::text::fold;

/// Reads these `records` of `source`.
pub fn read(source: &Arc<Source>, layout: &Layout, records: &[Record]) -> Vec<Line> {
    let mut finished = Vec::new();
    let mut open: Vec<Night> = Vec::new();
    let mut index_by_key: HashMap<NightKey, usize> = HashMap::new();
    let mut latest = 0;
    for (index, record) in records.iter().enumerate() {
        let row = layout.row(source, record);
        match lines::read(&row) {
            RowContent::NoGame(fault) => {
                let fault = fault.or_else(|| {
                    let warning = grouping::section_title(&row, &records[index + 1..])?;
                    Some(Line::unread(record.span, Role::Stray, warning))
                });
                let last_row = open.get_mut(latest).and_then(|night| night.rows.last_mut());
                match last_row {
                    Some(last_row) => last_row.lines.extend(fault),
                    None => finished.extend(fault),
                }
            }
            RowContent::Games(games) => {
                let key = NightKey::of(&row);
                if open.get(latest).is_none_or(|night| night.key != key) {
                    latest = open.len();
                    if row.is_in_season() {
                        latest = *index_by_key.entry(key.clone()).or_insert(latest);
                    }
                }
                if latest == open.len() {
                    open.push(Night::starting_at(&row, key));
                }
                open[latest].rows.push(games);
            }
        }
    }
    for night in open {
        night.finish(source, layout, &mut finished);
    }
    finished
}

/// The header and the settings that `row` gives its night or its round.
pub fn opening(row: &Row, game: GameKind) -> Vec<Line> {
    let header = Header {
        game,
        table: row.text(Field::Table),
        title: row.text(Field::Title),
        format: Format::Sheet,
    };
    let mut opening = vec![Line::new(
        row.record.span,
        Item::Header(Box::new(header), None),
    )];
    if let Some(date) = row.text(Field::Date) {
        let value = Value::Date(date.span, read_date(date.get(row.source)));
        opening.push(Line::setting(date.span, date.span, value));
    }
    if let Some(place) = row.text(Field::Place) {
        opening.push(Line::setting(place.span, place.span, Value::Place(place)));
    }
    if let Some(event) = week::event(row) {
        opening.push(Line::setting(event.span, event.span, Value::Event(event)));
    }
    if let Some(week) = week::number(row) {
        opening.push(Line::setting(week.span, week.span, Value::Week(week)));
    }
    if let Some(when) = week::from_name(row) {
        opening.push(Line::setting(row.record.span, row.record.span, when));
    }
    opening
}

impl Layout {
    /// The key that [`read`] groups `record` by, which is the text of one whole row.
    ///
    /// Returns `None` for a row that holds no game, since it neither starts nor ends a night.
    pub fn night_of(&self, record: &str) -> Option<NightKey> {
        let source = Source::new("".into(), record.to_owned(), 1);
        let records = self.separator.records(source.text(), 0);
        let row = self.row(&source, records.first()?);
        if self.holds_results() {
            return Some(NightKey::of(&row));
        }
        match lines::read(&row) {
            RowContent::NoGame(_) => None,
            RowContent::Games(_) => Some(NightKey::of(&row)),
        }
    }
}

/// What the rows of one night have in common. Its texts are folded, so letter case does not count.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NightKey {
    date: NightDate,
    place: String,
    event: String,
    week: NightWeek,
    title: String,
    table: String,
    scoresheet: String,
}

/// A row's date, in a form in which two spellings of one day are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum NightDate {
    Read(DateReading),
    /// The cell is empty or is not a date, so it is compared as it is written.
    Unread(String),
}

/// A row's week, in a form in which `3` and `Week 3` are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum NightWeek {
    Number(i64),
    Unread(String),
}

impl NightKey {
    pub(super) fn of(row: &Row) -> Self {
        let written = |field: Field| match row.cell(field) {
            Some(cell) => row.source.slice(unguarded(row.source, cell)),
            None => "",
        };
        let written_date = written(Field::Date);
        let date = match read_date(written_date) {
            DateReading::Impossible | DateReading::Unreadable => {
                NightDate::Unread(written_date.to_owned())
            }
            reading => NightDate::Read(reading),
        };
        let week = match week::number(row) {
            Some(number) => NightWeek::Number(number.value),
            None => NightWeek::Unread(fold(written(Field::Week))),
        };
        Self {
            date,
            week,
            place: fold(written(Field::Place)),
            event: fold(written(Field::Event)),
            title: fold(written(Field::Title)),
            table: fold(written(Field::Table)),
            scoresheet: fold(written(Field::Scoresheet)),
        }
    }
}

/// A night whose rows are still being read.
struct Night {
    key: NightKey,
    /// The header and the settings, which stand above all the rows.
    opening: Vec<Line>,
    rows: Vec<RowGames>,
}

impl Night {
    /// A night with the header and settings that `row` gives it, and no rows yet.
    fn starting_at(row: &Row, key: NightKey) -> Self {
        Self {
            key,
            opening: opening(row, GameKind::Bowling),
            rows: Vec::new(),
        }
    }

    /// Adds all the lines of the night to `lines`.
    fn finish(mut self, source: &Arc<Source>, layout: &Layout, lines: &mut Vec<Line>) {
        let mode = &layout.mode;
        // A week that has only its byes and vacancies filled in has not been bowled yet.
        let mut own_lines = self.rows.iter().flat_map(|row| &row.lines);
        if own_lines.any(|line| line.is_entry() && !stand_in::is_vacancy(line)) {
            lines.append(&mut self.opening);
            lines.extend(roster::settle(source, &mut self.rows, mode.purpose));
            lines.extend(meetings::settings(source, &self.rows, mode));
            if mode.purpose.is_season() && layout.shape != Shape::Series {
                line_ups::arrange(source, &mut self.rows);
            }
        } else {
            for row in &mut self.rows {
                row.lines.retain(|line| line.fault().is_some());
            }
        }
        for row in self.rows {
            lines.extend(row.lines);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::sheet::SheetMode;
    use crate::syntax::sheet::testing::games;

    fn night_of(record: &str) -> Option<NightKey> {
        let header = Source::new("a.csv".into(), "Name,Date,Place,Score,Note\n".to_owned(), 1);
        let layout = Layout::find(&header, &SheetMode::default()).unwrap().layout;
        layout.night_of(record)
    }

    fn key(record: &str) -> NightKey {
        night_of(record).unwrap()
    }

    #[test]
    fn rows_with_one_date_and_place_have_one_key() {
        let first = key("Ann,2026-03-14,Star Lanes,150\n");
        assert_eq!(
            first,
            key("Bob,14/03/2026,STAR LANES,140,\"sore\nthumb\"\r\n")
        );
        assert_ne!(first, key("Ann,2026-03-21,Star Lanes,150\n"));
        assert_ne!(first, key("Ann,2026-03-14,Moon Lanes,150\n"));
    }

    #[test]
    fn a_game_that_cannot_be_read_still_has_its_night() {
        assert_eq!(key("Ann,2026-03-14,,high"), key("Bob,2026-03-14,,140"));
    }

    #[test]
    fn a_row_with_no_game_has_no_night() {
        for record in [
            "",
            "\n",
            ",,,\n",
            "Ann,2026-03-14,Star Lanes,\n",
            "Total,,,290\n",
            "Name,Date,Place,Score,Note\n",
        ] {
            assert_eq!(night_of(record), None, "{record:?}");
        }
    }

    #[test]
    fn a_week_s_number_parts_the_nights() {
        for heading in ["Week", "Wk", "Week No."] {
            let sheet = format!("{heading},Name,Score\n1,Ann,150\n2,Ann,160\n");
            assert_eq!(games(&sheet).len(), 2, "{heading}");
        }
    }

    #[test]
    fn blank_rows_do_not_end_a_long_night() {
        let sheet = format!("Name,Score\n{}", "Ann,150\n\n,\n".repeat(6000));
        assert_eq!(games(&sheet).len(), 1);
    }

    #[test]
    fn rows_of_one_night_are_one_game_however_long_the_sheet() {
        let mut sheet = "name,date,team,score\n".to_owned();
        for night in 0..1286 {
            for bowler in 0..7 {
                let year = 1000 + night;
                let team = bowler / 4;
                sheet += &format!("B{bowler},{year}-01-01,Team {team},{}\n", night % 300);
            }
        }
        let games = games(&sheet);
        assert_eq!(games.len(), 1286);
        for game in games {
            assert_eq!(game["players"][6]["team"], "Team 1");
        }
    }
}
