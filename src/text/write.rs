//! Solutions as text that [`read_boards`](crate::read_boards) reads back without hints.

use super::error::TextError;
use crate::named::named;
use crate::queens::board::draw;
use crate::queens::error::{LimitedFeature, limit};
use crate::{By, Error, Setup};
use std::fmt::Write;

named! {
    /// A way to write boards.
    Notation {
        /// LeetCode's list of lists of strings.
        Json = "json",
        /// Rows of `Q` and `.`, with a blank line between boards.
        Grids = "grids",
        /// One line a board: the column of each row's queen, or by column her row.
        Vectors = "vectors",
        /// One line a board, of squares such as `b4`.
        Chess = "chess",
    }
}

/// Writes all solutions of `setup`. Vectors count from `base`, and follow the setup's `by`.
///
/// ```
/// use queenstep::{Notation, Setup, write_solutions};
/// assert_eq!(write_solutions(&Setup::new(4)?, Notation::Vectors, 1)?, "2 4 1 3\n3 1 4 2\n");
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn write_solutions(setup: &Setup, notation: Notation, base: u8) -> Result<String, Error> {
    if base > 1 {
        return Err(TextError::BadBase { value: base.to_string() }.into());
    }
    let (n, by) = (setup.n, setup.by);
    if notation == Notation::Chess {
        limit(n, 26, LimitedFeature::Chess)?;
    }
    let solutions = crate::queens::solve::solutions(setup)?;
    let mut text = match notation {
        Notation::Json => "[".into(),
        _ if solutions.is_empty() => format!("n = {n}, no solutions\n"),
        Notation::Vectors if by == By::Column => format!("n = {n}, by column, from {base}\n"),
        Notation::Chess => format!("n = {n}\n"),
        _ => String::new(),
    };
    for (index, queens) in solutions.iter().enumerate() {
        if let Notation::Json | Notation::Grids = notation {
            let [between, open, row_end, close] = match notation {
                Notation::Json => [",\n ", "[\"", "\",\"", "\"]"],
                _ => ["\n", "", "\n", "\n"],
            };
            let between = if index > 0 { between } else { "" };
            text.extend([between, open, &draw(n, queens).join(row_end), close]);
            continue;
        }
        let mut turned = by.turn_all(queens);
        turned.sort_unstable();
        for queen in turned {
            let square = by.turn(queen);
            // Writing to a string cannot fail.
            _ = match notation {
                Notation::Chess => {
                    write!(text, "{}{}", char::from(b'a' + square.col), n - square.row)
                }
                _ => write!(text, "{}", queen.col + base),
            };
            text.push(if queen.row + 1 == n { '\n' } else { ' ' });
        }
    }
    if notation == Notation::Json {
        text += "]\n";
    }
    Ok(text)
}
