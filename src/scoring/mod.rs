//! From ratings to an answer. Data only: `wording` has the words.

pub mod answer;
pub mod choices;
pub mod compare;
pub mod explain;
pub mod models;
pub mod pick_map;
pub mod remarks;
pub mod results;
pub mod road;
mod running;
pub mod verdict;
