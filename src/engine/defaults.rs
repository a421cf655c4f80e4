//! Settles the settings above a file's first game, which are the defaults of all its games.

use std::sync::Arc;

use super::placement::Scope;
use super::settings::{Gatherer, Settings, Validity};
use super::{TableChooser, league};
use crate::ast::WrittenFile;
use crate::diagnostic::Diagnostic;
use crate::rules::{Kind, Step, unknown_keys};

/// Lays the defaults at the top of a file over `inherited`, and adds their faults to `faults`.
pub fn settle(
    top: &WrittenFile,
    tables: &TableChooser,
    inherited: Settings,
    faults: &mut Vec<Diagnostic>,
) -> Settings {
    let inherited_steps = inherited.steps.len();
    let gatherer = Gatherer::new(&top.source, tables, Scope::File, inherited);
    let mut defaults = gatherer.gather(&top.defaults, faults).settings;
    // Every game starts from a clone of the defaults. The profiles and remarks are moved behind
    // shared pointers, so that the clone does not copy them.
    defaults.profiles.make_inherited();
    if !defaults.about.remarks.is_empty() {
        let about = &mut defaults.about;
        about.default_remarks = about.remarks_after(None).cloned().collect();
        let notes = about
            .default_remarks
            .iter()
            .filter(|remark| remark.is_note());
        about.default_notes = notes.cloned().collect();
        about.remarks = Vec::new();
    }

    // A block is checked with each table that it changes, but there may be no game of its kind.
    for step in &defaults.steps[inherited_steps..] {
        if let Step::Change(change) = step {
            faults.extend(unknown_keys(change).into_iter().map(Diagnostic::shared));
        }
    }

    // A default table that cannot be loaded drops every game, whether or not it uses the table.
    // One that is inherited has been checked with the file that names it.
    for kind in [Kind::Letters, Kind::Multipliers] {
        if let Some(table) = defaults.named(kind)
            && Arc::ptr_eq(&table.location.source, &top.source)
            && tables.options().table(kind).is_none()
            && tables.resolver().check(kind, table, faults).is_none()
        {
            defaults.validity = Validity::UNUSABLE;
        }
    }
    if let Some(written) = &defaults.league
        && top.games.is_empty()
    {
        league::check(written, tables, faults);
    }
    defaults
}
