//! N-Queens backtracking that you can step through, seek in and count.
//!
//! Describe a problem with a [`Setup`], then iterate a [`Search`], jump about in a [`Timeline`], or
//! ask [`solve`] or [`count`] for the answer. [`problems`] has the same for graph colouring,
//! subset sum, permutations and Hamiltonian cycles.

mod any;
mod api;
mod error;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only `wasm` uses all of it"))]
mod input;
mod named;
#[doc(hidden)]
pub mod paste;
pub mod problems;
#[doc(hidden)]
#[allow(missing_docs, reason = "only the page and the tests use it")]
pub mod program;
mod queens;
mod search;
mod text;
mod trace;
#[cfg(target_family = "wasm")]
mod wasm;

/// The parts that only the page uses. They are public so that the tests can reach them, and may
/// change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::any::*;
    pub use crate::queens::counter::Counter;
    pub use crate::queens::{Queens, QueensRejection};
    pub use crate::queens::{bug, completions, facts, inspect, puzzle, survey, symmetry, variants};
    pub use crate::search::*;
    pub use crate::text::lists;
    pub use crate::trace::{pattern, replay};
}

pub use api::{Search, Timeline};
pub use error::Error;
pub use queens::board::{Clash, Line, MAX_N, Square, clashes};
pub use queens::counter::count;
pub use queens::event::{Attacker, Event, EventKind, Failure, FaultCause};
pub use queens::frame::{Frame, Returned, Why};
pub use queens::settings::{By, Method, Mistake};
pub use queens::setup::{Options, Setup};
pub use queens::solve::solve;
pub use search::{Cause, Counts, Goal, Stop, Travel};
pub use text::answer::{Answer, Invalid, InvalidCause, check_answer};
#[doc(hidden)]
pub use text::marking;
pub use text::{Account, Crash, GridMark, Language, Note, TextError, Unit, Written};
pub use text::{Hints, Notation, Numbering, Position, Reading, Star, read_boards, write_solutions};
pub use trace::{Difference, TraceCheck, check_trace};
