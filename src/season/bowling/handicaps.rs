//! Settles a game's lines: each one's handicap, and the score of each absence and vacancy.

use super::averages::Averages;
use super::seats::{Seat, Sheet};
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::League;
use crate::rules::league::HandicapRule;
use crate::scorecard::BowlingCard;
use crate::scorecard::bowling::{BowlerLine, StandIn};
use crate::season::findings::Findings;
use crate::season::grouping::Game;
use crate::season::settlement::{Average, AverageSource, SettledLine};
use crate::season::slips::size::SeasonSize;

/// What one game's handicaps are worked out from.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub table: &'a League,
    pub low_wins: bool,
    rule: Option<HandicapRule>,
}

impl<'a> Terms<'a> {
    pub fn new(game: Game<'a>, card: &BowlingCard) -> Self {
        let table = game.table();
        let written = card.handicap.map(|line| HandicapRule {
            percent: line.percent,
            basis: line.basis,
            most: table.handicap.and_then(|rule| rule.most),
            negative: table.handicap.is_some_and(|rule| rule.negative),
        });
        Self {
            table,
            low_wins: card.table.low_wins,
            rule: written.or(table.handicap),
        }
    }

    /// Whether a bowler's average makes any difference to the handicap that she is given.
    pub fn uses_averages(self) -> bool {
        self.rule.is_some_and(|rule| rule.percent != 0)
    }

    /// The handicap of a bowler who has none of her own. Its fraction is dropped toward 0.
    pub fn handicap(self, average: i64) -> i64 {
        let Some(rule) = self.rule.filter(|_| !self.low_wins) else {
            return 0;
        };
        let gap = i128::from(rule.basis) - i128::from(average);
        let handicap = gap.saturating_mul(rule.percent.into()) / 100;
        let least = if rule.negative { i64::MIN } else { 0 };
        let most = rule.most.unwrap_or(i64::MAX);
        handicap.max(least.into()).min(most.into()) as i64
    }
}

/// The handicap of a line that does not get the league's: the bowler's own, or in a game with no
/// league whatever the line has already.
pub fn fixed_handicap(game: Game, line: &BowlerLine) -> Option<i64> {
    if game.league.is_named() {
        line.own_handicap()
    } else {
        Some(line.handicap)
    }
}

/// Fills in the sheet's figures, and gives them to its scorecard. Returns false if they are too large.
pub fn settle(
    sheet: &mut Sheet,
    averages: &Averages,
    size: &mut SeasonSize,
    findings: &mut Findings,
) -> bool {
    let game = sheet.game;
    let terms = Terms::new(game, sheet.card);
    let mut settled = Vec::new();
    let mut figures = Vec::new();
    for seat in &mut sheet.seats {
        let average = if seat.is_vacancy {
            AverageSource::Default.giving(terms.table.default_average)
        } else {
            averages.current(seat.bowler, terms.table)
        };
        settle_seat(game, terms, average, seat, &mut settled);
        // A bye's target is a sum of averages, so they must fit too.
        let target = seat
            .average
            .saturating_sub(terms.table.bye_below.unwrap_or(0));
        for played in &seat.games {
            figures.push(played.score.scratch.saturating_abs().max(target));
            figures.push(played.score.handicap);
        }
    }
    if !size.admits(game, figures, findings) {
        return false;
    }
    findings.settle(game, settled);
    if terms.low_wins {
        refuse_where_low_wins(sheet, terms, findings);
    }
    true
}

fn settle_seat(
    game: Game,
    terms: Terms,
    average: Average,
    seat: &mut Seat,
    settled: &mut Vec<SettledLine>,
) {
    seat.average = average.value;
    let by_rule = terms.handicap(seat.average);
    let absent_score = seat.average.saturating_sub(terms.table.absent_below).max(0);
    for played in &mut seat.games {
        let stand_in = played.line.stand_in.map(|reason| match reason {
            StandIn::Absence => absent_score,
            StandIn::Vacancy => seat.average,
        });
        played.score.scratch = stand_in.unwrap_or(played.score.scratch);
        played.score.handicap = fixed_handicap(game, played.line).unwrap_or(by_rule);
        settled.push(SettledLine {
            index: played.line_index,
            handicap: played.score.handicap,
            stand_in,
            average,
            rule: terms.rule.filter(|_| !terms.low_wins),
        });
    }
}

/// Handicaps and absent scores are made for games that the higher score wins. Where the lower one
/// does, they would reward the wrong bowler, so the lines that need them count for nothing.
fn refuse_where_low_wins(sheet: &mut Sheet, terms: Terms, findings: &mut Findings) {
    let game = sheet.game;
    let Some(league_line) = &game.league.named_at else {
        return;
    };
    let mut handicaps = sheet.card.scored().map(|line| fixed_handicap(game, line));
    let has_own = handicaps.any(|handicap| handicap.is_some_and(|pins| pins != 0));
    if has_own || terms.uses_averages() {
        let message = "a league cannot give handicaps in a game that the lower score wins";
        let fault = Diagnostic::new(Code::BadTable, league_line.clone(), message)
            .help("use `league scratch`, and give no `handicap` on any other line");
        findings.report(game, fault.shared());
        sheet.has_wrong_terms = true;
    }
    let mut last_reported = None;
    for played in sheet.seats.iter_mut().flat_map(|seat| &mut seat.games) {
        if played.line.stand_in.is_none() {
            continue;
        }
        played.counts = false;
        let span = played.line.span;
        if last_reported.replace(span) != Some(span) {
            let message = "an absence has no score in a game that the lower score wins";
            let fault = Diagnostic::new(Code::BadTable, game.card.source().at(span), message)
                .help("write the score that the league gives for it, as in `Bob: = 90`");
            findings.report(game, fault);
        }
    }
}
