//! Judges a number of solutions.

use crate::{Setup, count};
use serde::Serialize;

/// The largest size that is counted while the user waits.
const MAX_QUICK_N: u8 = 15;

/// A text that is only a count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct StatedCount {
    /// The size that it is judged for.
    pub n: u8,
    /// The stated count beside the true one. It is absent if the text has several counts, or if the
    /// size is too large to count quickly.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<CountComparison>,
}

/// A count beside the true one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct CountComparison {
    /// The text's number, which may be too large for JavaScript's integers.
    pub claimed: f64,
    /// How many solutions there are.
    pub solutions: u64,
}

impl StatedCount {
    pub(super) fn judge(claimed: u64, n: u8) -> Self {
        let judged = |solutions| CountComparison { claimed: claimed as f64, solutions };
        Self { n, verdict: quick_count(n).map(judged) }
    }
}

/// The size that has this many solutions, with `usual` tried first. A count below 10 is more often
/// a bug than the answer for another size.
pub(crate) fn size_with(count: u64, usual: u8) -> Option<u8> {
    let sizes = [usual].into_iter().chain(1..=MAX_QUICK_N).filter(|_| count >= 10);
    // From n = 7 on, each size has more solutions than the one before.
    let mut counts = sizes.map(|n| (n, quick_count(n)));
    counts
        .find(|&(n, own)| own == Some(count) || n != usual && n > 6 && own > Some(count))
        .filter(|it| it.1 == Some(count))
        .map(|it| it.0)
}

/// How many solutions there are, if that is quick to count.
pub(super) fn quick_count(n: u8) -> Option<u64> {
    let setup = Setup::new(n).ok().filter(|_| n <= MAX_QUICK_N)?;
    count(&setup).ok()
}
