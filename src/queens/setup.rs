//! A problem to search: the options that describe it, and their validation.

use super::board::{Board, MAX_N, Square, clashes};
use super::error::{
    LimitedFeature, MistakeFreeCall, MistakeNeed, QueensError, SquareList, bad_n, limit,
};
use super::settings::{By, Method, Mistake};
use crate::{Error, Stop};

/// The largest n for `brute` and for the mistakes. `brute` visits n^n boards, and the fast counter
/// cannot measure the subtrees of a mistake, so both have to run every step.
pub(crate) const MAX_SLOW_N: u8 = 8;

/// A problem as it was asked for, not yet checked.
///
/// ```
/// use queenstep::{Options, Square, Stop};
/// let given = vec![Square::new(0, 0)];
/// assert!(Options { stop: Stop::First, given, ..Options::new(8) }.validate().is_ok());
/// assert!(Options::new(33).validate().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Options {
    /// The size of the board and the number of queens, 1 to 32.
    pub n: u8,
    /// How candidates are chosen and tested.
    pub method: Method,
    /// When the search ends.
    pub stop: Stop,
    /// What each call fills.
    pub by: By,
    /// Squares that hold no queen and stop no attack. One that is listed twice counts once.
    pub blocked: Vec<Square>,
    /// Queens that stand from the start.
    pub given: Vec<Square>,
    /// A deliberate fault, for plain `arrays` by row and n up to 8.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Mistake>,
}

impl Options {
    /// The defaults: all solutions of an empty board, by row, with three arrays.
    pub fn new(n: u8) -> Self {
        Self {
            n,
            method: Method::Arrays,
            stop: Stop::All,
            by: By::Row,
            blocked: Vec::new(),
            given: Vec::new(),
            mistake: None,
        }
    }

    /// Checks the options against each other and against the limits.
    pub fn validate(self) -> Result<Setup, Error> {
        if !(1..=MAX_N).contains(&self.n) {
            return Err(bad_n(self.n));
        }
        if self.method == Method::Brute {
            limit(self.n, MAX_SLOW_N, LimitedFeature::Brute)?;
        }
        self.check_squares()?;
        self.check_mistake()?;
        Ok(Setup { options: self })
    }

    fn check_squares(&self) -> Result<(), QueensError> {
        on_board(SquareList::Blocked, &self.blocked, self.n)?;
        on_board(SquareList::Given, &self.given, self.n)?;
        match clashes(&self.given).next().map(|clash| clash.queens) {
            Some([square, same]) if square == same => Err(QueensError::GivenTwice { square }),
            Some([first, second]) => Err(QueensError::GivenClash { first, second }),
            None => match self.given.iter().find(|queen| self.blocked.contains(queen)) {
                Some(&square) => Err(QueensError::GivenBlocked { square }),
                None => Ok(()),
            },
        }
    }

    fn check_mistake(&self) -> Result<(), QueensError> {
        let Self { n, method, mistake: Some(mistake), .. } = *self else { return Ok(()) };
        if n > MAX_SLOW_N {
            let (what, most, mistake) = (LimitedFeature::Mistake, MAX_SLOW_N, Some(mistake));
            return Err(QueensError::TooLarge { what, n, most, mistake });
        }
        let need = if method != Method::Arrays {
            MistakeNeed::Arrays
        } else if self.by != By::Row {
            MistakeNeed::Row
        } else if !self.given.is_empty() || !self.blocked.is_empty() {
            MistakeNeed::EmptyBoard
        } else {
            return Ok(());
        };
        Err(QueensError::MistakeNeeds { need, mistake, method })
    }
}

/// Refuses the first of `squares` that lies off an `n` by `n` board.
pub(super) fn on_board(key: SquareList, squares: &[Square], n: u8) -> Result<(), QueensError> {
    match squares.iter().find(|square| square.row >= n || square.col >= n) {
        Some(Square { row, col }) => {
            Err(QueensError::OffBoard { key, row: row.to_string(), col: col.to_string(), n })
        }
        None => Ok(()),
    }
}

/// Valid [`Options`], which can be read but no longer changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    options: Options,
}

impl Setup {
    /// The default problem for `n`.
    pub fn new(n: u8) -> Result<Self, Error> {
        Options::new(n).validate()
    }

    /// The starting board, turned so that the search fills rows.
    pub(crate) fn board(&self) -> Board {
        Board::new(self.n, &self.by.turn_all(&self.given), &self.by.turn_all(&self.blocked))
    }

    /// Whether the board starts empty, and so has all eight symmetries.
    pub(crate) fn is_plain(&self) -> bool {
        self.given.is_empty() && self.blocked.is_empty()
    }

    pub(crate) fn refuse_mistake(&self, what: MistakeFreeCall) -> Result<(), Error> {
        match self.mistake {
            Some(mistake) => Err(QueensError::MistakeRefused { mistake, what }.into()),
            None => Ok(()),
        }
    }

    /// A setup without a mistake that finds the same solutions in the same order. It is usually
    /// quicker than this one, and never far slower.
    #[doc(hidden)]
    pub fn stand_in(&self) -> Self {
        let method = match self.method {
            // `mrv` finds the solutions in an order of its own, so nothing can replace it.
            Method::Mrv => Method::Mrv,
            // `forward` sees at once that a late row has no free square. `bitmask` may take years
            // to reach that row.
            Method::Forward if !self.is_plain() => Method::Forward,
            _ => Method::Bitmask,
        };
        let options = Options { method, mistake: None, ..self.options.clone() };
        Self { options }
    }

    /// This setup with the last `count` given queens taken away.
    pub(super) fn without_last_given(&self, count: usize) -> Self {
        let given = self.given[..self.given.len() - count].to_vec();
        Self { options: Options { given, ..self.options.clone() } }
    }

    /// The same board and method, searched until `stop`.
    pub(crate) fn until(&self, stop: Stop) -> Self {
        Self { options: Options { stop, ..self.options.clone() } }
    }
}

impl std::ops::Deref for Setup {
    type Target = Options;

    fn deref(&self) -> &Options {
        &self.options
    }
}
