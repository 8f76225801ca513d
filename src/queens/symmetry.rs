//! Which solutions are turns or mirror images of each other.

use crate::Error;
use crate::queens::board::{Square, Symmetry};
use crate::queens::error::{LimitedFeature, limit};

/// The largest n that can be grouped. A class is identified by n digits in base n, and above n=13
/// JavaScript cannot hold such a number exactly.
pub(crate) const MAX_SYMMETRY_N: u8 = 13;

/// A number that two solutions share exactly when a turn or a mirror takes one to the other.
///
/// Each of the eight images is read as a number in base n, whose digits are its columns from the
/// top row down. The least of these numbers is returned.
///
/// ```
/// use queenstep::{Square, internals::symmetry::class_of};
/// let board = |cols: [u8; 4]| [0, 1, 2, 3].map(|row| Square::new(row, cols[usize::from(row)]));
/// assert_eq!(class_of(4, &board([1, 3, 0, 2]))?, class_of(4, &board([2, 0, 3, 1]))?);
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn class_of(n: u8, queens: &[Square]) -> Result<u64, Error> {
    limit(n, MAX_SYMMETRY_N, LimitedFeature::Symmetry)?;
    let read = |symmetry: Symmetry| -> u64 {
        let digit = |&queen: &Square| {
            let Square { row, col } = symmetry.of_square(queen, n);
            u64::from(col) * u64::from(n).pow((n - 1 - row).into())
        };
        queens.iter().map(digit).sum()
    };
    Ok(Symmetry::all().map(read).fold(u64::MAX, u64::min))
}
