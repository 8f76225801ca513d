//! N-Queens. `problem.rs` joins it to the search, and `method/` has one file for each method.

pub(crate) mod board;
mod cost;
pub(crate) mod count;
pub(crate) mod counter;
pub(crate) mod error;
pub(crate) mod event;
pub(crate) mod frame;
mod method;
mod problem;
#[cfg(target_family = "wasm")]
pub(crate) mod read;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod solve;
mod subtree;
mod unpruned;

#[doc(hidden)]
pub mod bug;
#[doc(hidden)]
pub mod completions;
#[doc(hidden)]
pub mod facts;
#[doc(hidden)]
pub mod inspect;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod survey;
#[doc(hidden)]
pub mod symmetry;
#[doc(hidden)]
pub mod variants;

pub use problem::{Queens, QueensRejection};
