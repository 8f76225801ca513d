//! The crate's one error type. Each part of the crate has its own enum of errors, and this type
//! holds any of them.

use crate::input::InputError;
use crate::problems::ProblemError;
use crate::queens::error::QueensError;
use crate::search::SearchError;
use crate::text::TextError;
use crate::trace::TraceError;
use serde::Serialize;

/// Input that was refused. The message names the key, the value and what is allowed.
///
/// It serializes as a `code`, with the numbers that the message holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(transparent)]
#[error(transparent)]
pub struct Error(pub(crate) Box<Refusal>);

/// Why input was refused: a `code`, and the values that the message names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Queens(#[from] QueensError),
    #[error(transparent)]
    Problem(#[from] ProblemError),
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Trace(#[from] TraceError),
}

impl Error {
    /// The reason as data, if the error is about a text that could not be read.
    pub fn as_text(&self) -> Option<&TextError> {
        if let Refusal::Text(error) = &*self.0 { Some(error) } else { None }
    }
}

/// Lets `?` turn the error of any part of the crate into an [`Error`].
impl<T> From<T> for Error
where
    Refusal: From<T>,
{
    fn from(error: T) -> Self {
        Self(Box::new(error.into()))
    }
}
