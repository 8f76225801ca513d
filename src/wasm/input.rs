//! Reads JavaScript values strictly. The generated bindings would truncate 4.5, wrap 260 and
//! ignore a misspelt key.

use super::JsResult;
use crate::setup::{bad_n, off_board};
use crate::{By, Error, MAX_N, Method, Mistake, Options, Setup, Square, Stop};
use js_sys::{Array, JSON, Object, Reflect, TypeError};
use wasm_bindgen::prelude::*;

/// The largest whole number that JavaScript holds exactly.
pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn js_string(value: &JsValue) -> Result<String, JsValue>;
}

/// A value as a programmer would type it, cut short enough for a message.
pub fn show(value: &JsValue) -> String {
    let json =
        (value.is_string() || value.is_object()).then(|| JSON::stringify(value).ok()?.as_string());
    let text =
        json.flatten().or_else(|| js_string(value).ok()).unwrap_or_else(|| "an object".into());
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None if value.is_bigint() => format!("{text}n"),
        None => text,
    }
}

pub fn type_error(message: &str) -> JsValue {
    TypeError::new(message).into()
}

/// `value`, if it is a whole number from 0 to `most`.
fn whole_up_to(value: &JsValue, most: u64) -> Option<u64> {
    let number = value.as_f64()?;
    (number >= 0.0 && number <= most as f64 && number.fract() == 0.0).then_some(number as u64)
}

pub fn whole(key: &str, value: &JsValue, most: u64) -> JsResult<u64> {
    whole_up_to(value, most).ok_or_else(|| {
        Error::new(format!("{key} must be a whole number from 0 to {most}, not {}", show(value)))
            .into()
    })
}

pub fn size(value: &JsValue) -> JsResult<u8> {
    match whole_up_to(value, MAX_N.into()) {
        Some(n @ 1..) => Ok(n as u8),
        _ if value.as_f64().is_some() => Err(bad_n(show(value)).into()),
        _ => Err(type_error(&bad_n(show(value)).to_string())),
    }
}

/// An object of options, all of whose keys are known.
pub struct Fields<'a>(&'a JsValue);

impl<'a> Fields<'a> {
    pub fn new(what: &str, value: &'a JsValue, known: &[&str]) -> JsResult<Self> {
        let known_keys = known.join(", ");
        if !value.is_object() || Array::is_array(value) {
            let found = show(value);
            return Err(type_error(&format!(
                "{what} must be an object (keys: {known_keys}), not {found}"
            )));
        }
        for key in Object::keys(value.unchecked_ref::<Object>()) {
            if !known.iter().any(|&name| key == name) {
                let (key, value) = (show(&key), show(&Reflect::get(value, &key)?));
                return Err(type_error(&format!(
                    "{what} has the unknown key {key} (set to {value}); its keys are {known_keys}"
                )));
            }
        }
        Ok(Self(value))
    }

    /// `None` for a key that is missing or `undefined`.
    pub fn get(&self, key: &str) -> JsResult<Option<JsValue>> {
        Ok(Some(Reflect::get(self.0, &key.into())?).filter(|value| !value.is_undefined()))
    }

    pub fn choice<T: Copy>(&self, key: &str, choices: &[(T, &str)]) -> JsResult<Option<T>> {
        let Some(value) = self.get(key)? else { return Ok(None) };
        if let Some(&(choice, _)) = choices.iter().find(|&&(_, name)| value == name) {
            return Ok(Some(choice));
        }
        let names: Vec<_> = choices.iter().map(|&(_, name)| name).collect();
        let names = names.join("\", \"");
        Err(Error::new(format!("{key} must be one of \"{names}\", not {}", show(&value))).into())
    }

    fn squares(&self, key: &str, n: u8) -> JsResult<Vec<Square>> {
        self.get(key)?.map_or(Ok(Vec::new()), |list| squares(key, &list, n))
    }
}

pub fn squares(key: &str, list: &JsValue, n: u8) -> JsResult<Vec<Square>> {
    let wrong_shape = |found| {
        type_error(&format!("{key} must be a list of [row, col] squares; found {}", show(found)))
    };
    let mut squares = Vec::new();
    for item in list.dyn_ref::<Array>().ok_or_else(|| wrong_shape(list))?.iter() {
        let Some(pair) = item.dyn_ref::<Array>().filter(|pair| pair.length() == 2) else {
            return Err(type_error(&format!(
                "{key} must hold [row, col] squares, not {}",
                show(&item)
            )));
        };
        let [row, col] = [pair.get(0), pair.get(1)];
        match [&row, &col].map(|value| whole_up_to(value, u64::from(n) - 1)) {
            [Some(row), Some(col)] => squares.push(Square::new(row as u8, col as u8)),
            _ => return Err(off_board(key, format!("[{}, {}]", show(&row), show(&col)), n).into()),
        }
    }
    Ok(squares)
}

pub fn setup(value: &JsValue) -> JsResult<Setup> {
    let keys = ["n", "method", "stop", "by", "blocked", "given", "mistake"];
    let fields = Fields::new("setup", value, &keys)?;
    let n = size(&fields.get("n")?.unwrap_or_default())?;
    let defaults = Options::new(n);
    let options = Options {
        n,
        method: fields.choice("method", Method::ALL)?.unwrap_or(defaults.method),
        stop: fields.choice("stop", Stop::ALL)?.unwrap_or(defaults.stop),
        by: fields.choice("by", By::ALL)?.unwrap_or(defaults.by),
        blocked: fields.squares("blocked", n)?,
        given: fields.squares("given", n)?,
        mistake: fields.choice("mistake", Mistake::ALL)?,
    };
    Ok(options.validate()?)
}
