//! The solutions themselves.

use crate::Error;
use crate::board::{Square, draw};
use crate::method::Ending;
use crate::search::{Move, Search};
use crate::setup::{Method, Options, Setup, Stop, limit};
use crate::timeline::{Goal, Timeline};

/// n=13 has 73,712 boards, and n=14 five times as many.
const MAX_SOLVE_N: u8 = 13;

/// The queens of each solution, in the order in which the search finds them.
pub(crate) fn solutions(setup: &Setup) -> Result<Vec<Vec<Square>>, Error> {
    setup.refuse_mistake("solve")?;
    // Every method but one meets the solutions in the same order, so the quickest can stand in.
    let method = if setup.method == Method::Mrv { Method::Mrv } else { Method::Bitmask };
    let setup = Options { method, ..Options::clone(setup) }.validate()?;
    if setup.stop == Stop::First {
        let end = Timeline::new(&setup).visit(Goal::End);
        return Ok(Vec::from_iter((end.counts().solutions > 0).then(|| end.search.queens())));
    }
    limit(setup.n, MAX_SOLVE_N, "solve with stop \"all\"")?;
    let mut search = Search::new(&setup);
    let mut found = Vec::new();
    while let Some(made) = search.advance() {
        if let Move::End(Ending::Solution) = made {
            found.push(search.queens());
        }
    }
    Ok(found)
}

/// The solutions as boards of `Q` and `.`: LeetCode 51. For all of them, n must be at most 13.
///
/// ```
/// let boards = queenstep::solve(&queenstep::Setup::new(4)?)?;
/// assert_eq!(boards, [
///     [".Q..", "...Q", "Q...", "..Q."],
///     ["..Q.", "Q...", "...Q", ".Q.."],
/// ]);
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn solve(setup: &Setup) -> Result<Vec<Vec<String>>, Error> {
    Ok(solutions(setup)?.iter().map(|queens| draw(setup.n, queens)).collect())
}
