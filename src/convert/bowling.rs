//! Writes the settings and the lines of a bowling game as `.game` text.

use std::collections::HashMap;

use super::game::Writer;
use super::quoting::{player_name, side_name};
use super::refusal::Refusal;
use crate::scorecard::bowling::{BowlerLine, StandIn};
use crate::scorecard::{BowlingCard, Profile};
use crate::source::Source;
use crate::text::fold;

impl Writer<'_> {
    pub fn bowling_settings(&mut self, game: &BowlingCard) -> Result<(), Refusal> {
        let source = self.card.source();
        if self.typed.is_none() && has_line_on_own_terms(game, source, self.writes_teams(game)) {
            return Err(Refusal::OwnTeamOrHandicap);
        }
        self.header("bowling", Some(&game.table.origin));
        self.changes()?;
        if let Some(rule) = game.handicap {
            self.line(&format!("handicap {}% of {}", rule.percent, rule.basis));
        }
        for line in game.scored() {
            if let Some(name) = line.name(source)
                && line.stand_in != Some(StandIn::Vacancy)
                && !self.described.contains(&fold(name))
                && let Some(profile) = self.player_line_of(line)
            {
                self.profile(name, &profile);
            }
        }
        self.remarks_after(None);
        Ok(())
    }

    /// What the bowler's `player` line is to say. A typed game keeps its `team` lines, so the team
    /// that one of those gives her for the night must not replace her own.
    fn player_line_of(&self, line: &BowlerLine) -> Option<Profile> {
        let mut profile = Profile::clone(line.profile.as_ref()?);
        if self.typed.is_none() {
            return Some(profile);
        }
        profile.team = profile.own_team.clone();
        (!profile.name.is_empty()).then_some(profile)
    }

    /// Whether the game is a night of a season, which is written as a league's secretary would.
    fn is_of_season(&self) -> bool {
        let about = &self.card.about;
        about.named_league().is_some() || !about.meetings.is_empty()
    }

    /// Whether the bowlers go under `team` lines. Nothing would end a team above a bowler who has none.
    fn writes_teams(&self, game: &BowlingCard) -> bool {
        self.is_of_season() && game.scored().all(|line| line.team().is_some())
    }

    /// Writes the lines of a game that was not typed as `.game`.
    pub fn bowling_entries(&mut self, game: &BowlingCard) {
        let source = self.card.source();
        let is_of_season = self.is_of_season();
        let writes_teams = self.writes_teams(game);
        let lines: Vec<&BowlerLine> = game.scored().collect();
        let game_counts = game_counts(game, source);
        let mut team = None;
        let mut entries = lines
            .chunk_by(|line, next| is_of_season && share_a_line(line, next, source))
            .peekable();
        while let Some(games) = entries.next() {
            if writes_teams && games[0].team() != team {
                team = games[0].team();
                self.line(&format!("team {}", side_name(team.unwrap_or_default())));
            }
            let name = fold(games[0].name(source).unwrap_or_default());
            self.bowling_entry(games, game, game_counts.get(&name) == Some(&1));

            // The games of one row may share its span, and then its remarks follow the last.
            let next_row = entries.peek().map(|next| next[0].span);
            for row in games.chunk_by(|line, next| line.span == next.span) {
                if Some(row[0].span) != next_row {
                    self.remarks_after(Some(row[0].span));
                }
            }
        }
    }

    /// Writes one game, or a run of one bowler's games that [`share_a_line`].
    fn bowling_entry(&mut self, games: &[&BowlerLine], game: &BowlingCard, is_only_game: bool) {
        let first = games[0];
        if first.stand_in == Some(StandIn::Vacancy) {
            return self.line("vacant");
        }
        let name = first.name(self.card.source());
        let label = name.map_or(String::new(), |name| format!("{}: ", player_name(name)));
        // As a bowler's only line, `absent` alone would be her whole series.
        if is_only_game && first.stand_in.is_some() {
            return self.line(&format!("{label}= {} -", series(games)));
        }
        if fits_in_series(first) {
            return self.line(&format!("{label}= {}", series(games)));
        }
        if first.games_skipped > 0 {
            self.line(&format!("{label}= {}", skipped(first).join(" ")));
        }
        let balls = first.notation(&game.table);
        let gap = if balls.is_empty() { "" } else { " " };
        self.line(&format!("{label}{balls}{gap}= {}", totals(first)));
    }
}

/// Whether any line has a handicap that does not follow from its bowler's name, as a row of a sheet
/// may. The same goes for its team, unless there will be `team` lines to give that.
fn has_line_on_own_terms(game: &BowlingCard, source: &Source, has_team_lines: bool) -> bool {
    let mut first_lines = HashMap::new();
    game.scored().any(|line| {
        let Some(name) = line.name(source) else {
            let has_handicap = line.own_handicap().is_some_and(|handicap| handicap != 0);
            return has_handicap || (line.team().is_some() && !has_team_lines);
        };
        let first = *first_lines.entry(fold(name)).or_insert(line);
        let same_handicap =
            first.handicap == line.handicap || first.own_handicap() == line.own_handicap();
        !same_handicap || (first.team() != line.team() && !has_team_lines)
    })
}

/// How many games each folded name has.
fn game_counts(game: &BowlingCard, source: &Source) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    for name in game.scored().filter_map(|line| line.name(source)) {
        *counts.entry(fold(name)).or_default() += 1;
    }
    counts
}

/// Whether two games in a row are of one series, or of one vacancy.
fn share_a_line(line: &BowlerLine, next: &BowlerLine, source: &Source) -> bool {
    let vacancy = Some(StandIn::Vacancy);
    if line.stand_in == vacancy || next.stand_in == vacancy {
        return line.span == next.span;
    }
    fits_in_series(line)
        && fits_in_series(next)
        && line.name(source) == next.name(source)
        && line.team() == next.team()
}

/// Whether one word can stand for the game: its total, or `absent` for the league to work out.
fn fits_in_series(line: &BowlerLine) -> bool {
    line.stand_in.is_some() || (line.is_total_only() && !line.absent)
}

/// `150 absent - 170`
fn series(games: &[&BowlerLine]) -> String {
    let mut words = Vec::new();
    for line in games {
        words.extend(skipped(line));
        words.push(match line.stand_in {
            Some(_) => "absent".into(),
            None => line.total_on_sheet().to_string(),
        });
    }
    words.join(" ")
}

/// A `-` for each game that was sat out just before this one.
fn skipped(line: &BowlerLine) -> Vec<String> {
    vec!["-".into(); line.games_skipped.into()]
}

/// What follows a line's `=`: its total, or all its running totals if one of those is wrong.
fn totals(line: &BowlerLine) -> String {
    if line.miswritten.is_none_or(|wrong| wrong.frame.is_none()) {
        return line.total_on_sheet().to_string();
    }
    let mut totals = Vec::new();
    for (index, frame) in line.frames.iter().enumerate() {
        let total = line.miswritten_running_total(index).unwrap_or(frame.total);
        totals.push(total.to_string());
    }
    totals.join(" ")
}
