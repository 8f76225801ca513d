//! Running totals of events.

use serde::Serialize;
use std::ops::{Add, Sub};

/// How many events of each kind a stretch of the search holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Counts {
    /// Events of every kind.
    pub steps: u64,
    /// Choices made.
    pub placed: u64,
    /// Choices rejected.
    pub rejected: u64,
    /// Choices taken back.
    pub undone: u64,
    /// Solutions recorded.
    pub solutions: u64,
    /// Calls that gave up because they could not lead to a solution.
    pub failed: u64,
}

impl Counts {
    pub(crate) fn to_array(self) -> [u64; 6] {
        [self.steps, self.placed, self.rejected, self.undone, self.solutions, self.failed]
    }

    pub(crate) fn from_array(
        [steps, placed, rejected, undone, solutions, failed]: [u64; 6],
    ) -> Self {
        Self { steps, placed, rejected, undone, solutions, failed }
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let (left, right) = (self.to_array(), other.to_array());
        Self::from_array(std::array::from_fn(|i| operation(left[i], right[i])))
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u64::add)
    }
}

impl Sub for Counts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, u64::sub)
    }
}
