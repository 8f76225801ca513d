//! How candidates are chosen and tested: one file a method.
//!
//! The search asks a [`Strategy`] three questions: does this call give up at once, which square
//! comes next, and is that square safe? Each method overrides the answers in which it differs.

mod arrays;
mod bitmask;
mod brute;
mod forward;
mod mistake;
mod mrv;
mod permutation;
mod slope;
mod strategy;

pub(crate) use strategy::Strategy;

use crate::queens::settings::Method;
use crate::queens::setup::Setup;

pub(crate) fn strategy(setup: &Setup) -> Box<dyn Strategy> {
    if let Some(mistake) = setup.mistake {
        return mistake::strategy(mistake);
    }
    match setup.method {
        Method::Arrays => Box::new(arrays::Arrays),
        // These four read the board in different ways, which `cost.rs` counts. They all reject a
        // square exactly if a queen attacks it, so one test gives the events of all four.
        Method::Slope | Method::Scan | Method::RowScan | Method::Rays => Box::new(slope::Slope),
        Method::Permutation => Box::new(permutation::Permutation),
        Method::Bitmask => Box::new(bitmask::Bitmask),
        Method::Forward => Box::new(forward::Forward),
        Method::Mrv => Box::new(mrv::Mrv),
        Method::Brute => Box::new(brute::Brute),
    }
}
