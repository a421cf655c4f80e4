//! Gives every column of a sheet its role.
//!
//! A role comes from the user's choice, or else from the column's heading, or else from what the
//! first rows hold. The columns of play are settled first, since they give the sheet its shape, and
//! the shape decides what a heading such as `Total` means. What is left over is kept as tags.

use super::choice::{self, ChosenRole};
use super::heading::{self, Field, GAME_NAMES, Part, SERIES_NAMES};
use super::layout::{Column, ColumnRole, Layout, PartColumn, Shape};
use super::mode::SheetMode;
use super::numbered::{Contents, Run, numbered_run};
use super::records::Separator;
use super::results;
use super::sample::{HIGHEST_SMALL_NUMBER, Sample, is_most, series_sums};

/// A count of frames has at most this many digits, and the balls of a whole game have more.
const COUNT_DIGITS: usize = 4;

/// The layout of a sheet with these `headings`. `chosen` has the user's choice for each column.
pub fn assign(
    headings: &[String],
    chosen: &[Option<ChosenRole>],
    sample: Sample,
    separator: Separator,
    mode: &SheetMode,
) -> Layout {
    let mut draft = Draft {
        headings,
        names: choice::unchosen_names(headings, chosen),
        chosen,
        sample,
        roles: vec![ColumnRole::Other; headings.len()],
    };

    let mut parts = Vec::new();
    let found = results::Columns::find(&draft.names, chosen, sample);
    let shape = match found.filter(|found| found.are_scrabble(chosen, sample, mode)) {
        Some(found) => draft.assign_results(&found, mode),
        None => draft.assign_bowling(&mut parts, mode),
    };

    let mut columns = Vec::new();
    for (heading, role) in headings.iter().cloned().zip(draft.roles) {
        columns.push(Column { heading, role });
    }
    Layout {
        week_in_title: None,
        separator,
        shape,
        mode: mode.clone(),
        columns,
        parts,
        warnings: Vec::new(),
    }
}

/// The columns of a sheet while their roles are being given out.
struct Draft<'a> {
    headings: &'a [String],
    /// The normalized headings. That of a column with a chosen role is empty, so it means nothing.
    names: Vec<String>,
    chosen: &'a [Option<ChosenRole>],
    sample: Sample<'a>,
    roles: Vec<ColumnRole>,
}

impl Draft<'_> {
    /// Gives out the roles of a sheet of bowling, and fills in its `parts`.
    fn assign_bowling(&mut self, parts: &mut Vec<PartColumn>, mode: &SheetMode) -> Shape {
        *parts = self.named_parts();
        self.settle_numbered_columns(parts);
        self.add_chosen_games(parts);
        parts.sort();
        let shape = self.shape(parts);
        parts.retain(|column| shape.reads(column.part));
        for column in parts.iter() {
            self.roles[column.index] = ColumnRole::Part(column.part);
        }
        self.add_chosen_fields();
        if mode.purpose.is_season() {
            self.add_named_fields(&Field::OF_SEASONS, shape);
        }
        self.add_named_fields(&Field::USUAL, shape);
        self.add_unheaded_names();
        if shape == Shape::Series {
            self.drop_total_with_handicap(parts);
        }
        shape
    }

    /// Gives out the roles of a sheet of Scrabble results.
    fn assign_results(&mut self, found: &results::Columns, mode: &SheetMode) -> Shape {
        let shape = Shape::Results(found.listing(self.sample, mode));
        self.add_chosen_fields();
        for (field, index) in found.fields() {
            self.roles[index] = ColumnRole::Field(field);
        }
        self.add_named_fields(&results::FIELDS_OF_ROUND, shape);
        shape
    }

    /// Every column whose heading names a part of the play.
    fn named_parts(&self) -> Vec<PartColumn> {
        // Bare numbers are frames only if they count up from 1, which a row of scores does not.
        let has_heading = |wanted: &str| self.headings.iter().any(|heading| heading == wanted);
        let has_bare_frames = has_heading("1") && has_heading("2") && has_heading("3");

        let mut parts = Vec::new();
        for (index, name) in self.names.iter().enumerate() {
            let mut part = Part::named(name);
            if part.is_none() && has_bare_frames && self.chosen[index].is_none() {
                part = Part::bare_frame(&self.headings[index]);
            }
            if let Some(part) = part {
                parts.push(PartColumn { part, index });
            }
        }
        parts
    }

    /// Makes games of columns such as `Score 1` and `Score 2`, if that is what they hold.
    fn settle_numbered_columns(&mut self, parts: &mut Vec<PartColumn>) {
        let columns = numbered_run(&self.names);
        let Some(&last) = columns.last() else {
            return;
        };
        let mut totals = Vec::new();
        for (index, name) in self.names.iter().enumerate() {
            let is_chosen = self.chosen[index] == Some(ChosenRole::Series);
            let name = name.as_str();
            if is_chosen || SERIES_NAMES.contains(&name) || Field::Total.names().contains(&name) {
                totals.push(index);
            }
        }
        let is_in_run = |part: &PartColumn| columns.contains(&part.index);
        let are_frames = parts.iter().any(is_in_run);
        let has_other_play = !parts.iter().all(is_in_run) || self.balls_column().is_some();
        let run = Run {
            columns: &columns,
            totals: &totals,
            handicap: self.handicap_column(),
            may_be_frames: are_frames,
        };
        match run.contents(self.sample) {
            Contents::Games if !has_other_play => *parts = games_in_order(&columns),
            Contents::RunningTotals if !are_frames => {
                for &index in &columns {
                    self.roles[index] = ColumnRole::RunningTag;
                }
                if totals.is_empty() && !has_other_play {
                    self.roles[last] = ColumnRole::Field(Field::Total);
                }
            }
            Contents::Games | Contents::RunningTotals | Contents::Unclear => {}
        }
    }

    /// Makes a series of the columns that were chosen as games, and those that are headed so. One
    /// such column alone is the total of its row's only game.
    fn add_chosen_games(&mut self, parts: &mut Vec<PartColumn>) {
        let mut games = self.chosen_as(ChosenRole::Game);
        if games.is_empty() {
            return;
        }
        for column in parts.iter() {
            if matches!(column.part, Part::Game(_)) {
                games.push(column.index);
            }
        }
        games.sort_unstable();
        match games[..] {
            [only] if self.chosen_as(ChosenRole::Series).is_empty() => {
                self.roles[only] = ColumnRole::Field(Field::Total);
            }
            _ => *parts = games_in_order(&games),
        }
    }

    /// How the sheet records play, given its sorted `parts`.
    fn shape(&self, parts: &[PartColumn]) -> Shape {
        if !self.chosen_as(ChosenRole::Balls).is_empty() {
            return Shape::WholeGame;
        }
        let has_chosen_games = !self.chosen_as(ChosenRole::Game).is_empty();
        match parts.first().map(|column| column.part) {
            Some(Part::Ball { .. }) => Shape::ByBall,
            Some(Part::Frame(_)) => Shape::ByFrame,
            Some(Part::Game(_)) if has_chosen_games => Shape::Series,
            _ if self.balls_column().is_some() => Shape::WholeGame,
            Some(Part::Game(_)) => Shape::Series,
            Some(Part::Running(_)) | None => Shape::TotalOnly,
        }
    }

    /// The column whose heading names the balls of a whole game, unless it only counts them.
    fn balls_column(&self) -> Option<usize> {
        let index = self.first_named(Field::Balls.names())?;
        (!self.holds_counts(index)).then_some(index)
    }

    /// Whether a column holds counts. `52` is also the start of a game, so it takes another figure
    /// beside it that so few balls cannot explain, or a count of games.
    fn holds_counts(&self, index: usize) -> bool {
        let is_count = |written: &str| {
            written.len() <= COUNT_DIGITS && written.bytes().all(|byte| byte.is_ascii_digit())
        };
        let mut cells = self.sample.rows().filter_map(|row| row.written(index));
        if !cells.all(is_count) || self.sample.numbers(index).is_empty() {
            return false;
        }
        if self.first_named(heading::GAME_COUNT_NAMES).is_some() {
            return true;
        }
        let mut others: Vec<usize> = (0..self.names.len()).collect();
        others.retain(|&other| other != index && heading::speaks_of_pins(&self.headings[other]));
        let mut rows = self.sample.rows().filter(|row| row.value(index).is_some());
        rows.all(|row| row.numbers(&others).into_iter().max() > Some(HIGHEST_SMALL_NUMBER))
    }

    fn add_chosen_fields(&mut self) {
        for (index, choice) in self.chosen.iter().enumerate() {
            self.roles[index] = match choice {
                None | Some(ChosenRole::Game) => continue,
                Some(ChosenRole::Ignore) => ColumnRole::Ignored,
                Some(ChosenRole::Name) => ColumnRole::Field(Field::Name),
                Some(ChosenRole::Team) => ColumnRole::Field(Field::Team),
                Some(ChosenRole::Date) => ColumnRole::Field(Field::Date),
                Some(ChosenRole::Series) => ColumnRole::Field(Field::Total),
                Some(ChosenRole::Balls) => ColumnRole::Field(Field::Balls),
                Some(ChosenRole::Handicap) => ColumnRole::Field(Field::Handicap),
                Some(ChosenRole::SeriesHandicap) => ColumnRole::Field(Field::SeriesHandicap),
                Some(ChosenRole::Absent) => ColumnRole::Field(Field::Absent),
                Some(ChosenRole::Week) => ColumnRole::Field(Field::Week),
                Some(ChosenRole::Average) => ColumnRole::Field(Field::Average),
                Some(ChosenRole::Opponent) => ColumnRole::Field(Field::Opponent),
                Some(ChosenRole::OpponentScore) => ColumnRole::Field(Field::OpponentScore),
            };
        }
        if let [first, last] = self.chosen_as(ChosenRole::Name)[..] {
            self.roles[first] = ColumnRole::Field(Field::FirstName);
            self.roles[last] = ColumnRole::Field(Field::LastName);
        }
    }

    /// Gives each of the `fields` that has no column yet the one whose heading names it best.
    fn add_named_fields(&mut self, fields: &[Field], shape: Shape) {
        let is_name_chosen = !self.chosen_as(ChosenRole::Name).is_empty();
        for &field in fields {
            if self.roles.contains(&ColumnRole::Field(field)) {
                continue;
            }
            let found = match (field, shape) {
                (Field::Name | Field::FirstName | Field::LastName, _) if is_name_chosen => None,
                (Field::Total, Shape::Series) => self.first_named(SERIES_NAMES),
                (Field::Total, Shape::TotalOnly) => self
                    .first_named(field.names())
                    .or(self.first_named(GAME_NAMES)),
                (Field::Balls, _) if shape != Shape::WholeGame => None,
                (Field::Opponent, _) => self.opponent_column(),
                _ => self.first_named(field.names()),
            };
            // A column of weeks keeps that role, though its heading also names an event.
            let is_week = |index: usize| self.roles[index] == ColumnRole::Field(Field::Week);
            if let Some(index) = found.filter(|&index| !is_week(index)) {
                self.roles[index] = ColumnRole::Field(field);
            }
        }
    }

    /// Takes the sheet's first column of text for the names if it has no heading, as is usual in
    /// the corner of a table.
    fn add_unheaded_names(&mut self) {
        let name_roles = Field::OF_NAMES.map(ColumnRole::Field);
        if self.roles.iter().any(|role| name_roles.contains(role)) {
            return;
        }
        for (index, heading) in self.headings.iter().enumerate() {
            match self.roles[index] {
                role if role.is_play() => return,
                ColumnRole::Other if self.sample.holds_text(index) => {
                    if heading.is_empty() {
                        self.roles[index] = ColumnRole::Field(Field::Name);
                    }
                    return;
                }
                _ => {}
            }
        }
    }

    /// Leaves the written series unread if it includes the handicap, since every row would be wrong
    /// if it were held against the games alone.
    fn drop_total_with_handicap(&mut self, games: &[PartColumn]) {
        let is_total = |role: &ColumnRole| *role == ColumnRole::Field(Field::Total);
        let (Some(total), Some(handicap)) =
            (self.roles.iter().position(is_total), self.handicap_column())
        else {
            return;
        };
        if self.chosen[total].is_some() || self.names[total].contains("scratch") {
            return;
        }
        let games: Vec<usize> = games.iter().map(|column| column.index).collect();
        let mut rows = 0;
        let mut with_handicap = 0;
        for row in self.sample.rows() {
            if let (Some(written), Some(pins @ 1..)) = (row.number(total), row.number(handicap)) {
                let [_scratch, sums @ ..] = series_sums(&row.numbers(&games), pins);
                rows += 1;
                with_handicap += usize::from(sums.contains(&written));
            }
        }
        if is_most(with_handicap, rows) {
            self.roles[total] = ColumnRole::Other;
        }
    }

    /// The column of opponents. Teams may go by numbers, but `Against` over numbers is a score.
    fn opponent_column(&self) -> Option<usize> {
        let index = self.first_named(Field::Opponent.names())?;
        (!self.sample.holds_scores(index)).then_some(index)
    }

    /// The column of handicaps, whether they are for each game or for the series.
    fn handicap_column(&self) -> Option<usize> {
        let is_handicap = |choice: &Option<ChosenRole>| {
            matches!(
                choice,
                Some(ChosenRole::Handicap | ChosenRole::SeriesHandicap)
            )
        };
        let chosen = self.chosen.iter().position(is_handicap);
        chosen
            .or(self.first_named(Field::Handicap.names()))
            .or(self.first_named(Field::SeriesHandicap.names()))
    }

    fn chosen_as(&self, role: ChosenRole) -> Vec<usize> {
        role.columns_among(self.chosen)
    }

    fn first_named(&self, wanted: &[&str]) -> Option<usize> {
        heading::first_named(&self.names, wanted)
    }
}

/// The columns at these positions as the games of a series.
fn games_in_order(indexes: &[usize]) -> Vec<PartColumn> {
    let mut games = Vec::new();
    for (game, &index) in indexes.iter().enumerate() {
        let part = Part::Game(game);
        games.push(PartColumn { part, index });
    }
    games
}
