//! What the page says of a pasted text: a list of boards, one board, or only a count.

pub use super::review::{DuplicateBoard, InvalidBoard, Review};
pub use super::stated_count::{CountVerdict, StatedCount};

use super::answer::Marked;
use super::stated_count::CountText;
use super::{Account, Hints, Position, TextError, read};
use serde::Serialize;

/// What a text turned out to be, and how right it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Marking {
    /// Boards that were compared with all solutions.
    Review {
        /// How they compare.
        review: Review,
    },
    /// A lone board too large for a review, which needs every solution.
    Board {
        /// The board.
        board: Position,
        /// How the text was understood.
        account: Account,
        /// The hints that matter to this text, each with the value that was used.
        assumed: Hints,
    },
    /// Only a number of solutions.
    Count {
        /// Its size and verdict.
        count: StatedCount,
    },
    /// Nothing that can be judged.
    Refused {
        /// Why not.
        refusal: TextError,
    },
}

/// Judges a text. `page_n`, the size in the page's header, serves where nothing else gives one.
pub fn mark_text(text: &str, hints: Hints, page_n: u8) -> Marking {
    let short = CountText::new(text);
    let as_count = |is_count: fn(&CountText) -> bool| {
        let text = short.as_ref().filter(|text| is_count(text))?;
        Some(Marking::Count { count: text.judge(hints.n, page_n) })
    };
    if let Some(count) = as_count(CountText::is_lone_count) {
        return count;
    }
    let with_page_n = || mark_text(text, Hints { n: Some(page_n), ..hints }, page_n);
    let read = match read(text, hints) {
        Ok(read) => read,
        Err(TextError::EmptyBoards { .. }) if hints.n.is_none() => return with_page_n(),
        Err(refusal) => {
            return as_count(CountText::is_only_counts).unwrap_or(Marking::Refused { refusal });
        }
    };
    match (Marked::new(&read), &read.boards[..]) {
        (Ok(marked), _) => Marking::Review { review: Review::new(&marked) },
        (Err(TextError::EmptyList), _) if hints.n.is_none() => with_page_n(),
        (Err(TextError::ListTooLarge { .. }), [board]) => {
            Marking::Board { board: board.clone(), account: read.account, assumed: read.assumed }
        }
        (Err(refusal), _) => Marking::Refused { refusal },
    }
}
