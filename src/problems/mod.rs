//! Backtracking problems other than N-Queens.
//!
//! Each decides one level after another, from the same list of choices. [`Timeline`], [`solve`] and
//! [`count`] take any of them.
//!
//! ```
//! use queenstep::Stop;
//! use queenstep::problems::{ProblemEventKind, Timeline, colouring::Colouring, count, solve};
//!
//! let square = Colouring::new(4, &[[0, 1], [1, 2], [2, 3], [3, 0]], 3)?;
//! assert_eq!(count(&square, Stop::All)?, 18);
//! assert_eq!(solve(&square, Stop::First)?, [[0, 1, 0, 1]]);
//!
//! let mut timeline = Timeline::new(&square, Stop::All);
//! assert_eq!(timeline.next().unwrap().kind, ProblemEventKind::Place { level: 0, choice: 0 });
//! timeline.seek(4)?;
//! assert_eq!(timeline.frame().values, [0, 1, 0]);
//! assert_eq!(timeline.total()?, 123);
//! # Ok::<(), queenstep::Error>(())
//! ```

pub mod colouring;
pub mod permutations;
pub mod subset_sum;

mod event;
mod items;
mod rules;
mod timeline;

pub use crate::search::Outcome;
pub use event::{ProblemEvent, ProblemEventKind, ProblemFrame, ProblemReturn};
pub use items::MAX_ITEM;
#[doc(hidden)]
pub use rules::{Assignment, FromSetup, Rules};
pub use timeline::{Timeline, count, solve};

/// The list of problems. Each line has a problem's name, its module, its rules and any errors of
/// its own. Other modules generate code from the list by passing a macro as `$user`.
macro_rules! registry {
    ($user:ident) => {
        $user! {
            "colouring" => colouring::{Colouring, ColouringError},
            "subset-sum" => subset_sum::{SubsetSum, SubsetSumError},
            "permutations" => permutations::{Permutations},
        }
    };
}
#[cfg(target_family = "wasm")]
pub(crate) use registry;

macro_rules! errors {
    ($($name:literal => $module:ident::{$rules:ident $(, $error:ident)?},)*) => {
        errors!(Items(items::ItemsError) $($(, $rules($module::$error))?)*);
    };
    ($($variant:ident($module:ident::$error:ident)),*) => {
        $(use $module::$error;)*

        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
        #[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
        #[serde(untagged)]
        pub(crate) enum ProblemError {
            $(#[error(transparent)] $variant($error),)*
        }

        $(impl From<$error> for crate::Error {
            fn from(error: $error) -> Self {
                ProblemError::$variant(error).into()
            }
        })*
    };
}
registry!(errors);
