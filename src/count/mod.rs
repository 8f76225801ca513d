//! Counting solutions and tree nodes, without events.

use crate::Error;
use crate::board::{Board, MAX_N, Square, bits};
use crate::setup::{Setup, Stop, limit};

/// The largest n that [`count`] takes.
const MAX_COUNT_N: u8 = 20;

/// Safe placements by depth below a board. Entry 0 is the board itself.
pub(crate) type Census = [u64; MAX_N as usize + 1];

/// The whole tree below `board`, whose empty rows are filled from the top down.
pub(crate) fn census(board: &Board) -> Census {
    fn visit(board: &mut Board, levels: &mut [u64]) {
        levels[0] += 1;
        let Some(row) = board.empty_rows().next() else { return };
        for col in bits(board.free(row).into()) {
            board.place(Square::new(row, col));
            visit(board, &mut levels[1..]);
            board.undo();
        }
    }
    let mut levels = [0; MAX_N as usize + 1];
    visit(&mut board.clone(), &mut levels);
    levels
}

/// How many solutions the search finds: LeetCode 52.
///
/// ```
/// assert_eq!(queenstep::count(&queenstep::Setup::new(8)?)?, 92);
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn count(setup: &Setup) -> Result<u64, Error> {
    setup.refuse_mistake("count")?;
    limit(setup.n, MAX_COUNT_N, "count")?;
    let board = setup.board();
    let all = census(&board)[usize::from(board.queens_left())];
    Ok(if setup.stop == Stop::First { all.min(1) } else { all })
}
