//! The setup on screen, and other setups that a text may be offered.

use crate::search::Order;
use crate::{By, Error, Method, Numbering, Options, Setup, Square, Star, Stop};
use serde::Serialize;

/// Changes to the setup on screen: those that the user has chosen for one text, or those that the
/// page offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct SetupChanges {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_family = "wasm", tsify(type = "0 | 1"))]
    pub base: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chess: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<By>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Stop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<Order>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub star: Option<Star>,
    /// Whether to remove the given queens and blocked squares. The page can offer this, but the
    /// user cannot choose it for one text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub empty: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    pub setup: Setup,
    pub base: u8,
    pub chess: bool,
    pub order: Order,
    /// What the user has chosen for this text. No offer changes any of it.
    pub chosen: SetupChanges,
}

impl Screen {
    /// The setup and notation of the page's header, overridden by what the user has chosen for this
    /// text.
    pub fn new(header: Setup, base: u8, chess: bool, chosen: SetupChanges) -> Result<Self, Error> {
        // The header's method may not allow another size or direction.
        let is_changed =
            chosen.n.is_some_and(|n| n != header.n) || chosen.by.is_some_and(|by| by != header.by);
        let header = if is_changed {
            Options { method: Method::Arrays, mistake: None, ..Options::clone(&header) }
                .validate()?
        } else {
            header
        };
        Self { setup: header, base, chess, order: Order::Forward, chosen }.with(chosen)
    }

    /// Applies `changes`. A new size drops the given queens and blocked squares, which belong to a
    /// board of one size.
    pub(super) fn with(&self, changes: SetupChanges) -> Result<Self, Error> {
        let (own, n) = (&self.setup, changes.n.unwrap_or(self.setup.n));
        let board = if n == own.n { Options::clone(own) } else { Options::new(n) };
        let (by, stop) = (changes.by.unwrap_or(own.by), changes.stop.unwrap_or(own.stop));
        Ok(Self {
            setup: Options { method: own.method, by, stop, mistake: None, ..board }.validate()?,
            base: changes.base.unwrap_or(self.base),
            chess: changes.chess.unwrap_or(self.chess),
            order: changes.order.unwrap_or(self.order),
            chosen: self.chosen,
        })
    }

    pub(super) fn is_given_only(&self, queen: Square) -> bool {
        self.setup.given == [queen] && self.setup.blocked.is_empty()
    }

    pub(super) fn numbering(&self) -> Numbering {
        Numbering::of(self.base, self.chess)
    }

    /// The parts of `wanted` that differ from the screen. Returns `None` if none differs, or if one
    /// would change what the user has chosen.
    pub(super) fn offer(&self, wanted: SetupChanges) -> Option<SetupChanges> {
        let (own, chosen) = (&self.setup, self.chosen);
        let offer = SetupChanges {
            n: wanted.n.filter(|&n| n != own.n),
            base: wanted.base.filter(|&base| base != self.base),
            chess: wanted.chess.filter(|&chess| chess != self.chess),
            by: wanted.by.filter(|&by| by != own.by),
            stop: wanted.stop.filter(|&stop| stop != own.stop),
            order: wanted.order.filter(|&order| order != self.order),
            star: None,
            empty: wanted.empty.filter(|_| !own.is_plain()),
        };
        let is_settled = offer.n.and(chosen.n).is_some()
            || offer.base.and(chosen.base).is_some()
            || offer.chess.and(chosen.chess).is_some()
            || offer.by.and(chosen.by).is_some()
            || offer.stop.and(chosen.stop).is_some()
            || offer.order.and(chosen.order).is_some();
        Some(offer).filter(|_| !is_settled && offer != SetupChanges::default())
    }
}
