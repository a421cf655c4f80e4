//! The sizes past which input is refused. `docs/language.md` lists them for users.

/// The longest line of a game.
pub const LINE_BYTES: usize = 64 << 10;
/// The most lines in one game.
pub const GAME_LINES: usize = 100_000;
/// The longest game.
pub const GAME_BYTES: usize = 16 << 20;
/// A sheet has no headers to end a night, so after this many bytes of one its next row starts another.
pub const NIGHT_BYTES: usize = 1 << 20;
/// The most of a sheet in which the rows of a season's night, or of a Scrabble game, may lie apart.
pub const WHOLE_SHEET_BYTES: usize = 16 << 20;
/// The most rows, and the most columns, of a board.
pub const GRID_SIDE: usize = 64;
/// The largest whole number that every JSON reader keeps exact.
pub const NUMBER: i64 = (1 << 53) - 1;
/// The most games on the page of a report, all of which are held in memory.
pub const PAGE_GAMES: usize = 100_000;
/// The most lines of games from a season's first game on, whose results wait until the input ends.
pub const HELD_LINES: usize = 1_000_000;
/// The most other files of its folder that an editor reads to find a document's season.
pub const NEIGHBOUR_FILES: usize = 2000;
/// The most that those files may hold together. Their season is run again at every edit.
pub const NEIGHBOUR_BYTES: usize = 4 << 20;

/// The longest file of a workbook, which is read into memory whole.
pub const WORKBOOK_BYTES: u64 = 128 << 20;
/// The most that an `.xlsx` or `.ods` file may unpack to.
pub const UNPACKED_BYTES: u64 = 512 << 20;
/// The most text in the cells of a workbook, and in its table of shared texts.
pub const WORKBOOK_TEXT_BYTES: u64 = 64 << 20;
/// The most worksheets in a workbook.
pub const WORKSHEETS: usize = 1000;
/// The most rows in a workbook, counted down to the last filled row of each worksheet.
pub const WORKBOOK_ROWS: u64 = 4_000_000;
/// The most cells in an `.xlsx` file, which are read one at a time.
pub const STREAMED_CELLS: u64 = 30_000_000;
/// The most cells in an `.xls` or `.ods` file, which are all held in memory, empty ones too.
pub const HELD_CELLS: u64 = 4_000_000;

/// The longest file of shared settings.
pub const INCLUDE_BYTES: usize = 1 << 20;
/// The longest chain of files that include one another.
pub const INCLUDE_DEPTH: usize = 16;

/// The longest file of a rule table.
pub const TABLE_BYTES: usize = 1 << 20;
/// The longest chain of tables that extend one another.
pub const EXTENDS_DEPTH: usize = 16;
/// The most frames in a bowling game. A ball keeps the number of its frame in one byte.
pub const FRAMES: i64 = 250;
/// The most balls in a frame. A mark keeps the balls that it may stand on as bits of a `u32`.
pub const BALLS: i64 = 20;
/// The most balls that a strike or a spare can add to its frame.
pub const BONUS_BALLS: i64 = 10;
/// The most pins in a rack.
pub const PINS: usize = 128;
/// The highest value of a pin. With the other bounds on a table, this keeps a line of balls far
/// inside [`NUMBER`].
pub const PIN_VALUE: i64 = 100_000_000;
/// The most that all the pins of a rack may be worth together, which is counted in a `u32`.
pub const RACK_VALUE: i64 = 3_000_000_000;
/// The most games that a league's full series may have.
pub const SERIES_GAMES: i64 = 100;
/// The most games that a league may ask of a bowler before their own average counts.
pub const SEASON_GAMES: i64 = 10_000;
/// The highest basis, average, margin or other score in a league's table.
pub const LEAGUE_SCORE: i64 = 1_000_000;
/// The highest percentage of a league's handicap.
pub const HANDICAP_PERCENT: i64 = 200;
/// The most points that a league may give for one game or series.
pub const LEAGUE_POINTS: i64 = 10_000;
/// The most `letters`, `rules` and `league` blocks that may apply to one game.
pub const TABLE_BLOCKS: usize = 256;
/// The most marks in a bowling table.
pub const MARKS: usize = 255;
/// The most different tiles in a letters table.
pub const TILE_KINDS: usize = 255;

/// The most tiles that a set may have for those off the board to be listed.
pub const UNSEEN_TILES: usize = 10_000;
/// The most tiles on a Scrabble rack. More than the largest board has squares would be of no use.
pub const RACK: i64 = (GRID_SIDE * GRID_SIDE) as i64;
/// The most players in a Scrabble game.
pub const PLAYERS: i64 = 255;
/// The most plays that may be listed for one position.
#[cfg(feature = "cli")]
pub const BEST_PLAYS: usize = 1000;
/// The longest word list.
pub const WORD_LIST_BYTES: usize = 256 << 20;

/// The number, if it is within [`NUMBER`] either way.
pub fn exact(number: i128) -> Option<i64> {
    let number = i64::try_from(number).ok()?;
    (-NUMBER..=NUMBER).contains(&number).then_some(number)
}
