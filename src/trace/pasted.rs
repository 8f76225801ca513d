//! A trace that is pasted into the page, which works out its size, base, direction and goal.

use super::read::{Moves, Written};
use super::replay::{Replay, order_of};
use super::tokens::Verb;
use super::{Numbering, plainest, read_moves};
use crate::queens::Queens;
use crate::search::{Comparison, Marks, Move, Order, Traced, compare, mark};
use crate::{By, Error, MAX_N, Options, Setup, Square, Stop};
use serde::Serialize;

/// Every table that the page exports has fewer moves.
pub const MAX_MARKED: usize = 50_000;

/// What the user has said about a trace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corrections {
    pub n: Option<u8>,
    pub base: Option<u8>,
    pub by: Option<By>,
    pub stop: Option<Stop>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PastedTrace {
    pub replay: Replay,
    /// Whether it was compared with the page's own method, given queens and blocked squares.
    pub follows_page: bool,
    pub base: u8,
    pub chess: bool,
    /// The first line that speaks of a placement and has no square.
    pub doubtful: Option<u32>,
    /// A smaller size that its squares would fit, if it is wrong at this one and right at that.
    pub fits: Option<u8>,
    /// Its marks as a dry run, unless it has more than [`MAX_MARKED`] moves.
    pub marks: Option<Marks>,
}

/// One way to read a text's moves.
struct Reading {
    setup: Setup,
    order: Order,
    numbering: Numbering,
    trace: Vec<Traced>,
    comparison: Comparison,
    doubtful: Option<u32>,
    fits: Option<u8>,
}

impl Reading {
    fn new(setup: Setup, order: Order, numbering: Numbering, trace: Vec<Traced>) -> Self {
        let comparison = compare(Queens::search(&setup), &trace, order);
        Self { setup, order, numbering, trace, comparison, doubtful: None, fits: None }
    }

    fn is_right(&self) -> bool {
        self.comparison.departures.is_empty()
    }
}

/// Judges the moves in a text against the `page`'s setup, on a larger board if they need one.
/// Returns nothing if it has none. With `may_be_boards`, a mere list of queens has none either.
pub fn follow_text(
    text: &str,
    page: &Setup,
    corrections: Corrections,
    may_be_boards: bool,
) -> Result<Option<PastedTrace>, Error> {
    let (numbers, named) = (read_moves(text, false)?, read_moves(text, true)?);
    let chess = named.moves.len() > numbers.moves.len();
    let written = if chess { named } else { numbers };
    let guessed = guess(&written, chess, page, corrections, may_be_boards);
    // Given queens and blocked squares can make a right trace look like that of another search.
    let is_open = corrections == Corrections::default()
        && !matches!(&guessed, Ok(Some(reading)) if reading.is_right());
    let own = is_open.then(|| right_for(page, &written.moves, chess)).flatten();
    let Some(reading) = own.map_or(guessed, |own| Ok(Some(own)))? else { return Ok(None) };

    let Reading { setup, order, numbering, trace, comparison, doubtful, fits } = reading;
    let marks = (trace.len() <= MAX_MARKED).then(|| mark(Queens::search(&setup), &trace, order));
    let (first, base) = (plainest(&comparison), u8::from(numbering != Numbering::FromZero));
    let (replay, follows_page) = (Replay::new(&setup, order, comparison, first), setup.n == page.n);
    Ok(Some(PastedTrace { replay, follows_page, base, chess, doubtful, fits, marks }))
}

/// The reading in which the moves are exactly the page's own search, if there is one.
fn right_for(page: &Setup, moves: &[Written], chess: bool) -> Option<Reading> {
    let numberings: &[Numbering] =
        if chess { &[Numbering::Chess] } else { &[Numbering::FromZero, Numbering::FromOne] };
    numberings.iter().filter(|_| !moves.is_empty() && page.mistake.is_none()).find_map(
        |&numbering| {
            let trace = numbering.trace(moves, page.n).ok()?;
            Some(Reading::new(page.clone(), Order::Forward, numbering, trace))
                .filter(Reading::is_right)
        },
    )
}

fn guess(
    Moves { moves, doubtful }: &Moves,
    chess: bool,
    page: &Setup,
    corrections: Corrections,
    may_be_boards: bool,
) -> Result<Option<Reading>, Error> {
    let indices = || moves.iter().flat_map(|written| written.square);
    // One move alone may be a line of a traceback, or a label.
    let Some(largest) = indices().max().filter(|_| moves.len() > 1) else { return Ok(None) };
    // A search from 0 starts in row or column 0, unless a given queen stands there.
    let guessed = if indices().any(|index| index == 0) { 0 } else { 1 };
    let base = if chess { 1 } else { corrections.base.unwrap_or(guessed) };
    let needed = largest.saturating_add(1 - i32::from(base)).clamp(1, MAX_N.into()) as u8;
    if may_be_boards && lists_boards(moves, needed) {
        return Ok(None);
    }
    let numbering = match (chess, base) {
        (true, _) => Numbering::Chess,
        (_, 0) => Numbering::FromZero,
        _ => Numbering::FromOne,
    };
    let judge = |n: u8| -> Result<Reading, Error> {
        let trace = numbering.trace(moves, n)?;
        let board = if n == page.n { Options::clone(page) } else { Options::new(n) };
        let by = corrections.by.unwrap_or_else(|| direction(&trace, page.by));
        let options = Options { by, mistake: None, ..board };
        let stop = corrections.stop.unwrap_or_else(|| goal(&options, &trace));
        let setup = Options { stop, ..options }.validate()?;
        // Loops in no order are more likely a slip of the pen than a design.
        let order = Some(order_of(&setup, &trace)).filter(|&order| order != Order::Any);
        Ok(Reading::new(setup, order.unwrap_or(Order::Forward), numbering, trace))
    };
    let n = corrections.n.unwrap_or(needed.max(page.n));
    let mut reading = judge(n)?;
    // One square beyond the page's board, in a wrong trace, is a slip of the pen. It is refused by line.
    let is_beyond =
        |square: &[i32; 2]| square.iter().any(|index| index - i32::from(base) >= page.n.into());
    let mut beyond = moves.iter().map(|written| written.square).filter(is_beyond);
    let is_lone = beyond.next().is_some_and(|first| beyond.all(|other| other == first));
    if corrections.n.is_none() && is_lone && moves.len() > page.n.into() && !reading.is_right() {
        reading = judge(page.n)?;
    }
    let is_right_smaller = || judge(needed).is_ok_and(|smaller| smaller.is_right());
    let fits = (!reading.is_right() && needed < n && is_right_smaller()).then_some(needed);
    Ok(Some(Reading { doubtful: *doubtful, fits, ..reading }))
}

/// Whether the moves are only placements that fill whole boards, one after another.
fn lists_boards(moves: &[Written], n: u8) -> bool {
    let fills = |board: &[Written], axis: usize| {
        let line = |index: usize| board[index].square[axis];
        let is_new = |index| (0..index).all(|earlier| line(earlier) != line(index));
        board.len() == usize::from(n) && (0..board.len()).all(is_new)
    };
    moves.iter().all(|written| written.verb == Verb::Place)
        && moves.chunks(n.into()).all(|board| fills(board, 0) || fills(board, 1))
}

/// A search by row never goes down two rows at once, and one by column never right two columns.
fn direction(trace: &[Traced], usual: By) -> By {
    let squares: Vec<Square> = trace
        .iter()
        .filter(|traced| matches!(traced.made, Move::Place(_)))
        .filter_map(|traced| traced.made.choice().map(Square::from))
        .collect();
    let leaps = |by: By| {
        squares.windows(2).filter(|pair| by.turn(pair[1]).row > by.turn(pair[0]).row + 1).count()
    };
    let other = if usual == By::Row { By::Column } else { By::Row };
    if leaps(other) < leaps(usual) { other } else { usual }
}

/// A trace whose only full board is its last move looks for the first solution.
fn goal(options: &Options, trace: &[Traced]) -> Stop {
    let level = |traced: &Traced| traced.made.choice().map(|it| options.by.turn(it.into()).row);
    let given: Vec<u8> = options.given.iter().map(|&queen| options.by.turn(queen).row).collect();
    let last_level = (0..options.n).rfind(|level| !given.contains(level));
    let fills = |it: &Traced| matches!(it.made, Move::Place(_)) && level(it) == last_level;
    match trace.iter().position(fills) {
        Some(index) if index + 1 == trace.len() => Stop::First,
        Some(_) => Stop::All,
        None => options.stop,
    }
}
