//! The displayed program rechecks the whole board after setting a queen down. The older queens
//! were at peace a moment ago, so only the new one can fail, and the verdict is that of `slope`.

pub(super) use super::slope::Slope as Scan;
