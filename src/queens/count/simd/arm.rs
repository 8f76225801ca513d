//! The instructions of 64-bit Arm.

use std::arch::aarch64::*;

pub type Vector = uint16x8_t;

/// Calls the instruction for eight lanes or the one for four, whose vectors have another type.
macro_rules! in_lanes {
    ($eight:ident | $four:ident, $($vector:expr),*) => {
        match N {
            8 => $eight($($vector),*),
            _ => vreinterpretq_u16_u32($four($(vreinterpretq_u32_u16($vector)),*)),
        }
    };
}

/// The kernel's table of byte orders is written for lanes that start with their lowest byte.
pub fn is_available() -> bool {
    cfg!(all(target_feature = "neon", target_endian = "little"))
}

/// Puts `mask` in every lane.
#[inline(always)]
pub unsafe fn splat<const N: usize>(mask: u32) -> Vector {
    unsafe {
        if N == 8 { vdupq_n_u16(mask as u16) } else { vreinterpretq_u16_u32(vdupq_n_u32(mask)) }
    }
}

#[inline(always)]
pub unsafe fn and(a: Vector, b: Vector) -> Vector {
    unsafe { vandq_u16(a, b) }
}

/// The bits of `a` that `b` lacks.
#[inline(always)]
pub unsafe fn and_not(a: Vector, b: Vector) -> Vector {
    unsafe { vbicq_u16(a, b) }
}

#[inline(always)]
pub unsafe fn or(a: Vector, b: Vector) -> Vector {
    unsafe { vorrq_u16(a, b) }
}

#[inline(always)]
pub unsafe fn xor(a: Vector, b: Vector) -> Vector {
    unsafe { veorq_u16(a, b) }
}

#[inline(always)]
pub unsafe fn add<const N: usize>(a: Vector, b: Vector) -> Vector {
    unsafe { in_lanes!(vaddq_u16 | vaddq_u32, a, b) }
}

#[inline(always)]
pub unsafe fn multiply<const N: usize>(a: Vector, b: Vector) -> Vector {
    unsafe { in_lanes!(vmulq_u16 | vmulq_u32, a, b) }
}

#[inline(always)]
pub unsafe fn min<const N: usize>(a: Vector, b: Vector) -> Vector {
    unsafe { in_lanes!(vminq_u16 | vminq_u32, a, b) }
}

#[inline(always)]
pub unsafe fn shift_right<const N: usize>(a: Vector, by: u32) -> Vector {
    unsafe {
        // Arm shifts to the right by shifting to the left by a negative number.
        match N {
            8 => vshlq_u16(a, vdupq_n_s16(-(by as i16))),
            _ => vreinterpretq_u16_u32(vshlq_u32(
                vreinterpretq_u32_u16(a),
                vdupq_n_s32(-(by as i32)),
            )),
        }
    }
}

/// One bit for each pair of bytes that belongs to a lane that is zero.
#[inline(always)]
pub unsafe fn zero_lanes<const N: usize>(a: Vector) -> u8 {
    unsafe {
        let bits = vld1q_u16([1, 2, 4, 8, 16, 32, 64, 128].as_ptr());
        vaddvq_u16(vandq_u16(in_lanes!(vceqzq_u16 | vceqzq_u32, a), bits)) as u8
    }
}

/// The bytes of `a` at the places that `order` lists.
#[inline(always)]
pub unsafe fn pick_bytes(a: Vector, order: Vector) -> Vector {
    unsafe {
        vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(a), vreinterpretq_u8_u16(order)))
    }
}
