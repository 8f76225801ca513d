//! Counting solutions and tree nodes, without events.
//!
//! Counting does far less work than the search that the page shows, in four stages:
//!
//! 1. [`opening`] places the queens of two central rows and two central columns, who attack the
//!    most squares, and keeps one of each set of openings that are mirror images or turns of each
//!    other.
//! 2. [`job`] deals the openings into short parts that can be counted in any order, on any thread.
//! 3. [`rows`] reduces what is left to one mask of allowed squares for each empty row. From there
//!    on, given queens, blocked squares and the opening are all the same thing. [`kernel`] then
//!    turns the board so that the rows with the fewest choices come first, which saves about a
//!    third. A board a little wider than 16 has its outer columns filled first, to fit narrower
//!    lanes.
//! 4. A kernel fills those rows from the top down, and drops a board as soon as one of its next
//!    rows has no free square. [`scalar`] is the plain version. Where the processor has SIMD
//!    instructions, `vector` walks the same tree four or eight boards at a time.
//!
//! [`count_nodes`] must see every node of the search tree. So it uses only the masks and a kernel,
//! and neither turns the board nor drops any.

mod job;
mod kernel;
mod opening;
mod rows;
mod scalar;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64", target_feature = "simd128"))]
mod simd;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64", target_feature = "simd128"))]
mod vector;

pub(crate) use job::Job;
pub(crate) use kernel::count_nodes;
pub(crate) use rows::is_hopeless;
