//! The errors of a search that do not depend on its problem.

use crate::named::named;
use serde::Serialize;

named! {
    /// A call of the API that may have to run a long search. An error names the one that gave up.
    LongCall {
        /// Going to a step.
        Seek = "seek",
        /// Finding the last step.
        Total = "total",
        /// Counting the solutions.
        Count = "count",
        /// Listing the solutions.
        Solve = "solve",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SearchError {
    #[error("step must be from 0 to {last}, where this search ends, not {step}")]
    PastEnd { step: u64, last: u64 },
    #[error("this search is too long for {what}, which runs at most {most} steps")]
    TooLong { what: LongCall, most: u64 },
    #[error("solve lists at most {most} solutions, not {solutions}")]
    TooManySolutions { solutions: u64, most: u64 },
}
