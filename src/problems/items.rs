//! The list of whole numbers that subset sum and permutations take, and its limits.

use crate::Error;
use crate::input::{self, Fields, InputError, Value};
use serde::Serialize;

/// The largest item. Sums then fit an `int` in the displayed programs.
pub const MAX_ITEM: i32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum ItemsError {
    #[error("items must hold from 1 to {most} numbers, not {count}")]
    BadItemCount { count: usize, most: u8 },
    #[error("items must hold whole numbers from {least} to {most}, not {value}")]
    BadItem { value: String, least: i32, most: i32 },
}

/// The limits of one problem on its list: the most items, and the smallest item.
#[derive(Clone, Copy)]
pub(super) struct ItemLimits {
    pub(super) longest: u8,
    pub(super) least: i32,
}

impl ItemLimits {
    pub(super) fn check(self, items: &[i32]) -> Result<(), Error> {
        self.check_count(items.len())?;
        let bad = items.iter().find(|item| !(self.least..=MAX_ITEM).contains(item));
        bad.map_or(Ok(()), |item| Err(self.bad_item(item.to_string())))
    }

    /// Reads the setup's `items`, without checking their range. A list that is too long is refused
    /// before any item is read.
    pub(super) fn read<V: Value>(self, fields: &Fields<V>) -> Result<Vec<i32>, V::Error> {
        let list = fields.required("items")?;
        let not_list = || InputError::NotNumbers { key: "items".into(), value: list.show() };
        let count = list.length()?.ok_or_else(|| Error::from(not_list()))?;
        self.check_count(count as usize)?;
        let read = |item| input::integer("each of items", &item, |value| self.bad_item(value));
        (0..count).map(|index| Ok(read(list.item(index)?)?)).collect()
    }

    fn check_count(self, count: usize) -> Result<(), Error> {
        let fits = (1..=self.longest.into()).contains(&count);
        fits.then_some(())
            .ok_or_else(|| ItemsError::BadItemCount { count, most: self.longest }.into())
    }

    fn bad_item(self, value: String) -> Error {
        ItemsError::BadItem { value, least: self.least, most: MAX_ITEM }.into()
    }
}
