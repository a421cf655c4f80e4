//! Plays a Scrabble season, in which every finished game of two players is a match.

mod rounds;

use std::cmp::Ordering;

use super::findings::Findings;
use super::grouping::Game;
use super::names::{Name, Names};
use super::nights::Evening;
use super::slips::similar::{Role, Spellings};
use super::slips::size::SeasonSize;
use super::slips::weeks::RepeatedWeeks;
use super::standings::{Tally, share};
use super::{LeftOutReason, Match, MatchKind, MatchSide, Season};
use crate::rules::league::Points;
use crate::scorecard::league::{MeetingKind, SideName};
use crate::scorecard::scrabble::Player;
use crate::scorecard::{Body, ScrabbleCard};
use crate::source::Location;
use rounds::Rounds;

/// Gives the season its nights and its standings.
pub fn play(evenings: &[Evening], season: &mut Season, findings: &mut Findings) {
    let mut club = Club::default();
    for evening in evenings {
        let mut night = evening.blank_night();
        for &game in &evening.games {
            season.void_matches += usize::from(game.kind().is_none());
            night.matches.extend(club.play_game(game, findings));
        }
        club.tally.end_night();
        season.nights.push(night);
    }
    club.rounds.check_byes(&club.names, findings);
    club.spellings.check(Role::Player, &club.names, findings);
    club.tally.rank(&club.names, season);
}

/// The season so far.
#[derive(Default)]
struct Club<'a> {
    names: Names,
    tally: Tally,
    size: SeasonSize,
    spellings: Spellings<'a>,
    weeks: RepeatedWeeks<'a>,
    rounds: Rounds<'a>,
}

impl<'a> Club<'a> {
    /// The scorecard's own match, and any byes that are written with it.
    fn play_game(&mut self, game: Game<'a>, findings: &mut Findings) -> Vec<Match> {
        let mut matches = Vec::new();
        if game.kind().is_none() {
            return matches;
        }
        let meetings = &game.card.about.meetings;
        if let Body::Scrabble(card) = &game.card.body
            && (meetings.is_empty() || !card.players.is_empty())
        {
            matches.extend(self.play_match(game, card, findings));
        }
        for meeting in meetings {
            if let MeetingKind::Bye(side) = &meeting.kind {
                matches.extend(self.play_bye(game, side, findings));
            }
        }
        matches
    }

    fn play_match(
        &mut self,
        game: Game<'a>,
        card: &ScrabbleCard,
        findings: &mut Findings,
    ) -> Option<Match> {
        let pair = match self.opponents(card) {
            Ok(pair) => pair,
            Err(reason) => {
                findings.leave_out(game, game.card.location.clone(), reason);
                return None;
            }
        };
        let scores = [card.players[0].total, card.players[1].total];
        if !self.size.admits(game, scores, findings) {
            return None;
        }
        for (&name, player) in pair.iter().zip(&card.players) {
            let location = || name_location(game, player);
            let has_player_line = player.profile.as_ref().is_some_and(|it| it.is_declared);
            self.see(game, name, has_player_line, location, findings);
        }
        let rounds = &mut self.rounds;
        rounds.add_game(game, pair, scores, &self.names, findings);

        // The game's own rules may settle a tie.
        let winners = card.winners();
        let result = winners.contains(&0).cmp(&winners.contains(&1));
        let sides = vec![
            self.credit(game, pair[0], result, scores[0], scores[1]),
            self.credit(game, pair[1], result.reverse(), scores[1], scores[0]),
        ];
        let kind = MatchKind::Played;
        Some(Match { kind, sides })
    }

    /// The two players of a game that counts, each by her full name where she has one.
    fn opponents(&mut self, card: &ScrabbleCard) -> Result<[Name; 2], LeftOutReason> {
        let [first, second] = card.players.as_slice() else {
            return Err(LeftOutReason::NotTwoPlayers);
        };
        let pair =
            [first, second].map(|player| self.names.of(player.full_name().unwrap_or(&player.name)));
        if pair[0] == pair[1] {
            Err(LeftOutReason::NotTwoPlayers)
        } else if !card.finished {
            Err(LeftOutReason::Unfinished)
        } else {
            Ok(pair)
        }
    }

    /// Adds a game to one player's row.
    fn credit(
        &mut self,
        game: Game,
        player: Name,
        result: Ordering,
        score: i64,
        against: i64,
    ) -> MatchSide {
        let points = share(stake(game), result);
        let standing = &mut self.tally.row(player).standing;
        standing.points += points;
        standing.lost += share(stake(game), result.reverse());
        standing.total += score;
        standing.scratch += score;
        standing.spread += score - against;
        standing.games += 1;
        let record = standing.record.get_or_insert_default();
        record.high_game = record.high_game.max(Some(score));
        match result {
            Ordering::Greater => record.wins += 1,
            Ordering::Equal => record.draws += 1,
            Ordering::Less => record.losses += 1,
        }
        MatchSide {
            name: self.names.text(player),
            games: vec![score],
            games_won: vec![result.is_gt()],
            total: score,
            points,
        }
    }

    fn play_bye(
        &mut self,
        game: Game<'a>,
        side: &'a SideName,
        findings: &mut Findings,
    ) -> Option<Match> {
        let spread = game.table().bye_spread.unwrap_or(0);
        if !self.size.admits(game, [spread], findings) {
            return None;
        }
        let player = self.names.of(&side.text);
        self.see(game, player, false, || side.location.clone(), findings);
        self.rounds.add_bye(game, player, &side.location);
        let points = stake(game);
        let standing = &mut self.tally.row(player).standing;
        standing.points += points;
        standing.spread += spread;
        standing.record.get_or_insert_default().wins += 1;
        Some(Match {
            kind: MatchKind::Bye {
                target: None,
                forfeited_by: None,
            },
            sides: vec![MatchSide {
                name: self.names.text(player),
                games: Vec::new(),
                games_won: Vec::new(),
                total: 0,
                points,
            }],
        })
    }

    /// Shows a player of a league, or of a list of results, to the checks for slips.
    fn see(
        &mut self,
        game: Game<'a>,
        player: Name,
        has_player_line: bool,
        location: impl FnOnce() -> Location,
        findings: &mut Findings,
    ) {
        let is_row_of_results = game.card.about.round.is_some();
        if game.league.is_named() || is_row_of_results {
            self.spellings.see(game, player, has_player_line, location);
            self.spellings.see_side(game, player);
            self.weeks.check(game, player, &self.names, findings);
        }
    }
}

/// What a game is played for. It is a series of one game, and so earns the points of both.
fn stake(game: Game) -> Points {
    let points = game.table().points;
    points.game + points.series
}

/// The player's name on the game's first line, as in a row of results, or else that whole line.
fn name_location(game: Game, player: &Player) -> Location {
    let line = &game.card.location;
    let mut found = line.text().match_indices(&player.name);
    match (found.next(), found.next()) {
        (Some((start, name)), None) => {
            let span = line.span.part(start..start + name.len());
            line.source.at(span)
        }
        _ => line.clone(),
    }
}
