//! What a file says around the play: a game's title, date and place, its notes and tags, and the
//! details of its players.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;

use super::league::{Meeting, Membership, Week};
use crate::rules::Step;
use crate::source::{Location, Span};
use crate::text::fold;

/// What a file says of a game, apart from its play.
#[derive(Clone, Debug, Default)]
pub struct About {
    pub title: Option<Arc<str>>,
    pub date: Option<Date>,
    pub event: Option<Arc<str>>,
    pub place: Option<Arc<str>>,
    pub league: Option<Arc<Membership>>,
    pub week: Option<Week>,
    /// The game's matches, byes and forfeits, in the order written.
    pub meetings: Vec<Meeting>,
    /// The header above the game, if the game is a row of results. The remarks on the whole round
    /// are then its `default_remarks`.
    pub round: Option<Span>,
    /// Whether the game comes from the rows of a spreadsheet, which has columns in place of settings.
    pub is_from_sheet: bool,
    /// The notes and tags above the file's first game, which apply to all its games.
    pub default_remarks: Arc<[Remark]>,
    /// The notes among `default_remarks`, so that finding them takes no search through the tags.
    pub default_notes: Arc<[Remark]>,
    /// The game's own notes and tags. They are in the order written, and so sorted by
    /// [`Remark::after`].
    pub remarks: Vec<Remark>,
    /// What names and changes the game's tables above the one in its header: those of its settings
    /// that no option replaces, and then the options.
    pub steps: Vec<Step>,
}

/// A `note` line or a `tag` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// A tag's name. A note has none.
    pub key: Option<String>,
    pub text: String,
    /// The line of balls or the turn that the remark follows. It is `None` for a remark above the
    /// first of those, which is about the whole game.
    pub after: Option<Span>,
}

impl Remark {
    /// Whether this is a note, and not a tag.
    pub fn is_note(&self) -> bool {
        self.key.is_none()
    }

    /// The key in a form that is the same however it was capitalised.
    fn folded_key(&self) -> Option<String> {
        self.key.as_deref().map(fold)
    }
}

impl About {
    /// The league that the game is in, unless it only borrows the default table.
    pub fn named_league(&self) -> Option<&Membership> {
        self.league.as_deref().filter(|league| league.is_named())
    }

    /// The game's league and week as a heading gives them, if it has them.
    pub fn season_labels(&self) -> Vec<String> {
        let mut labels = Vec::from_iter(self.named_league().map(Membership::label));
        labels.extend(
            self.week
                .as_ref()
                .map(|week| format!("week {}", week.number)),
        );
        labels
    }

    /// The remarks that follow the entry on the given line, or for `None` those about the whole game.
    ///
    /// The latter include the file's defaults, except where the game has its own: any note of the
    /// game replaces the file's notes, and a tag replaces the file's tag of the same name.
    pub fn remarks_after(&self, entry: Option<Span>) -> impl Iterator<Item = &Remark> {
        let own = self.own_remarks_after(entry);
        let mut inherited = Vec::new();
        if entry.is_none() && !self.default_remarks.is_empty() {
            let own_keys: HashSet<_> = own.iter().map(Remark::folded_key).collect();
            for remark in self.default_remarks.iter() {
                if !own_keys.contains(&remark.folded_key()) {
                    inherited.push(remark);
                }
            }
        }
        inherited.into_iter().chain(own)
    }

    /// The text of the notes among [`Self::remarks_after`].
    pub fn notes_after(&self, entry: Option<Span>) -> impl Iterator<Item = &str> {
        let mut remarks = self.own_remarks_after(entry);
        if entry.is_none() && !remarks.iter().any(Remark::is_note) {
            remarks = &self.default_notes;
        }
        let notes = remarks.iter().filter(|remark| remark.is_note());
        notes.map(|note| note.text.as_str())
    }

    /// The game's own remarks that follow an entry, without any defaults.
    fn own_remarks_after(&self, entry: Option<Span>) -> &[Remark] {
        let start = self.remarks.partition_point(|remark| remark.after < entry);
        let end = self.remarks.partition_point(|remark| remark.after <= entry);
        &self.remarks[start..end]
    }
}

/// What `player` lines say of one player.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// The name that the player's entries start with.
    pub name: Arc<str>,
    /// Whether a `player` line was typed for them. The rows of a sheet only imply one.
    pub is_declared: bool,
    pub full_name: Option<Arc<str>>,
    pub team: Option<Arc<str>>,
    /// The team as `player` lines give it, which a `team` line or a sheet's cell does not change.
    pub own_team: Option<Arc<str>>,
    /// Where the team's name is written.
    pub team_at: Option<Location>,
    /// The team of her `player` line, on a night when another is written for her.
    pub(crate) usual_team: Option<Arc<str>>,
    /// A bowler's average, from which a `handicap` line works out their handicap.
    pub average: Option<i64>,
    /// The average as a `player` line has it, with any fraction, as in `172.5`.
    pub typed_average: Option<Arc<str>>,
    /// A handicap for each game that is given outright.
    pub handicap: Option<i64>,
}
