//! N-Queens backtracking that you can step through, seek in and count.
//!
//! Describe a problem with a [`Setup`], then iterate a [`Search`], jump about in a [`Timeline`], or
//! ask [`solve`] or [`count`] for the answer.

mod board;
mod count;
mod error;
mod event;
mod frame;
mod method;
mod search;
mod setup;
mod solve;
mod text;
mod timeline;
#[cfg(target_family = "wasm")]
mod wasm;

// What the page draws. These are public for the tests alone, and change with the page.
#[doc(hidden)]
pub mod cost;
#[doc(hidden)]
pub mod practise;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod symmetry;
#[doc(hidden)]
pub mod tree;

pub use board::{Clash, Line, MAX_N, Square, clashes};
pub use count::count;
pub use error::Error;
pub use event::{Attacker, Counts, Event, EventKind, Failure, FaultCause};
pub use frame::{Frame, Returned, Why};
pub use search::Search;
pub use setup::{By, Method, Mistake, Options, Setup, Stop};
pub use solve::solve;
pub use text::answer::{Answer, Invalid, InvalidCause, check_answer};
#[doc(hidden)]
pub use text::marking;
pub use text::{Account, GridMark, Note, TextError, Unit, Written};
pub use text::{Hints, Notation, Position, Reading, Star, read_boards, write_solutions};
pub use timeline::{Goal, Timeline, Travel};
