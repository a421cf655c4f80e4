//! A document's mistakes in their parts, each with its place and the edit that would mend it.
//!
//! A fault in a rule table or an included file has no place in the document. It is underlined on
//! the first line of the first game that needs that file.

use std::collections::HashSet;

use super::document::Document;
use super::position::{Edit, Position, Range};
use super::section::Section;
use crate::diagnostic::Diagnostic as Fault;
use crate::source::Location;
use crate::text::{clip, printable};

/// A mistake, for a front end that lays out its message, arithmetic and help by itself.
pub struct Problem<'a> {
    pub fault: &'a Fault,
    /// The text to underline.
    pub range: Range,
    pub remedy: Option<Remedy>,
}

/// An edit that probably mends one mistake.
pub struct Remedy {
    /// What the edit does, in words for a menu.
    pub title: String,
    pub edit: Edit,
}

/// Where something that a fault points to stands.
pub enum Place {
    Here(Range),
    /// In the file of this name.
    Elsewhere(String),
}

impl Document {
    /// The mistakes, game by game.
    pub fn problems(&self) -> impl Iterator<Item = Problem<'_>> {
        self.distinct_faults().map(|(section, fault)| Problem {
            fault,
            range: self.range_to_underline(section, &fault.location),
            remedy: self.remedy(fault),
        })
    }

    pub fn place(&self, location: &Location) -> Place {
        if self.file.holds(location) {
            Place::Here(Range::of(&location.source, location.span))
        } else {
            Place::Elsewhere(printable(location.source.name()).to_string())
        }
    }

    /// Each fault with its section. One in something that many games use is given once.
    pub(super) fn distinct_faults(&self) -> impl Iterator<Item = (&Section, &Fault)> {
        let mut seen = HashSet::new();
        let all = self.sections.iter().flat_map(move |section| {
            let faults = self.faults_of(section);
            faults.map(move |fault| (section, fault))
        });
        all.filter(move |&(_, fault)| {
            let Location { source, span } = &fault.location;
            let start = Position::of(source, span.start());
            !fault.shared || seen.insert((source.name(), start, &fault.message))
        })
    }

    /// A section's faults. Those of the first include a wrong number of games.
    pub(super) fn faults_of<'a>(&'a self, section: &'a Section) -> impl Iterator<Item = &'a Fault> {
        let miscount = self.miscount.as_ref().filter(|_| section.line == 0);
        let of_season = section.settled.iter().flat_map(|settled| &settled.faults);
        section
            .scores
            .faults
            .iter()
            .chain(of_season)
            .chain(miscount)
    }

    pub(super) fn range_to_underline(&self, section: &Section, location: &Location) -> Range {
        match self.place(location) {
            Place::Here(range) => range,
            Place::Elsewhere(_) => section.line_range(section.line),
        }
    }

    /// A fault's fix, unless that would change another file.
    pub(super) fn remedy(&self, fault: &Fault) -> Option<Remedy> {
        let fix = fault.fix.as_ref()?;
        let source = &fault.location.source;
        self.file.holds(&fault.location).then(|| Remedy {
            title: title(source.slice(fix.span), &fix.text),
            edit: Edit {
                range: Range::of(source, fix.span),
                text: fix.text.clone(),
            },
        })
    }
}

fn title(old: &str, new: &str) -> String {
    if new.is_empty() {
        format!("Remove `{}`", clip(old))
    } else if old.is_empty() {
        format!("Add `{}`", clip(new))
    } else {
        format!("Change `{}` to `{}`", clip(old), clip(new))
    }
}
