//! Decides who holds each award.

use super::averages::{Averages, Form};
use super::highs::{Best, Highs};
use super::records::Records;
use crate::scorecard::ranking::compare_scores;
use crate::season::names::{Name, Names};
use crate::season::{Award, AwardKind, AwardValue, Season};
use crate::text::fold;

/// The awards of a season that has its nights and its bowlers. A scratch season has none with handicap.
pub fn all(season: &Season, records: &Records, averages: &Averages, names: &Names) -> Vec<Award> {
    // A team's Baker games are no bowler's.
    let careers = records.bowlers.iter();
    let careers = careers
        .filter(|&(name, career)| records.teams.get(name).is_none() || career.has_player_line);
    let bowlers: Vec<(Name, &Highs)> = careers.map(|(name, it)| (name, &it.highs)).collect();
    let teams: Vec<(Name, &Highs)> = records.teams.iter().collect();
    let mut jury = Jury {
        season,
        names,
        awards: Vec::new(),
    };
    jury.give_highs(false, &bowlers);
    jury.give_highs(true, &teams);
    let forms = bowlers.iter().map(|&(name, _)| (name, averages.form(name)));
    let qualified: Vec<_> = forms.filter(|(_, form)| qualifies(season, form)).collect();
    jury.give_averages(&qualified);
    jury.awards
}

fn qualifies(season: &Season, form: &Form) -> bool {
    let season_games = season.nights.len() as i128 * season.table.games as i128;
    let needed = season_games.saturating_mul(season.table.qualify_percent.into());
    !form.earlier.is_empty() && i128::from(form.earlier.count) * 100 >= needed
}

struct Jury<'a> {
    season: &'a Season,
    names: &'a Names,
    awards: Vec<Award>,
}

impl Jury<'_> {
    fn give_highs(&mut self, team: bool, entrants: &[(Name, &Highs)]) {
        for handicap in [false, true] {
            if handicap && !self.season.has_handicaps() {
                continue;
            }
            let figures = |best_of: fn(&Highs) -> Best| {
                entrants.iter().filter_map(move |&(name, highs)| {
                    let best = best_of(highs);
                    let figure = if handicap {
                        best.with_handicap
                    } else {
                        best.scratch
                    };
                    Some((name, figure?))
                })
            };
            let low_wins = self.season.low_wins;
            let game = AwardKind::HighGame { team, handicap };
            self.give(
                game,
                low_wins,
                figures(|highs| highs.game),
                AwardValue::Score,
            );
            let series = AwardKind::HighSeries { team, handicap };
            self.give(
                series,
                low_wins,
                figures(|highs| highs.series),
                AwardValue::Score,
            );
        }
    }

    fn give_averages(&mut self, qualified: &[(Name, Form)]) {
        let low_wins = self.season.low_wins;
        let averages = qualified
            .iter()
            .map(|(name, form)| (*name, above(form, 0.0)));
        self.give(
            AwardKind::HighAverage,
            low_wins,
            averages,
            AwardValue::Average,
        );
        let gains = qualified.iter().filter_map(|(name, form)| {
            let rise = above(form, form.entering?.exact);
            let gain = if low_wins { -rise } else { rise };
            (gain > 0.0).then_some((*name, gain))
        });
        self.give(AwardKind::MostImproved, false, gains, AwardValue::Average);
    }

    /// Gives an award to all who have the best figure, in the order of their names.
    fn give<T: Copy + PartialOrd>(
        &mut self,
        kind: AwardKind,
        low_wins: bool,
        figures: impl Iterator<Item = (Name, T)> + Clone,
        value: fn(T) -> AwardValue,
    ) {
        let all = figures.clone().map(|(_, figure)| figure);
        let best = all.max_by(|first, second| compare_scores(low_wins, first, second));
        let holders = figures.filter(|&(_, figure)| Some(figure) == best);
        let first = self.awards.len();
        self.awards.extend(holders.map(|(name, figure)| Award {
            kind,
            name: self.names.text(name),
            value: value(figure),
        }));
        self.awards[first..].sort_by_cached_key(|award| fold(&award.name));
    }
}

/// How far a bowler's average is above `base`. It is one division of whole numbers, so that equal
/// gains come out exactly equal.
fn above(form: &Form, base: f64) -> f64 {
    const SCALE: f64 = 1000.0;
    let games = form.earlier.count as f64;
    let surplus = form.earlier.sum as f64 * SCALE - (base * SCALE).round() * games;
    surplus / (games * SCALE)
}
