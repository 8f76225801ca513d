//! The trees that textbooks start from, before any pruning.

use super::{NodeKind, TreeNode};
use crate::board::{Board, Square, low_bits};
use crate::setup::{Method, Mistake, Setup};

const MAX_NUMBERED_N: u8 = 8;
const MAX_GHOST_N: u8 = 4;

/// Horowitz and Sahni's number for the board's path, extended by a `rejected` square: its
/// depth-first position in the tree of all permutations. A path that repeats a column has none.
pub(super) fn position(board: &Board, rejected: Option<Square>) -> Option<u32> {
    if board.n() > MAX_NUMBERED_N {
        return None;
    }
    let given = &board.queens()[..board.queens().len() - board.path().len()];
    let mut unused =
        given.iter().fold(low_bits(board.n()), |unused, queen| unused & !(1 << queen.col));
    let mut position = 1;
    for queen in board.path().iter().chain(&rejected) {
        unused = (unused >> queen.col & 1 == 1).then_some(unused & !(1 << queen.col))?;
        let elder_siblings = (unused & low_bits(queen.col)).count_ones();
        let subtree = (1..=unused.count_ones()).fold(1, |below, children| 1 + children * below);
        position += 1 + elder_siblings * subtree;
    }
    Some(position)
}

/// Adds to a whole tree every node that its method's pruning spares the search.
pub(super) fn add_ghosts(nodes: &mut Vec<TreeNode>, setup: &Setup) {
    if setup.n > MAX_GHOST_N || setup.mistake == Some(Mistake::Cells) {
        return;
    }
    let strategy = crate::method::strategy(setup);
    let mut boards: Vec<Board> = Vec::new();
    // The list grows as it is read, so ghosts get ghosts of their own.
    while let Some(node) = nodes.get(boards.len()).cloned() {
        let index = boards.len();
        let mut board = node.parent.map_or_else(|| setup.board(), |parent| boards[parent].clone());
        if let Some(square) = node.square {
            board.place(setup.by.turn(square));
        }
        let loops = matches!(node.kind, NodeKind::Root | NodeKind::Place)
            && strategy.ending(&board).is_none();
        if let Some(row) = strategy.row(&board) {
            let used = if setup.method == Method::Permutation { board.marks().cols } else { 0 };
            let visited = if loops { strategy.candidates(&board, row) } else { 0 };
            nodes.extend((0..setup.n).filter(|col| (used | visited) >> col & 1 == 0).map(|col| {
                TreeNode {
                    kind: NodeKind::Ghost,
                    parent: Some(index),
                    square: Some(setup.by.turn(Square::new(row, col))),
                    step: node.step,
                    future: node.future,
                    ..TreeNode::default()
                }
            }));
        }
        boards.push(board);
    }
}
