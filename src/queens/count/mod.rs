//! Counting solutions and tree nodes, without events.
//!
//! Counting does far less work than the search that the page shows, in four stages:
//!
//! 1. [`opening`] places the queens of two central rows and two central columns, who attack the
//!    most squares, and keeps one of each set of openings that are mirror images or turns of each
//!    other.
//! 2. [`job`] deals the openings into short parts that can be counted in any order, on any thread.
//! 3. [`rows`] reduces what is left to one mask of allowed squares for each empty row. From there
//!    on, given queens, blocked squares and the opening are all the same thing. It then turns the
//!    board so that the rows with the fewest choices come first, which saves about a third. A
//!    board a little wider than 16 has its outer columns filled first, to fit narrower lanes.
//! 4. A kernel fills those rows from the top down, and drops a board as soon as one of its next
//!    rows has no free square. [`scalar`] is the plain version. In WebAssembly, `vector` walks
//!    the same tree four or eight boards at a time.
//!
//! A [`census`] must see every node of the tree, so it takes only the masks and a kernel, and
//! turns and drops nothing.

mod counter;
mod job;
mod opening;
mod rows;
#[cfg(any(not(all(target_family = "wasm", target_feature = "simd128")), feature = "test-kernels"))]
pub(crate) mod scalar;
#[cfg(all(target_family = "wasm", target_feature = "simd128"))]
mod vector;

pub use counter::Counter;
#[cfg(not(all(target_family = "wasm", target_feature = "simd128")))]
pub(crate) use scalar::walk;
#[cfg(all(target_family = "wasm", target_feature = "simd128"))]
pub(crate) use vector::walk;
pub(crate) use {job::Job, rows::Rows};

use crate::Error;
use crate::queens::board::{Board, MAX_N};
use crate::queens::error::{Limited, Refuser, limit};
use crate::queens::setup::Setup;

/// The largest n that can be counted.
pub(crate) const MAX_COUNT_N: u8 = 20;

/// Safe placements by depth below a board. Entry 0 is the board itself.
pub(crate) type Census = [u64; MAX_N as usize + 1];

/// A kernel that looks ahead drops a board if any of this many next rows has no free square.
const LOOK_AHEAD: usize = 3;

/// The whole tree below `board`, whose empty rows are filled from the top down.
pub(crate) fn census(board: &Board) -> Census {
    walk::<false>(&Rows::new(board))
}

/// Whether some row or column is cut off from the start, so that there is no solution.
pub(crate) fn is_hopeless(setup: &Setup) -> bool {
    Rows::new(&setup.board()).is_hopeless()
}

/// Refuses what cannot be counted.
pub(crate) fn check(setup: &Setup) -> Result<(), Error> {
    setup.refuse_mistake(Refuser::Count)?;
    limit(setup.n, MAX_COUNT_N, Limited::Count)
}

/// How many solutions the search finds: LeetCode 52.
///
/// ```
/// assert_eq!(queenstep::count(&queenstep::Setup::new(8)?)?, 92);
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn count(setup: &Setup) -> Result<u64, Error> {
    check(setup)?;
    let mut counter = Counter::new(setup);
    while !counter.advance() {}
    Ok(counter.found())
}
