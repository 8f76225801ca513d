//! Judges a pasted answer for the page. The answer is a list of boards, one board, or only a count.

pub use super::diagnosis::Symptom;
pub use super::output::{Output, judge_output};
pub use super::review::{DuplicateBoard, InvalidBoard, Review, Selection};
pub(crate) use super::stated_count::size_with;
pub use super::stated_count::{CountComparison, StatedCount};

use super::account::{Account, Written};
use super::answer::CheckedBoards;
use super::error::TextError;
use super::hints::Hints;
use super::read::{ScannedText, read};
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
    },
    /// Some distinct solutions and the right total, at a size too large to compare with all
    /// solutions.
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
    /// A size, as in a prompt, and nothing after it.
    Unanswered {
        /// The size.
        n: u8,
    },
    /// Nothing that can be judged.
    Refused {
        /// Why the text cannot be judged.
        refusal: TextError,
    },
}

impl Marking {
    pub(crate) fn account(&self) -> Option<&Account> {
        match self {
            Self::Review { review } => Some(&review.account),
            Self::Board { account, .. } | Self::Sample { account, .. } => Some(account),
            _ => None,
        }
    }

    pub(crate) fn refusal(&self) -> Option<&TextError> {
        if let Self::Refused { refusal } = self { Some(refusal) } else { None }
    }
}

/// A marking, and what the lines of its text say.
pub(crate) struct MarkedLines {
    pub marking: Marking,
    pub stated_size: Option<u8>,
    pub board_lines: Vec<u32>,
    pub count_line: Option<u32>,
}

/// Judges a text. `page_n` is the size in the page's header, which is used if neither the hints nor
/// the text give one.
pub fn mark_text(source: &str, hints: Hints, page_n: u8) -> Marking {
    mark_lines(source, hints, page_n).marking
}

pub(crate) fn mark_lines(source: &str, hints: Hints, page_n: u8) -> MarkedLines {
    let mut text = read(source, hints, Some(page_n));
    let marking =
        text.as_mut().map_err(|it| it.clone()).and_then(|it| mark(source, it, hints, page_n));
    let marking = marking.unwrap_or_else(|refusal| Marking::Refused { refusal });
    let (statements, board_lines) =
        text.map(|it| (it.statements, it.row_lines)).unwrap_or_default();
    let is_count = matches!(marking, Marking::Count { .. });
    let count = statements.total.or(statements.figures.last().copied().filter(|_| is_count));
    let board_lines = if is_count { Vec::new() } else { board_lines };
    // A judge's input may stand alone on the line before its output.
    let input = statements
        .figures
        .first()
        .filter(|_| is_count && statements.figures.len() == 2 && statements.total.is_none());
    let stated_size = statements.last_size.or(input.and_then(|it| u8::try_from(it.value).ok()));
    MarkedLines { marking, stated_size, board_lines, count_line: count.map(|it| it.line) }
}

fn mark(
    source: &str,
    text: &mut ScannedText,
    hints: Hints,
    page_n: u8,
) -> Result<Marking, TextError> {
    let size = hints.n.or(text.statements.last_size);
    let has_count = !text.statements.figures.is_empty()
        && (text.statements.total.is_some() || !text.statements.says_none);
    if !text.origin.is_mixed() && has_count && !has_boards(text, size, page_n) {
        let is_short = source.chars().nth(MAX_COUNT_TEXT).is_none();
        return count(text, size, page_n).filter(|_| is_short).ok_or(TextError::NoBoard);
    }
    // A function that finds nothing often returns `None` or `False`, so those count as "no
    // solutions".
    text.statements.says_none |=
        text.statements.says_null || text.statements.says_exists == Some(false);
    let read = match (text.choose(), text.statements.hints.n) {
        (Err(TextError::NoBoard), Some(n)) if text.statements.unread_lines == 0 => {
            return Ok(Marking::Unanswered { n });
        }
        (read, _) => read?,
    };
    let is_empty = read.boards.iter().all(|board| board.queens.is_empty());
    if let Some(language) = text.origin.language.filter(|_| is_empty) {
        return Err(TextError::Program { language });
    }
    match CheckedBoards::new(&read) {
        Ok(checked) => Ok(Marking::Review { review: Review::new(&checked, text) }),
        Err(refusal) => too_large_to_review(&read, text).ok_or(refusal),
    }
}

/// Whether the text has boards. A number that stands alone is a board only if it can be a vector
/// written without spaces, such as `2413`.
fn has_boards(text: &ScannedText, size: Option<u8>, page_n: u8) -> bool {
    let Some(number) = text.lone_number() else { return !text.drafts.is_empty() };
    let Some(Ok(draft)) = text.drafts.first() else { return false };
    let (board, digits) = (&draft.boards[0], number.to_string().len());
    let columns = FxHashSet::from_iter(board.queens.iter().map(|queen| queen.col)).len();
    let fits =
        size.map_or(columns == digits || digits == usize::from(page_n), |n| digits >= n.into());
    draft.written == Written::Vector && digits > 3 && fits
}

fn count(text: &ScannedText, size: Option<u8>, page_n: u8) -> Option<Marking> {
    let (figures, sizes) =
        (&text.statements.figures[..], text.statements.sizes.count_ones() as usize);
    let (claimed, size) = match (figures, text.statements.total) {
        ([_, _, ..], _) if figures.len() <= sizes => {
            let count = StatedCount { n: size?, verdict: None };
            return Some(Marking::Count { count });
        }
        (_, Some(total)) => (total.value, size),
        ([only], _) if only.is_plain || only.is_announced || only.is_labelled => (only.value, size),
        // Two bare numbers are an online judge's input, the size, and then its output.
        ([input, output], _) if input.is_plain && output.is_plain && input.line < output.line => {
            let n = u8::try_from(input.value).ok().filter(|n| (1..=MAX_N).contains(n))?;
            (output.value, Some(size.unwrap_or(n)))
        }
        _ => return None,
    };
    Some(Marking::Count { count: StatedCount::judge(claimed, size.unwrap_or(page_n)) })
}

fn too_large_to_review(read: &Reading, text: &ScannedText) -> Option<Marking> {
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
        (None, [board]) => Some(Marking::Board { board: board.clone(), account, assumed }),
        _ => None,
    }
}
