//! Scores a match, a bye or a forfeit into the standings.

use std::cmp::Ordering;

use super::points::{Figures, Winnings, winnings};
use super::seats::Sheet;
use super::sides::{Place, Side};
use super::soundness::Contest;
use crate::scorecard::ranking::compare_scores;
use crate::season::names::{Name, Names};
use crate::season::standings::Tally;
use crate::season::{Match, MatchKind, MatchSide};

pub fn score(sheet: &Sheet, contest: &Contest, names: &Names, tally: &mut Tally) -> Match {
    let mut scorer = Scorer {
        sheet,
        names,
        tally,
    };
    match *contest {
        Contest::Match([first, second]) => Match {
            kind: MatchKind::Played,
            sides: vec![scorer.against(first, second), scorer.against(second, first)],
        },
        Contest::Bye {
            name,
            side,
            forfeited_by,
        } => scorer.bye(name, side, forfeited_by),
    }
}

struct Scorer<'s> {
    sheet: &'s Sheet<'s>,
    names: &'s Names,
    tally: &'s mut Tally,
}

impl Scorer<'_> {
    /// One side's part in a match.
    fn against(
        &mut self,
        (name, side): (Name, &Side),
        (opponent_name, opponent): (Name, &Side),
    ) -> MatchSide {
        let ours = with_handicap(side);
        let theirs = with_handicap(opponent);
        let low_wins = self.sheet.card.table.low_wins;
        let result = |our: i64, their: i64| compare_scores(low_wins, our, their);
        let won = winnings(self.sheet.game.table().points, &ours, &theirs, result);
        self.tally.row(name).standing.spread += ours.total() - theirs.total();
        self.tally.row(opponent_name).standing.lost += won.points;
        self.credit(name, &ours, won)
    }

    fn bye(&mut self, name: Name, side: Option<&Side>, forfeited_by: Option<Name>) -> Match {
        let table = self.sheet.game.table();
        let bowled = side.map_or(Figures(Vec::new()), with_handicap);
        let mut target = None;
        let won = if let (Some(side), Some(below)) = (side, table.bye_below) {
            let scratch = figures(side, |place| place.game.score.scratch);
            let par = |place: &Place| place.seat.average.saturating_sub(below).max(0);
            let handicap = |place: &Place| place.game.score.total() - place.game.score.scratch;
            let to_beat = figures(side, par);
            target = Some(figures(side, |place| par(place) + handicap(place)).games());
            winnings(table.points, &scratch, &to_beat, |our, their| {
                our.cmp(&their)
            })
        } else {
            // A side that did not bowl wins what one bowler would in a full series.
            let series = side.map_or_else(|| Figures(vec![vec![0]; table.games]), with_handicap);
            let mut won = winnings(table.points, &series, &series, |_, _| Ordering::Greater);
            won.games_won.truncate(bowled.0.len());
            won
        };
        if let Some(loser) = forfeited_by {
            let row = self.tally.row(loser);
            row.has_met = true;
            row.standing.lost += won.points;
        }
        let forfeited_by = forfeited_by.map(|loser| self.names.text(loser));
        Match {
            kind: MatchKind::Bye {
                target,
                forfeited_by,
            },
            sides: vec![self.credit(name, &bowled, won)],
        }
    }

    fn credit(&mut self, name: Name, bowled: &Figures, won: Winnings) -> MatchSide {
        let row = self.tally.row(name);
        row.has_met = true;
        row.standing.points += won.points;
        MatchSide {
            name: self.names.text(name),
            games: bowled.games(),
            games_won: won.games_won,
            total: bowled.total(),
            points: won.points,
        }
    }
}

fn with_handicap(side: &Side) -> Figures {
    figures(side, |place| place.game.score.total())
}

fn figures(side: &Side, figure: impl Fn(&Place) -> i64) -> Figures {
    let games = side
        .games()
        .map(|places| places.iter().map(&figure).collect());
    Figures(games.collect())
}
