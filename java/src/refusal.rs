//! Why a program is not run.

use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Refusal {
    /// javac refuses it too. The error is worded as javac words it.
    Unreadable { line: u32, error: String },
    /// It may be valid Java. `name` is the code that cannot be translated exactly.
    Unsupported { line: u32, name: String },
}

pub type Checked<T> = Result<T, Refusal>;

pub fn invalid<T>(line: u32, error: impl Into<String>) -> Checked<T> {
    Err(Refusal::Unreadable { line, error: error.into() })
}

pub fn unsupported<T>(line: u32, name: impl Into<String>) -> Checked<T> {
    Err(Refusal::Unsupported { line, name: name.into() })
}

/// Refuses the program as invalid unless `holds`.
pub fn require(holds: bool, line: u32, error: impl FnOnce() -> String) -> Checked<()> {
    if holds { Ok(()) } else { invalid(line, error()) }
}
