//! The solutions themselves.

use super::Queens;
use super::board::{Square, draw};
use super::count::is_hopeless;
use super::error::{Limited, Refuser, limit};
use crate::search::{Ending, Goal, Move};
use crate::{Error, Setup, Stop};

/// n=13 has 73,712 boards, and n=14 five times as many.
const MAX_SOLVE_N: u8 = 13;

/// The queens of each solution, in the order in which the search finds them.
pub(crate) fn solutions(setup: &Setup) -> Result<Vec<Vec<Square>>, Error> {
    setup.refuse_mistake(Refuser::Solve)?;
    if setup.stop == Stop::All {
        limit(setup.n, MAX_SOLVE_N, Limited::Solve)?;
    }
    if is_hopeless(setup) {
        return Ok(Vec::new());
    }
    if setup.stop == Stop::First {
        let mut timeline = Queens::timeline(&setup.stand_in());
        timeline.travel(Goal::End, &mut || false);
        let solved = timeline.counts().solutions > 0;
        return Ok(Vec::from_iter(solved.then(|| timeline.problem().standing())));
    }
    let mut search = Queens::search(&setup.stand_in());
    let mut found = Vec::new();
    while let Some(made) = search.advance() {
        if let Move::End(Ending::Solution) = made {
            found.push(search.problem.standing());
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
