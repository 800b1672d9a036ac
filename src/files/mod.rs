//! Files that come from elsewhere or go there: rosters, and the ECF's formats. It takes and gives bytes.

pub mod game_file;
pub mod rating_list;
pub mod results_file;
pub mod roster;
mod row;
mod sheet;
mod standings;
pub mod trf;
pub mod workbook;

pub use standings::tournament_json;
