//! Reads a program's run as a search for queens, and judges it.

mod board;
mod column;
mod evidence;
mod extent;
mod reading;
mod verdict;

pub use board::OwnBoard;
pub use evidence::names_queens;
pub use reading::QueensReading;
pub use verdict::{Grade, JudgedRun, QueensRun};
