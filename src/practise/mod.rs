//! The rules behind the Practise view: judging predictions, making puzzles and spotting bugs.

mod bug;
mod predict;
mod puzzle;

pub use bug::{first_difference, first_wrong_size};
pub use predict::{Guess, Judgement, Slip, judge};
pub use puzzle::{attacked_squares, random_puzzle};
