//! Permutations, LeetCode 46 and 47: a level is a position, and a choice is the index of its item.

use super::items::{ItemLimits, MAX_ITEM};
use super::{FromSetup, Rules};
use crate::Error;
use crate::input::{Fields, Value};
use serde::Serialize;

/// The most items, as in LeetCode 47. All their orders can still be listed.
pub const MAX_ITEMS: u8 = 8;

const LIMITS: ItemLimits = ItemLimits { longest: MAX_ITEMS, least: -MAX_ITEM };

/// Items, to be put in every different order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Permutations {
    /// From 1 to 8 whole numbers, each from -1,000,000 to 1,000,000. They may repeat.
    #[cfg_attr(target_family = "wasm", tsify(type = "readonly number[]"))]
    items: Vec<i32>,
}

/// Why a position cannot have an item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PermutationsRejection {
    /// An earlier position has it.
    Used {
        /// That position.
        position: u8,
    },
    /// An equal item before it is not in use, and gives the same orders.
    Repeat {
        /// The index of the first such item.
        equal: u8,
    },
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct PermutationsFacts {
    /// For each item: why the top call's position cannot have it.
    pub barred: Vec<Option<PermutationsRejection>>,
}

impl Permutations {
    /// Items may repeat, and need not be sorted. Each order is found once.
    pub fn new(items: &[i32]) -> Result<Self, Error> {
        LIMITS.check(items)?;
        Ok(Self { items: items.into() })
    }
}

impl FromSetup for Permutations {
    const KEYS: &[&str] = &["items"];

    fn read<V: Value>(fields: &Fields<V>) -> Result<Self, V::Error> {
        Ok(Self::new(&LIMITS.read(fields)?)?)
    }
}

impl Rules for Permutations {
    type Value = i32;
    type Rejection = PermutationsRejection;
    type Facts = PermutationsFacts;

    fn levels(&self) -> u8 {
        self.items.len() as u8
    }

    fn choices(&self) -> Vec<u8> {
        (0..self.levels()).collect()
    }

    fn rejection(&self, chosen: &[u8], index: u8) -> Option<PermutationsRejection> {
        if let Some(position) = chosen.iter().position(|&used| used == index) {
            return Some(PermutationsRejection::Used { position: position as u8 });
        }
        let item = |index: u8| self.items[usize::from(index)];
        let equal =
            (0..index).find(|&other| item(other) == item(index) && !chosen.contains(&other))?;
        Some(PermutationsRejection::Repeat { equal })
    }

    fn values(&self, chosen: &[u8]) -> Vec<i32> {
        chosen.iter().map(|&index| self.items[usize::from(index)]).collect()
    }

    fn facts(&self, chosen: &[u8]) -> PermutationsFacts {
        let barred = (0..self.levels()).map(|index| self.rejection(chosen, index));
        PermutationsFacts { barred: barred.collect() }
    }

    /// The rest of the search depends on which items are in use, and not on their order.
    fn write_key(&self, chosen: &[u8], key: &mut Vec<u8>) {
        key.push(chosen.iter().fold(0, |used, index| used | 1 << index));
    }
}
