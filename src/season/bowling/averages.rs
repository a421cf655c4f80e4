//! Keeps each bowler's running average.

use hashbrown::HashMap;

use super::seats::Sheet;
use crate::rules::League;
use crate::scorecard::{Mean, Profile};
use crate::season::names::Name;
use crate::season::{Average, AverageSource};

/// The average that a bowler brings to the season.
#[derive(Clone, Copy)]
pub struct Entering {
    pub whole: i64,
    /// The same with any fraction that was written.
    pub exact: f64,
}

impl Entering {
    fn of(profile: &Profile) -> Option<Self> {
        let whole = profile.average?;
        let typed = profile.typed_average.as_deref();
        let exact = typed.and_then(|text| text.replace(',', ".").parse().ok());
        Some(Self {
            whole,
            exact: exact.unwrap_or(whole as f64),
        })
    }
}

/// All that a bowler's average can come from.
#[derive(Clone, Copy, Default)]
pub struct Form {
    /// The first average that she was given. A later one changes no earlier night.
    pub entering: Option<Entering>,
    /// The games of the nights that are over.
    pub earlier: Mean,
    with_tonight: Mean,
}

#[derive(Default)]
pub struct Averages {
    forms: HashMap<Name, Form>,
}

impl Averages {
    /// Takes in a night's entering averages, and its games for the bowlers who have no other.
    pub fn begin_night(&mut self, sheets: &[Sheet]) {
        for seat in sheets.iter().flat_map(Sheet::bowlers) {
            let form = self.forms.entry(seat.bowler).or_default();
            for game in &seat.games {
                if form.entering.is_none() {
                    form.entering = game.line.profile.as_deref().and_then(Entering::of);
                }
                if let Some(score) = game.bowled() {
                    form.with_tonight.add(score.scratch);
                }
            }
        }
    }

    pub fn end_night(&mut self, sheets: &[Sheet]) {
        for seat in sheets.iter().flat_map(Sheet::bowlers) {
            let form = self.forms.entry(seat.bowler).or_default();
            form.earlier = form.with_tonight;
        }
    }

    pub fn form(&self, bowler: Name) -> Form {
        self.forms.get(&bowler).copied().unwrap_or_default()
    }

    /// The bowler's average for tonight or, between nights, for the next.
    pub fn current(&self, bowler: Name, table: &League) -> Average {
        let form = self.form(bowler);
        let games = form.earlier.count as usize;
        if let Some(value) = form.earlier.whole()
            && games >= table.average_after
        {
            return AverageSource::EarlierNights { games }.giving(value);
        }
        if let Some(entering) = form.entering {
            return AverageSource::Entering.giving(entering.whole);
        }
        let games = form.with_tonight.count as usize;
        match form.with_tonight.whole() {
            Some(value) => AverageSource::WithTonight { games }.giving(value),
            None => AverageSource::Default.giving(table.default_average),
        }
    }
}
