//! League tables, which hold all the policy of a season: handicaps, averages, absences, points,
//! byes, ranking and awards.

mod points;
mod read;
mod table;

pub use points::Points;
pub use table::{HandicapRule, League, PointsRule, RankKey};
