//! What a search refuses, whatever its problem.

use crate::named::named;
use serde::Serialize;
use std::fmt;

named! {
    /// A call that may have to run a long way.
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SearchError {
    PastEnd { step: u64, last: u64 },
    TooLong { what: LongCall, most: u64 },
    TooManySolutions { solutions: u64, most: u64 },
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::PastEnd { step, last } => {
                write!(f, "step must be from 0 to {last}, where this search ends, not {step}")
            }
            Self::TooLong { what, most } => {
                write!(f, "this search is too long for {what}, which runs at most {most} steps")
            }
            Self::TooManySolutions { solutions, most } => {
                write!(f, "solve lists at most {most} solutions, not {solutions}")
            }
        }
    }
}
