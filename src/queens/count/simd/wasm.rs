//! The instructions of WebAssembly.

use std::arch::wasm32::*;

pub type Vector = v128;

/// A module that is compiled with SIMD does not even load where the instructions are missing.
pub fn is_available() -> bool {
    true
}

/// Puts `mask` in every lane.
#[inline(always)]
pub unsafe fn splat<const N: usize>(mask: u32) -> Vector {
    if N == 8 { u16x8_splat(mask as u16) } else { u32x4_splat(mask) }
}

#[inline(always)]
pub unsafe fn and(a: Vector, b: Vector) -> Vector {
    v128_and(a, b)
}

/// The bits of `a` that `b` lacks.
#[inline(always)]
pub unsafe fn and_not(a: Vector, b: Vector) -> Vector {
    v128_andnot(a, b)
}

#[inline(always)]
pub unsafe fn or(a: Vector, b: Vector) -> Vector {
    v128_or(a, b)
}

#[inline(always)]
pub unsafe fn xor(a: Vector, b: Vector) -> Vector {
    v128_xor(a, b)
}

#[inline(always)]
pub unsafe fn add<const N: usize>(a: Vector, b: Vector) -> Vector {
    by_width!(u16x8_add | u32x4_add, a, b)
}

#[inline(always)]
pub unsafe fn multiply<const N: usize>(a: Vector, b: Vector) -> Vector {
    by_width!(u16x8_mul | u32x4_mul, a, b)
}

#[inline(always)]
pub unsafe fn min<const N: usize>(a: Vector, b: Vector) -> Vector {
    by_width!(u16x8_min | u32x4_min, a, b)
}

#[inline(always)]
pub unsafe fn shift_right<const N: usize>(a: Vector, by: u32) -> Vector {
    by_width!(u16x8_shr | u32x4_shr, a, by)
}

/// One bit for each pair of bytes that belongs to a lane that is zero.
#[inline(always)]
pub unsafe fn zero_lanes<const N: usize>(a: Vector) -> u8 {
    u16x8_bitmask(by_width!(u16x8_eq | u32x4_eq, a, u32x4_splat(0)))
}

/// The bytes of `a` at the places that `order` lists.
#[inline(always)]
pub unsafe fn pick_bytes(a: Vector, order: Vector) -> Vector {
    u8x16_swizzle(a, order)
}
