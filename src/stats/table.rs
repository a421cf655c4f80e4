//! Decides which games may share a row of figures, and what to call their tables.
//!
//! Games share a row if their tables are made from the same files, however those were named. So
//! `house.toml` and `../house.toml` can be one table, which is called as it was first spelt. Two
//! different tables can also share a name. Each is then labelled with its file as well, as in
//! `house.toml (north/house.toml)`. A table that blocks or options have changed is another table,
//! labelled as in `english, with Q 8`.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use crate::ast::GameKind;
use crate::rules::{Kind, Origin, TableId};
use crate::scorecard::{Body, Scorecard, scrabble};

/// The rules that make the scores of two games comparable, as a reader sees them.
///
/// Within one set of figures, no two different tables have the same labels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub game: GameKind,
    /// The label of the bowling or Scrabble table.
    pub rules: String,
    /// The label of the letter table. Bowling has none.
    pub letters: Option<String>,
    /// Whether the lowest score is the best, as in low-ball bowling.
    pub low_wins: bool,
}

/// What makes two games' tables the same.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Identity {
    rules: TableId,
    letters: Option<TableId>,
}

/// A table as the first game under it knew it.
struct Sighting {
    game: GameKind,
    rules: NamedTable,
    letters: Option<NamedTable>,
    low_wins: bool,
}

/// One bowling, Scrabble or letter table, with the name by which a game reached it.
struct NamedTable {
    kind: Kind,
    id: TableId,
    origin: Origin,
}

/// The tables that have been met, each once, in order of first appearance.
#[derive(Default)]
pub(super) struct Tables {
    sightings: Vec<Sighting>,
    /// Where each table is in `sightings`.
    indexes: HashMap<Identity, usize>,
    /// A label depends on every other table, so labels are worked out only when one is asked for.
    labelled: OnceLock<Vec<Table>>,
}

impl Tables {
    /// The index of the table that a game was scored under, or `None` if it was not scored.
    pub fn index_of_card(&mut self, card: &Scorecard) -> Option<usize> {
        if !card.is_scored() {
            return None;
        }
        // Most games are under a known table, which is found without copying its names.
        match self.indexes.get(&Identity::of_card(card)?) {
            Some(&index) => Some(index),
            None => Some(self.index_of(Sighting::of_card(card)?)),
        }
    }

    /// Takes in the tables of later games, and gives the index that each of them has here.
    #[cfg(feature = "cli")]
    pub fn merge(&mut self, later: Self) -> Vec<usize> {
        let mut new_indexes = Vec::new();
        for sighting in later.sightings {
            new_indexes.push(self.index_of(sighting));
        }
        new_indexes
    }

    /// Whether the lowest score wins under the table at this index.
    pub fn low_wins(&self, index: usize) -> bool {
        self.sightings[index].low_wins
    }

    /// Every table with its labels, in the order of their indexes.
    pub fn labelled(&self) -> &[Table] {
        self.labelled.get_or_init(|| label_tables(&self.sightings))
    }

    /// The index of a table, which is added if it is new.
    fn index_of(&mut self, sighting: Sighting) -> usize {
        let next_index = self.sightings.len();
        let index = *self
            .indexes
            .entry(sighting.identity())
            .or_insert(next_index);
        if index == next_index {
            self.sightings.push(sighting);
            self.labelled = OnceLock::new();
        }
        index
    }
}

impl Identity {
    fn of_card(card: &Scorecard) -> Option<Self> {
        match &card.body {
            Body::Bowling(night) => Some(Self {
                rules: night.table.id.clone(),
                letters: None,
            }),
            Body::Scrabble(game) => Some(Self {
                rules: scrabble_id(&game.tables),
                letters: Some(game.tables.letters.id.clone()),
            }),
            Body::Dropped { .. } => None,
        }
    }
}

/// A row names no multipliers, so a change to them counts as a change to the rules.
fn scrabble_id(tables: &scrabble::Tables) -> TableId {
    match tables.multipliers.origin.changes.as_slice() {
        [] => tables.rules.id.clone(),
        changes => tables.rules.id.changed(changes),
    }
}

impl Sighting {
    fn of_card(card: &Scorecard) -> Option<Self> {
        match &card.body {
            Body::Bowling(night) => Some(Self {
                game: GameKind::Bowling,
                rules: NamedTable::new(Kind::Bowling, &night.table.id, &night.table.origin),
                letters: None,
                low_wins: night.table.low_wins,
            }),
            Body::Scrabble(game) => {
                let mut rules = game.tables.rules.origin.clone();
                rules
                    .changes
                    .extend_from_slice(&game.tables.multipliers.origin.changes);
                let letters = &game.tables.letters;
                Some(Self {
                    game: GameKind::Scrabble,
                    rules: NamedTable::new(Kind::Scrabble, &scrabble_id(&game.tables), &rules),
                    letters: Some(NamedTable::new(Kind::Letters, &letters.id, &letters.origin)),
                    low_wins: false,
                })
            }
            Body::Dropped { .. } => None,
        }
    }

    fn identity(&self) -> Identity {
        Identity {
            rules: self.rules.id.clone(),
            letters: self.letters.as_ref().map(|letters| letters.id.clone()),
        }
    }
}

impl NamedTable {
    fn new(kind: Kind, id: &TableId, origin: &Origin) -> Self {
        Self {
            kind,
            id: id.clone(),
            origin: origin.clone(),
        }
    }

    /// The label, followed by the file if there is one and it says more than the name does.
    fn label_with_file(&self) -> String {
        let label = self.origin.label();
        match &self.origin.file {
            Some(file) if file.as_os_str() != self.origin.name.as_str() => {
                format!("{label} ({})", file.display())
            }
            _ => label,
        }
    }
}

/// Gives each sighting its labels. Tables of different kinds never stand for each other, so they
/// may share a name.
fn label_tables(sightings: &[Sighting]) -> Vec<Table> {
    let mut by_kind: HashMap<Kind, Vec<&NamedTable>> = HashMap::new();
    for sighting in sightings {
        for table in std::iter::once(&sighting.rules).chain(&sighting.letters) {
            by_kind.entry(table.kind).or_default().push(table);
        }
    }
    let mut labels = HashMap::new();
    for (kind, tables) in by_kind {
        labels.insert(kind, distinct_labels(tables));
    }

    let label = |table: &NamedTable| labels[&table.kind][&table.id].clone();
    let mut tables = Vec::new();
    for sighting in sightings {
        tables.push(Table {
            game: sighting.game,
            rules: label(&sighting.rules),
            letters: sighting.letters.as_ref().map(label),
            low_wins: sighting.low_wins,
        });
    }
    tables
}

/// A label for each different table of one kind, made from the name that it was first met by.
fn distinct_labels(mut tables: Vec<&NamedTable>) -> HashMap<TableId, String> {
    let mut seen = HashSet::new();
    tables.retain(|table| seen.insert(&table.id));

    let mut uses_of_name: HashMap<String, usize> = HashMap::new();
    for table in &tables {
        *uses_of_name.entry(table.origin.label()).or_default() += 1;
    }

    let mut uses_of_label: HashMap<String, usize> = HashMap::new();
    let mut labels = HashMap::new();
    for table in &tables {
        let mut label = table.origin.label();
        if uses_of_name[label.as_str()] > 1 {
            label = table.label_with_file();
        }
        // One file makes two tables if the name that it extends is found in two places.
        let uses = uses_of_label.entry(label.clone()).or_default();
        *uses += 1;
        if *uses > 1 {
            label = format!("{label} #{uses}");
        }
        labels.insert(table.id.clone(), label);
    }
    labels
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::sync::Arc;

    use crate::engine::{Engine, Options};
    use crate::files::MemoryFiles;
    use crate::scorecard::Scorecard;
    use crate::stats::{Filter, Statistics};

    const TENPIN: &str = "extends = 'tenpin'";
    const HOUSE_GAME: &str = "bowling house.toml\nAnn: = 100";

    /// Counts each `.game` file apart and merges them, as the command does. Each row is given as
    /// its labels and its number of games.
    fn rows(files: &[[&str; 2]]) -> Vec<String> {
        let mut memory = MemoryFiles::new();
        for [path, text] in files {
            memory.insert(path, text);
        }
        let engine = Engine::new(Arc::new(memory), Options::default());

        let mut statistics = Statistics::new(Filter::default());
        for [path, text] in files.iter().filter(|[path, _]| path.ends_with(".game")) {
            let mut of_file = Statistics::new(Filter::default());
            for batch in engine.open(Path::new(path), text.as_bytes()).unwrap() {
                batch
                    .unwrap()
                    .score(&mut |card: &Scorecard| of_file.add(card));
            }
            statistics.merge(of_file);
        }

        let mut rows = Vec::new();
        for row in statistics.rows() {
            let mut labels = vec![row.table.rules.as_str()];
            labels.extend(row.table.letters.as_deref());
            let labels = labels.join(", ").replace('\\', "/");
            rows.push(format!("{labels}: {}", row.player.totals.count));
        }
        rows
    }

    #[test]
    fn two_files_of_one_name_are_two_rows() {
        let rows = rows(&[
            ["house.toml", TENPIN],
            ["a.game", HOUSE_GAME],
            ["north/house.toml", TENPIN],
            ["north/b.game", HOUSE_GAME],
        ]);
        assert_eq!(rows, ["house.toml: 1", "house.toml (north/house.toml): 1"]);
    }

    #[test]
    fn one_file_under_two_spellings_is_one_row() {
        let rows = rows(&[
            ["house.toml", TENPIN],
            ["a.game", HOUSE_GAME],
            ["north/b.game", "bowling ../house.toml\nAnn: = 200"],
        ]);
        assert_eq!(rows, ["house.toml: 2"]);
    }

    #[test]
    fn a_local_table_is_told_from_the_built_in_one_that_it_replaces() {
        let rows = rows(&[
            ["a.game", "bowling\nAnn: = 100"],
            ["north/rules/bowling/tenpin.toml", "extends = 'duckpin'"],
            ["north/b.game", "bowling\nAnn: = 100"],
        ]);
        assert_eq!(
            rows,
            ["tenpin: 1", "tenpin (north/rules/bowling/tenpin.toml): 1"]
        );
    }

    #[test]
    fn letter_tables_are_told_apart_in_the_same_way() {
        let game = "scrabble\nletters own.toml\nAnn: 8G MAP";
        let rows = rows(&[
            ["own.toml", "extends = 'english'"],
            ["a.game", game],
            ["north/own.toml", "extends = 'french'"],
            ["north/b.game", game],
        ]);
        assert_eq!(
            rows,
            [
                "classic, own.toml: 1",
                "classic, own.toml (north/own.toml): 1"
            ]
        );
    }

    #[test]
    fn changed_tables_are_rows_of_their_own() {
        let blocks = [
            "",
            "letters { Q = 8 }",
            "letters { q = 8 }",
            "rules { symbols.D.word = 3 }",
        ];
        let games = blocks.map(|block| format!("scrabble\n{block}\nAnn: 8G MAP\n"));
        assert_eq!(
            rows(&[["a.game", &games.concat()]]),
            [
                "classic, english: 1",
                "classic, english, with Q 8: 2",
                "classic, with D { word = 3 }, english: 1"
            ]
        );
    }

    #[test]
    fn tables_of_different_games_may_share_a_name() {
        let rows = rows(&[
            ["lanes/house.toml", TENPIN],
            ["lanes/a.game", HOUSE_GAME],
            ["club/house.toml", "extends = 'classic'"],
            ["club/b.game", "scrabble house.toml\nAnn: 8G MAP"],
        ]);
        assert_eq!(rows, ["house.toml: 1", "house.toml, english: 1"]);
    }

    #[test]
    fn one_file_with_two_parents_is_two_numbered_rows() {
        let game = "bowling /house.toml\nAnn: = 100";
        let rows = rows(&[
            ["/house.toml", TENPIN],
            ["a.game", game],
            ["north/rules/bowling/tenpin.toml", "extends = 'duckpin'"],
            ["north/b.game", game],
        ]);
        assert_eq!(rows, ["/house.toml: 1", "/house.toml #2: 1"]);
    }
}
