//! Reads a caller's untyped values strictly: 4.5 is not truncated, 260 does not wrap, and a
//! misspelt key is not ignored.

use crate::Error;
use serde::Serialize;
use std::fmt;

/// A value as a dynamic language holds it. Looking inside may run the caller's code, and so fail.
pub trait Value: Sized {
    /// A refusal, or whatever the caller's code threw.
    type Error: From<Error>;

    fn is_undefined(&self) -> bool;
    fn is_text(&self, text: &str) -> bool;
    fn number(&self) -> Option<f64>;
    /// As a programmer would type it, cut short enough for a message.
    fn show(&self) -> String;
    /// Whether it has keys, and is no list.
    fn is_record(&self) -> Result<bool, Self::Error>;
    fn keys(&self) -> Result<Vec<Self>, Self::Error>;
    fn get(&self, key: &Self) -> Result<Self, Self::Error>;
    fn text(text: &str) -> Self;
    /// `None` unless it is a list.
    fn length(&self) -> Result<Option<u32>, Self::Error>;
    fn item(&self, index: u32) -> Result<Self, Self::Error>;

    /// A whole number from 0 to `most`. Anything else is refused as the value of `key`.
    fn whole(&self, key: &str, most: u64) -> Result<u64, Error> {
        match whole_up_to(self, most) {
            Some(number) => Ok(number),
            None => refuse(InputError::BadNumber { key: key.into(), value: self.show(), most }),
        }
    }
}

/// What a list of pairs holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Pairs {
    Squares,
    Edges,
    Choices,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum InputError {
    NotObject { what: String, keys: Vec<String>, value: String },
    UnknownKey { what: String, key: String, value: String, keys: Vec<String> },
    NotList { key: String, of: Pairs, value: String },
    NotPair { key: String, of: Pairs, value: String },
    NotNumbers { key: String, value: String },
    NotWhole { key: String, value: String },
    NotString { key: String, value: String },
    NotSwitch { key: String, value: String },
    NotNumber { key: String, value: String, most: u8 },
    BadNumber { key: String, value: String, most: u64 },
    BadName { key: String, value: String, names: Vec<String> },
    BadStep { value: String },
    BadMilliseconds { value: String },
}

impl InputError {
    /// Whether the value is of the wrong kind, and not just out of range.
    pub fn is_wrong_type(&self) -> bool {
        matches!(
            self,
            Self::NotObject { .. }
                | Self::UnknownKey { .. }
                | Self::NotList { .. }
                | Self::NotPair { .. }
                | Self::NotNumbers { .. }
                | Self::NotWhole { .. }
                | Self::NotString { .. }
                | Self::NotSwitch { .. }
                | Self::NotNumber { .. }
        )
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Squares => "[row, col] squares",
            Self::Edges => "[vertex, vertex] pairs",
            Self::Choices => "[level, choice] pairs",
        })
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotObject { what, keys, value } => {
                write!(f, "{what} must be an object (keys: {}), not {value}", keys.join(", "))
            }
            Self::UnknownKey { what, key, value, keys } => write!(
                f,
                "{what} has the unknown key {key} (set to {value}); its keys are {}",
                keys.join(", ")
            ),
            Self::NotList { key, of, value } => {
                write!(f, "{key} must be a list of {of}; found {value}")
            }
            Self::NotPair { key, of, value } => write!(f, "{key} must hold {of}, not {value}"),
            Self::NotNumbers { key, value } => {
                write!(f, "{key} must be a list of whole numbers; found {value}")
            }
            Self::NotWhole { key, value } => write!(f, "{key} must be a whole number, not {value}"),
            Self::NotString { key, value } => write!(f, "{key} must be a string, not {value}"),
            Self::NotSwitch { key, value } => write!(f, "{key} must be true or false, not {value}"),
            Self::NotNumber { key, value, most } => {
                write!(f, "{key} must be a whole number from 1 to {most}, not {value}")
            }
            Self::BadNumber { key, value, most } => {
                write!(f, "{key} must be a whole number from 0 to {most}, not {value}")
            }
            Self::BadName { key, value, names } => {
                write!(f, "{key} must be one of \"{}\", not {value}", names.join("\", \""))
            }
            Self::BadStep { value } => {
                write!(f, "step must be a whole number from 0 to the last step, not {value}")
            }
            Self::BadMilliseconds { value } => {
                write!(f, "milliseconds must be 0 or more, not {value}")
            }
        }
    }
}

fn refuse<T, E: From<Error>>(error: InputError) -> Result<T, E> {
    Err(Error::from(error).into())
}

/// `value`, if it is a whole number from 0 to `most`.
pub fn whole_up_to(value: &impl Value, most: u64) -> Option<u64> {
    let number = value.number()?;
    (number >= 0.0 && number <= most as f64 && number.fract() == 0.0).then_some(number as u64)
}

/// `value`, if it is a whole number from 0 to below `count`, which is at least 1.
pub fn below(value: &impl Value, count: u8) -> Option<u8> {
    whole_up_to(value, u64::from(count) - 1).map(|number| number as u8)
}

/// A whole number from 1 to `most`. Any other number is refused by `out_of_range`.
pub fn size(
    key: &str,
    value: &impl Value,
    most: u8,
    out_of_range: impl FnOnce(String) -> Error,
) -> Result<u8, Error> {
    match whole_up_to(value, most.into()) {
        Some(size @ 1..) => Ok(size as u8),
        _ if value.number().is_some() => Err(out_of_range(value.show())),
        _ => refuse(InputError::NotNumber { key: key.into(), value: value.show(), most }),
    }
}

/// A whole number. A fraction, or a number that is far too large, is refused by `out_of_range`.
pub fn integer(
    key: &str,
    value: &impl Value,
    out_of_range: impl FnOnce(String) -> Error,
) -> Result<i32, Error> {
    match value.number() {
        Some(number) if f64::from(number as i32) == number => Ok(number as i32),
        Some(_) => Err(out_of_range(value.show())),
        None => refuse(InputError::NotWhole { key: key.into(), value: value.show() }),
    }
}

/// The one of `choices` that `value` names.
pub fn choice<T: Copy>(key: &str, value: &impl Value, choices: &[(T, &str)]) -> Result<T, Error> {
    if let Some(&(choice, _)) = choices.iter().find(|(_, name)| value.is_text(name)) {
        return Ok(choice);
    }
    let names = choices.iter().map(|&(_, name)| name.into()).collect();
    refuse(InputError::BadName { key: key.into(), value: value.show(), names })
}

pub fn pair<V: Value>(key: &str, value: &V, of: Pairs) -> Result<[V; 2], V::Error> {
    if value.length()? != Some(2) {
        return refuse(InputError::NotPair { key: key.into(), of, value: value.show() });
    }
    Ok([value.item(0)?, value.item(1)?])
}

/// A list of pairs, each converted by `read`.
pub fn pairs<V: Value, T>(
    key: &str,
    list: &V,
    of: Pairs,
    read: impl Fn([V; 2]) -> Result<T, Error>,
) -> Result<Vec<T>, V::Error> {
    let Some(length) = list.length()? else {
        return refuse(InputError::NotList { key: key.into(), of, value: list.show() });
    };
    (0..length).map(|index| Ok(read(pair(key, &list.item(index)?, of)?)?)).collect()
}

/// An object of options, all of whose keys are known.
pub struct Fields<'a, V>(&'a V);

impl<'a, V: Value> Fields<'a, V> {
    pub fn new(what: &str, value: &'a V, known: &[&str]) -> Result<Self, V::Error> {
        Self::checked(what, value, known, &[])
    }

    /// A setup may also have `problem`, which has been read already.
    pub fn of_setup(value: &'a V, known: &[&str]) -> Result<Self, V::Error> {
        Self::checked("setup", value, known, &["problem"])
    }

    fn checked(what: &str, value: &'a V, known: &[&str], also: &[&str]) -> Result<Self, V::Error> {
        let keys = || known.iter().map(|&key| key.into()).collect();
        if !value.is_record()? {
            let value = value.show();
            return refuse(InputError::NotObject { what: what.into(), keys: keys(), value });
        }
        for key in value.keys()? {
            if !known.iter().chain(also).any(|name| key.is_text(name)) {
                let (key, value) = (key.show(), value.get(&key)?.show());
                let (what, keys) = (what.into(), keys());
                return refuse(InputError::UnknownKey { what, key, value, keys });
            }
        }
        Ok(Self(value))
    }

    /// A missing key gives an undefined value, which every reader refuses by name.
    pub fn required(&self, key: &str) -> Result<V, V::Error> {
        self.0.get(&V::text(key))
    }

    /// `None` for a key that is missing or undefined.
    pub fn get(&self, key: &str) -> Result<Option<V>, V::Error> {
        Ok(Some(self.required(key)?).filter(|value| !value.is_undefined()))
    }

    pub fn choice<T: Copy>(&self, key: &str, choices: &[(T, &str)]) -> Result<Option<T>, V::Error> {
        Ok(self.get(key)?.map(|value| choice(key, &value, choices)).transpose()?)
    }
}
