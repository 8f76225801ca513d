//! Finds a total on a line that also holds boards, as in `2 solutions: [1, 3, 0, 2], [2, 0, 3, 1]`.
//!
//! Such a line is full of numbers that mean something else. So a number counts only if the words
//! next to it can be read in no other way.

use super::label::amount;
use crate::text::lex::token::{Kind, Term, Token};

/// The first total that these tokens state.
pub fn stated_total(tokens: &[Token]) -> Option<u64> {
    let adds_meaning = |token: &Token| !token.is(Term::Filler) && !token.is(Term::Exists);
    let (places, words): (Vec<_>, Vec<_>) =
        tokens.iter().copied().enumerate().filter(|(_, token)| adds_meaning(token)).unzip();
    (0..words.len()).find_map(|at| {
        let (number, after) = (&words[at], &words[at + 1..]);
        let total = amount(number)?;
        // `counts_solutions` is given the filler words too. Without `has`, the numbers of
        // `n = 4 has 2 solutions` would stand side by side, and look like part of a board.
        let is_total = counts_solutions(&tokens[..places[at]], after)
            || has_label(&words[..at], number, after);
        is_total.then_some(total)
    })
}

/// Whether a number is that of `2 solutions`, and not that of `n = 4 solutions`, `4 x 4 solutions`
/// or `1 3 0 2 solutions`.
fn counts_solutions(before: &[Token], after: &[Token]) -> bool {
    let is_named = |name: &Token| {
        [Term::N, Term::Size, Term::Index].iter().any(|&term| name.is(term)) || name.text == "x"
    };
    after.first().is_some_and(|it| it.is(Term::Solutions))
        && !before.last().is_some_and(|it| it.kind == Kind::Number)
        && !before.iter().rfind(|it| it.is_entry()).is_some_and(is_named)
}

/// Whether a number is that of `Total: 2` or `Solutions: 2`.
fn has_label(before: &[Token], number: &Token, after: &[Token]) -> bool {
    let is_label = |it: &Token| it.is(Term::Total) || it.is(Term::Solutions);
    let label = before.split_last().filter(|(last, _)| last.kind == Kind::Colon);
    let [lead @ .., name] = label.map_or(before, |(_, label)| label) else { return false };
    // In `step count: 26`, the word before the label says that something else is counted.
    let is_qualified = |it: &Token| {
        matches!(it.kind, Kind::Word(_))
            && !is_label(it)
            && !it.is(Term::Solution)
            && !name.follows_full_stop
            && !it.text.ends_with('.')
    };
    if !is_label(name) || lead.last().is_some_and(is_qualified) {
        return false;
    }
    // In `Solutions: 2413 and 3142` the number is a board, and in `Solutions: 2, 4, 1, 3` it starts
    // one. In `Solutions: 1. [2, 4, 1, 3]` it numbers the first board.
    let is_packed = name.is(Term::Solutions) && number.text.len() > 3;
    let goes_on = match after {
        [separator, next, ..] if matches!(separator.kind, Kind::Separator | Kind::Colon) => {
            next.kind == Kind::Number
        }
        _ => after.first().is_some_and(|it| it.is_entry() && !it.is(Term::Solutions)),
    };
    let numbers_board = number.number() < 2 && after.iter().any(Token::is_entry);
    !is_packed && !goes_on && !numbers_board
}
