//! The one error type.

use crate::TextError;
use std::fmt;

/// Input that was refused. The message names the key, the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Message(String),
    Text(TextError),
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Kind::Message(message.into()))
    }

    /// The cause as data, if a text was refused.
    pub fn as_text(&self) -> Option<&TextError> {
        if let Kind::Text(error) = &self.0 { Some(error) } else { None }
    }
}

impl From<TextError> for Error {
    fn from(error: TextError) -> Self {
        Self(Kind::Text(error))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Kind::Message(message) => f.write_str(message),
            Kind::Text(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
