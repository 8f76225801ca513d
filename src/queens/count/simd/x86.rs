//! The instructions of x86-64.

use std::arch::x86_64::*;

pub type Vector = __m128i;

/// The kernel's `step` is compiled for these same features.
pub fn is_available() -> bool {
    is_x86_feature_detected!("sse4.1") && is_x86_feature_detected!("popcnt")
}

/// Puts `mask` in every lane.
#[inline(always)]
pub unsafe fn splat<const N: usize>(mask: u32) -> Vector {
    unsafe { if N == 8 { _mm_set1_epi16(mask as i16) } else { _mm_set1_epi32(mask as i32) } }
}

#[inline(always)]
pub unsafe fn and(a: Vector, b: Vector) -> Vector {
    unsafe { _mm_and_si128(a, b) }
}

/// The bits of `a` that `b` lacks.
#[inline(always)]
pub unsafe fn and_not(a: Vector, b: Vector) -> Vector {
    unsafe { _mm_andnot_si128(b, a) }
}

#[inline(always)]
pub unsafe fn or(a: Vector, b: Vector) -> Vector {
    unsafe { _mm_or_si128(a, b) }
}

#[inline(always)]
pub unsafe fn xor(a: Vector, b: Vector) -> Vector {
    unsafe { _mm_xor_si128(a, b) }
}

#[inline(always)]
pub unsafe fn add<const N: usize>(a: Vector, b: Vector) -> Vector {
    unsafe { by_width!(_mm_add_epi16 | _mm_add_epi32, a, b) }
}

#[inline(always)]
pub unsafe fn multiply<const N: usize>(a: Vector, b: Vector) -> Vector {
    unsafe { by_width!(_mm_mullo_epi16 | _mm_mullo_epi32, a, b) }
}

#[inline(always)]
pub unsafe fn min<const N: usize>(a: Vector, b: Vector) -> Vector {
    unsafe { by_width!(_mm_min_epu16 | _mm_min_epu32, a, b) }
}

#[inline(always)]
pub unsafe fn shift_right<const N: usize>(a: Vector, by: u32) -> Vector {
    unsafe { by_width!(_mm_srl_epi16 | _mm_srl_epi32, a, _mm_cvtsi32_si128(by as i32)) }
}

/// One bit for each pair of bytes that belongs to a lane that is zero.
#[inline(always)]
pub unsafe fn zero_lanes<const N: usize>(a: Vector) -> u8 {
    unsafe {
        let zero = _mm_setzero_si128();
        let is_zero = by_width!(_mm_cmpeq_epi16 | _mm_cmpeq_epi32, a, zero);
        _mm_movemask_epi8(_mm_packs_epi16(is_zero, zero)) as u8
    }
}

/// The bytes of `a` at the places that `order` lists.
#[inline(always)]
pub unsafe fn pick_bytes(a: Vector, order: Vector) -> Vector {
    unsafe { _mm_shuffle_epi8(a, order) }
}
