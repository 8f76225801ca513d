//! The few SIMD instructions that the vector kernel needs, under one set of names for every kind of
//! processor that has them.
//!
//! A [`Vector`] has 16 bytes, in `N` lanes: eight of 16 bits, or four of 32. The crates for
//! portable SIMD that build with Rust 1.88 cannot pick bytes by a table on a processor that is only
//! known at run time, and the kernel does that for every vector.
//!
//! # Safety
//! The instructions may be called only if [`is_available`] returns true.

#![allow(unsafe_code, reason = "Rust cannot see that the processor has the instructions")]

/// Calls the instruction for eight lanes or the one for four.
#[cfg(not(target_arch = "aarch64"))]
macro_rules! by_width {
    ($eight:ident | $four:ident, $($argument:expr),*) => {
        if N == 8 { $eight($($argument),*) } else { $four($($argument),*) }
    };
}

#[cfg_attr(target_arch = "aarch64", path = "arm.rs")]
#[cfg_attr(target_feature = "simd128", path = "wasm.rs")]
#[cfg_attr(target_arch = "x86_64", path = "x86.rs")]
mod instructions;

pub(super) use instructions::*;
