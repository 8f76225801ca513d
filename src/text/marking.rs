//! What the page says of a pasted text: a list of boards, one board, or only a count.

pub use super::diagnosis::{Diagnosis, Symptom};
pub use super::output::{Output, judge_output};
pub use super::review::{DuplicateBoard, InvalidBoard, Review, Selection};
pub use super::stated_count::{CountVerdict, StatedCount};

use super::account::{Account, Written};
use super::answer::Marked;
use super::error::{Crash, Language, TextError};
use super::hints::Hints;
use super::read::{Text, origin, read};
use super::reading::{Position, Reading};
use super::stated_count::quick_count;
use crate::MAX_N;
use rustc_hash::FxHashSet;
use serde::Serialize;

/// A longer text is never taken for a count.
const MAX_COUNT_TEXT: usize = 1000;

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
        /// The crash that the text reports besides the board.
        crash: Option<Crash>,
    },
    /// Different solutions and the right total, at a size too large for a review.
    Sample {
        /// How the text was understood.
        account: Account,
        /// The total.
        solutions: u64,
    },
    /// Only a number of solutions.
    Count {
        /// Its size and verdict.
        count: StatedCount,
    },
    /// A count without a size, which is right for no size that is quick to count.
    Unsized {
        /// The count.
        claimed: f64,
    },
    /// A size, as in a prompt, and nothing after it.
    Unanswered {
        /// The size.
        n: u8,
    },
    /// Nothing that can be judged.
    Refused {
        /// Why not.
        refusal: TextError,
    },
}

/// The language of a text that is source code, whether or not it also declares a board.
pub fn program_language(text: &str) -> Option<Language> {
    origin(text).language
}

/// Judges a text. `page_n`, the size in the page's header, serves where nothing else gives one.
pub fn mark_text(source: &str, hints: Hints, page_n: u8) -> Marking {
    mark(source, hints, page_n).unwrap_or_else(|refusal| Marking::Refused { refusal })
}

fn mark(source: &str, hints: Hints, page_n: u8) -> Result<Marking, TextError> {
    let mut text = read(source, hints, Some(page_n))?;
    let size = hints.n.or(text.said.last_size);

    let has_count =
        !text.said.figures.is_empty() && (text.said.total.is_some() || !text.said.says_none);
    if !text.origin.is_mixed() && has_count && !has_boards(&text, size, page_n) {
        let is_short = source.chars().nth(MAX_COUNT_TEXT).is_none();
        return count(&text, size, page_n).filter(|_| is_short).ok_or(TextError::NoBoard);
    }
    // What a function gives when it finds nothing, or returns nothing.
    text.said.says_none |= text.said.says_null || text.said.says_exists == Some(false);
    let read = match (text.choose(), text.said.hints.n) {
        (Err(TextError::NoBoard), Some(n)) if text.said.unread_lines == 0 => {
            return Ok(Marking::Unanswered { n });
        }
        (read, _) => read?,
    };
    let is_empty = read.boards.iter().all(|board| board.queens.is_empty());
    if let Some(language) = text.origin.language.filter(|_| is_empty) {
        return Err(TextError::Program { language });
    }
    let is_sizeless = is_empty && (read.boards.is_empty() || read.assumed.n.is_some());
    match Marked::new(&read) {
        Ok(marked) => Ok(Marking::Review {
            review: Review::new(&marked, &text, size.is_none() && is_sizeless),
        }),
        Err(refusal) => too_large_to_review(&read, &text).ok_or(refusal),
    }
}

/// One number alone is a board only if it may be a packed vector, and is not the size's count.
fn has_boards(text: &Text, size: Option<u8>, page_n: u8) -> bool {
    let Some(number) = text.lone_number() else { return !text.readings.is_empty() };
    let Some(Ok(draft)) = text.readings.first() else { return false };
    let (board, digits) = (&draft.boards[0], number.to_string().len());
    let taken = board.queens.iter().fold(0u32, |taken, queen| taken | 1 << queen.col);
    let columns = taken.count_ones() as usize;
    let fits =
        size.map_or(columns == digits || digits == usize::from(page_n), |n| digits >= n.into());
    draft.written == Written::Vector && digits > 3 && fits
}

fn count(text: &Text, size: Option<u8>, page_n: u8) -> Option<Marking> {
    let (figures, sizes) = (&text.said.figures[..], text.said.sizes.count_ones() as usize);
    let (claimed, size) = match (figures, text.said.total) {
        ([_, _, ..], _) if figures.len() <= sizes => {
            let count = StatedCount { n: size?, stated: true, verdict: None };
            return Some(Marking::Count { count });
        }
        (_, Some(total)) => (total.value, size),
        ([only], _) if only.is_plain || only.is_announced || only.is_labelled => (only.value, size),
        // A judge's input, and then its output.
        ([input, output], _) if input.is_plain && output.is_plain && input.line < output.line => {
            let n = u8::try_from(input.value).ok().filter(|n| (1..=MAX_N).contains(n))?;
            (output.value, Some(size.unwrap_or(n)))
        }
        _ => return None,
    };
    let count = StatedCount::judge(claimed, size, page_n);
    Some(
        count
            .map_or(Marking::Unsized { claimed: claimed as f64 }, |count| Marking::Count { count }),
    )
}

fn too_large_to_review(read: &Reading, text: &Text) -> Option<Marking> {
    let Reading { boards, account, assumed, .. } = read.clone();
    let right: FxHashSet<_> =
        boards.iter().filter(|it| it.is_solution()).map(|it| &it.queens).collect();
    let is_sample = |&total: &u64| {
        (1..total).contains(&(right.len() as u64))
            && right.len() == boards.len()
            && quick_count(account.n) == Some(total)
    };
    match (text.closing_count().filter(is_sample), &boards[..]) {
        (Some(solutions), _) => Some(Marking::Sample { account, solutions }),
        (None, [board]) => Some(Marking::Board {
            board: board.clone(),
            account,
            assumed,
            crash: text.origin.crash.clone(),
        }),
        _ => None,
    }
}
