//! Finds which part of a run is the search for queens, and the size of its board.

use super::evidence::is_size_name;
use crate::MAX_N;
use crate::program::steps::Program;

/// The habits of a program are learned from this many nodes.
pub const SAMPLED_NODES: usize = 2000;

/// The nodes below `top`, as far as they are sampled.
pub fn nodes_below(program: &Program, top: usize) -> impl Iterator<Item = usize> {
    let end = program.node(top).next_sibling as usize;
    let end = if end > 0 { end } else { program.record.nodes.len() };
    (top + 1..end).filter(|&it| program.node(it).step > 0).take(SAMPLED_NODES)
}

/// Returns the most turns that one of the first loops at or below `top` takes.
pub fn width_below(program: &Program, top: usize) -> usize {
    let parents = [top].into_iter().chain(nodes_below(program, top)).take(50);
    let turns =
        |parent| program.children(parent).filter(|&it| program.node(it).turn_of.is_some()).count();
    parents.map(turns).max().unwrap_or(0)
}

/// Returns the size of the board that a search works on. Any one clue may be the bug, so they vote.
pub fn size_of(program: &Program, top: usize, given: Option<u8>) -> Option<u8> {
    let (variables, mut votes) = (&program.record.variables, [0; MAX_N as usize + 1]);
    let mut vote =
        |size: Option<usize>, weight| size.and_then(|it| votes.get_mut(it)).map(|it| *it += weight);
    let first_call = if top == 0 {
        program.children(0).find(|&it| program.node(it).function.is_some())?
    } else {
        top
    };
    let entry = program.entry(first_call);
    for variable in variables.all() {
        let Some(value) = variables.value(variable, entry) else { continue };
        let named = value.int().filter(|_| is_size_name(&variables.names[variable]));
        vote(named.and_then(|it| it.try_into().ok()), 4);
        vote(value.grid().filter(|rows| rows.len() == rows[0].len()).map(|rows| rows.len()), 2);
    }
    let first_answer = program.node(top).first_answer_below as usize;
    // If a program crashes before any call has returned, no loop may have tried all its columns.
    let has_whole_loop = first_answer > 0
        || [top].into_iter().chain(nodes_below(program, top)).any(|it| program.node(it).end > 0);
    vote(has_whole_loop.then(|| width_below(program, top)), 3);
    let depth = (first_answer > 0)
        .then(|| level_below(program, top, program.step(first_answer).node as usize));
    vote(depth, 2);
    vote(given.map(usize::from), 6);
    (1..=MAX_N).filter(|&n| votes[usize::from(n)] > 2).max_by_key(|&n| votes[usize::from(n)])
}

/// How many turns lie on the way from `top` down to `node`.
pub fn level_below(program: &Program, top: usize, node: usize) -> usize {
    let up = |&it: &usize| (it != 0).then(|| program.node(it).parent as usize);
    let path = std::iter::successors(Some(node), up).take_while(|&it| it != top);
    path.filter(|&it| program.node(it).turn_of.is_some()).count()
}

/// Returns the node of the search to read. The program's own code may start one search for each
/// square of the first row, or several whole searches.
pub fn top_of(program: &Program, given: Option<u8>) -> usize {
    let calls = Vec::from_iter(
        program.children(0).filter(|&it| program.node(it).function.is_some()).take(100),
    );
    if program.root != 0 || calls.is_empty() {
        return program.root;
    }
    // On an empty board the first row has no rejection, but below a first queen the second row has.
    let starts_lower = |&call: &usize| {
        let is_turned_down =
            |it: usize| program.node(it).first_child == 0 && program.node(it).answer == 0;
        program.node(call).turn_of.is_some() && program.children(call).any(is_turned_down)
    };
    let width = width_below(program, calls[0]);
    if calls.iter().all(|&it| width_below(program, it) == width)
        && (calls.iter().all(starts_lower) || calls.len() == width)
        && program.node(calls[0]).turn_of.is_some()
    {
        return 0;
    }
    let size = |call| size_of(program, call, None);
    let searches = || {
        calls.iter().copied().filter(|&it| program.node(it).rejected + program.node(it).calls > 0)
    };
    let is_given = |&call: &usize| given.is_some() && size(call) == given;
    searches().find(is_given).or(searches().find(|&call| size(call) >= Some(4))).unwrap_or(calls[0])
}
