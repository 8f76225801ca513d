//! Two ways to learn the size of a subtree without running it: from its mirror image, and from the
//! fast counter.

use super::board::{Board, Square};
use super::count::count_nodes;
use super::settings::Method;
use super::setup::Setup;
use crate::search::Counts;

/// On an empty board, a path and its mirror image share one key.
pub(super) fn write_key(setup: &Setup, path: &[Square], key: &mut Vec<u8>) {
    let mirrored = path.iter().map(|queen| Square::new(queen.row, setup.n - 1 - queen.col));
    let mirrors = setup.mistake.is_none() && setup.is_plain();
    if mirrors && mirrored.clone().lt(path.iter().copied()) {
        key.extend(mirrored.flat_map(<[u8; 2]>::from));
    } else {
        key.extend(path.iter().copied().flat_map(<[u8; 2]>::from));
    }
}

/// The most empty rows that the counter measures in a fraction of a millisecond. It grows with n,
/// because on a larger board more queens stand above those rows and leave fewer free squares.
fn countable_height(n: u8) -> u8 {
    if n <= 16 { n / 2 + 4 } else { 12 + (n - 16) / 3 }
}

/// Counts the events of the call that is about to start on `board`. Returns `None` if too many rows
/// are empty, or if the method's events do not follow from the number of safe placements on each
/// level.
pub(super) fn count_events(setup: &Setup, board: &Board) -> Option<Counts> {
    if setup.mistake.is_some()
        || matches!(setup.method, Method::Forward | Method::Mrv | Method::Brute)
        || board.queens_left() > countable_height(setup.n)
    {
        return None;
    }
    let height = usize::from(board.queens_left());
    let levels = count_nodes(board);
    let placed = levels[1..=height].iter().sum();
    let solutions = levels[height];
    let calls = levels[..height].iter();
    let tested = match setup.method {
        Method::Bitmask => placed,
        Method::Permutation => {
            calls.zip((1..=height as u64).rev()).map(|(calls, unused)| calls * unused).sum()
        }
        _ => calls.sum::<u64>() * u64::from(board.n()),
    };
    let steps = tested + placed + solutions;
    Some(Counts { steps, placed, rejected: tested - placed, undone: placed, solutions, failed: 0 })
}
