//! Reads who meets whom from a game's `match`, `bye` and `forfeit` lines, and finds those that
//! contradict each other.

use hashbrown::{HashMap, HashSet};

use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::league::{Meeting, MeetingKind, SideName};
use crate::season::findings::Findings;
use crate::season::grouping::Game;
use crate::season::names::{Name, Names};
use crate::season::slips::doubt;
use crate::source::Location;
use crate::text::nearest;

/// The most names that are searched for the one that was meant.
pub const MOST_SUGGESTED: usize = 64;

/// A match of two sides, or the bye of one.
pub struct Fixture<'a> {
    pub location: &'a Location,
    pub entrants: Vec<Entrant<'a>>,
    /// Whether a fault in the fixtures leaves it without points.
    is_void: bool,
}

impl Fixture<'_> {
    /// Whether every side has forfeited, so that there is nothing to score.
    pub fn is_given_up(&self) -> bool {
        self.entrants.iter().all(|entrant| entrant.forfeits)
    }
}

#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    pub name: Name,
    pub written: &'a SideName,
    pub forfeits: bool,
}

/// All the fixtures of one game.
#[derive(Default)]
pub struct Programme<'a> {
    /// Those that contradict no other, in the order written.
    pub fixtures: Vec<Fixture<'a>>,
    /// The sides of every match and bye, sound or not.
    pub named: HashSet<Name>,
    pub has_faults: bool,
}

pub fn read<'a>(game: Game<'a>, names: &mut Names, findings: &mut Findings) -> Programme<'a> {
    let mut reader = Reader {
        game,
        names,
        fixtures: Vec::new(),
        places: HashMap::new(),
        faults: Vec::new(),
    };
    let meetings = &game.card.about.meetings;
    for meeting in meetings {
        match &meeting.kind {
            MeetingKind::Match(sides) => reader.add(meeting, sides),
            MeetingKind::Bye(side) => reader.add(meeting, std::slice::from_ref(side)),
            MeetingKind::Forfeit(_) => {}
        }
    }
    // A forfeit may stand above its match.
    for meeting in meetings {
        if let MeetingKind::Forfeit(side) = &meeting.kind {
            reader.forfeit(side);
        }
    }
    reader.fixtures.retain(|fixture| !fixture.is_void);
    let has_faults = reader.faults.iter().any(Diagnostic::is_error);
    for fault in reader.faults {
        findings.report(game, fault);
    }
    Programme {
        fixtures: reader.fixtures,
        named: reader.places.into_keys().collect(),
        has_faults,
    }
}

struct Reader<'a, 'n> {
    game: Game<'a>,
    names: &'n mut Names,
    fixtures: Vec<Fixture<'a>>,
    /// The first fixture of each side.
    places: HashMap<Name, usize>,
    faults: Vec<Diagnostic>,
}

impl<'a> Reader<'a, '_> {
    fn add(&mut self, meeting: &'a Meeting, sides: &'a [SideName]) {
        let entrant = |written: &'a SideName| Entrant {
            name: self.names.of(&written.text),
            written,
            forfeits: false,
        };
        let entrants: Vec<Entrant> = sides.iter().map(entrant).collect();
        let place = self.fixtures.len();
        let mut fault = None;
        for entrant in &entrants {
            let Some(&earlier) = self.places.get(&entrant.name) else {
                self.places.insert(entrant.name, place);
                continue;
            };
            let name = self.names.shown(entrant.name);
            let clash = match self.fixtures.get_mut(earlier) {
                Some(earlier) => {
                    earlier.is_void = true;
                    booked_twice(self.game, &name, entrant, entrants.len(), earlier)
                }
                None => against_itself(self.game, &name, entrant),
            };
            fault.get_or_insert(clash);
        }
        self.fixtures.push(Fixture {
            location: &meeting.location,
            entrants,
            is_void: fault.is_some(),
        });
        self.faults.extend(fault);
    }

    fn forfeit(&mut self, side: &SideName) {
        let name = self.names.of(&side.text);
        let fixture = self.places.get(&name).map(|&at| &mut self.fixtures[at]);
        let Some(fixture) = fixture else {
            self.faults.push(self.nothing_to_forfeit(name, side));
            return;
        };
        if fixture.entrants.len() == 1 {
            fixture.is_void = true;
            let message = format!(
                "{} has a bye, and so no match to forfeit",
                self.names.shown(name)
            );
            let fault = Diagnostic::new(Code::BadMatch, side.location.clone(), message)
                .also(fixture.location.clone(), "its bye")
                .help("remove the `forfeit` line, or both lines if it did not bowl");
            self.faults.push(fault);
            return;
        }
        let mut entrants = fixture.entrants.iter_mut();
        let Some(entrant) = entrants.find(|it| it.name == name && !it.forfeits) else {
            return;
        };
        entrant.forfeits = true;
        if fixture.is_given_up() {
            let message = "both sides forfeit this match, so neither gets any points";
            let warning = doubt(side.location.clone(), message)
                .also(fixture.location.clone(), "the match")
                .help("`forfeit` names the side that gives up; if neither bowled, remove the match and both forfeits");
            self.faults.push(warning);
        }
    }

    fn nothing_to_forfeit(&self, name: Name, side: &SideName) -> Diagnostic {
        let message = format!("{} has no match to forfeit", self.names.shown(name));
        let fault = Diagnostic::new(Code::BadMatch, side.location.clone(), message);
        let entrants = self.fixtures.iter().flat_map(|fixture| &fixture.entrants);
        let known = entrants.take(MOST_SUGGESTED).map(|it| &*it.written.text);
        match nearest(&side.text, known) {
            Some(meant) => fault.did_you_mean(meant),
            None => fault.help(format!(
                "add the match that it gives up, as in `match {} v Opponent`",
                self.names.typed(name)
            )),
        }
    }
}

fn against_itself(game: Game, name: &str, entrant: &Entrant) -> Diagnostic {
    let message = format!("{name} is on both sides of this match");
    Diagnostic::new(Code::BadMatch, entrant.written.location.clone(), message).help(game.advice(
        "name its opponent here, or use a `bye` line if it has none",
        "name its opponent here, or write `bye` if it has none",
    ))
}

/// The fault of a side whose second fixture has so many `sides`.
fn booked_twice(
    game: Game,
    name: &str,
    entrant: &Entrant,
    sides: usize,
    earlier: &Fixture,
) -> Diagnostic {
    let both = match (earlier.entrants.len(), sides) {
        (1, 1) => "two byes",
        (2, 2) => "two matches",
        _ => "both a match and a bye",
    };
    let message = format!("{name} has {both}, so neither gives points");
    let help = game.advice(
        "correct the name, or remove one of them; a side that bowls twice in a night \
         needs a new `bowling` line above its second match",
        "give all of a side's rows the same opponent; if it bowls twice in a night, \
         tell the matches apart in a column `Event`",
    );
    Diagnostic::new(Code::BadMatch, entrant.written.location.clone(), message)
        .also(earlier.location.clone(), "the first")
        .help(help)
}
