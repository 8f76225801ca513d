//! N-Queens backtracking that you can step through, seek in and count.
//!
//! Describe a problem with a [`Setup`], then iterate a [`Search`], or ask [`count`] for the answer.

mod board;
mod count;
mod error;
mod event;
mod method;
mod search;
mod setup;
#[cfg(target_family = "wasm")]
mod wasm;

pub use board::{Clash, Line, MAX_N, Square, clashes};
pub use count::count;
pub use error::Error;
pub use event::{Attacker, Counts, Event, EventKind, Failure, FaultCause};
pub use search::Search;
pub use setup::{By, Method, Mistake, Options, Setup, Stop};
