//! The vector kernel: the tree of [`super::scalar`], with one board in each SIMD lane.
//!
//! Backtracking spends its time on branches that the processor cannot predict. Here no branch
//! depends on a single board. Each depth keeps a stack of boards that have candidates left. One
//! step takes a block of them and lets each place its lowest candidate. It then packs the parents
//! that have more to try back on their stack, and the children that have any on the next.
//!
//! The deepest full block goes first, which bounds the stacks. When none is full, the shallowest
//! stack is drained, which fills those below it.

#![allow(unsafe_code, reason = "vectors are loaded and stored at any lane, without bounds checks")]

use super::{Census, Rows};
use crate::board::MAX_N;
use std::arch::wasm32::*;
use std::cell::RefCell;

/// The most boards that one step takes.
const BLOCK: usize = 256;

/// A stack is added to only while it holds less than a block, and by at most a block. The last
/// vector may reach past the top.
const CAPACITY: usize = 2 * BLOCK + 8;

/// A vector of boards: free columns, falling diagonals, rising diagonals and candidates.
type Boards = [v128; 4];

/// One array for each vector of [`Boards`]. Narrow lanes use the first half of each.
type Stack = [[u32; CAPACITY]; 4];

thread_local! {
    /// Kept between calls, so that a small tree costs no allocation. What they hold is never reused.
    static STACKS: RefCell<[Stack; MAX_N as usize + 1]> =
        const { RefCell::new([[[0; CAPACITY]; 4]; MAX_N as usize + 1]) };
}

/// As [`super::scalar::walk`].
pub(crate) fn walk<const PRUNE: bool>(rows: &Rows) -> Census {
    STACKS.with_borrow_mut(|stacks| match rows.n {
        ..=16 => Lanes::<8>::walk::<PRUNE>(rows, stacks),
        _ => Lanes::<4>::walk::<PRUNE>(rows, stacks),
    })
}

/// Eight lanes of 16 bits, or four of 32.
struct Lanes<const N: usize>;

/// Calls the instruction for eight lanes or the one for four.
macro_rules! by_width {
    ($eight:ident | $four:ident, $($argument:expr),*) => {
        if N == 8 { $eight($($argument),*) } else { $four($($argument),*) }
    };
}

impl<const N: usize> Lanes<N> {
    const BYTES: usize = 16 / N;

    fn walk<const PRUNE: bool>(rows: &Rows, stacks: &mut [Stack]) -> Census {
        let mut census = [0; MAX_N as usize + 1];
        census[0] = 1;
        let mut heights = [0; MAX_N as usize + 1];
        heights[0] = usize::from(rows.first() != 0);
        // SAFETY: a stack has room for a vector.
        unsafe { Self::store(&mut stacks[0], 0, [rows.cols, 0, 0, rows.first()].map(Self::splat)) };

        for shallowest in 0..rows.len {
            let mut depth = shallowest;
            while depth > shallowest || heights[depth] > 0 {
                let [stack, next, ..] = &mut stacks[depth..] else { unreachable!() };
                let [height, next_height, ..] = &mut heights[depth..] else { unreachable!() };
                census[depth + 1] += BLOCK.min(*height) as u64;
                Self::step::<PRUNE>(rows, depth, (stack, height), (next, next_height));

                depth += 1;
                while depth > shallowest && heights[depth] < BLOCK {
                    depth -= 1;
                }
            }
        }
        census
    }

    /// Places one queen on each board of the top block of `parents`.
    #[inline(never)]
    fn step<const PRUNE: bool>(
        rows: &Rows,
        depth: usize,
        (parents, parents_height): (&mut Stack, &mut usize),
        (children, children_height): (&mut Stack, &mut usize),
    ) {
        let [next, later @ ..] = rows.below(depth).map(|(down, mask)| (down, Self::splat(mask)));
        let (end, mut born) = (*parents_height, *children_height);
        assert!(end <= 2 * BLOCK && born <= BLOCK);
        let mut read = end.saturating_sub(BLOCK);
        let mut kept = read;

        // Spare lanes of the last vector get no candidates and no columns, so they leave nothing.
        // SAFETY: `end <= 2 * BLOCK`.
        unsafe { Self::store(parents, end, [Self::splat(0); 4]) };

        while read < end {
            // SAFETY: `read < end <= 2 * BLOCK`.
            let [free_cols, falling, rising, candidates] = unsafe { Self::load(parents, read) };
            read += N;
            let untried =
                v128_and(candidates, by_width!(i16x8_add | i32x4_add, candidates, Self::splat(!0)));
            let queen = v128_xor(candidates, untried);
            let parent = [free_cols, falling, rising, untried];
            // SAFETY: `kept` is at most the index that was just read.
            kept = unsafe { Self::push(parents, kept, parent, Self::is_zero(untried)) };

            let free_cols = v128_xor(free_cols, queen);
            let (falling, rising) = (v128_or(falling, queen), v128_or(rising, queen));
            let look = |(down, allowed): (u32, v128)| {
                let falling = by_width!(u16x8_shl | u32x4_shl, falling, down);
                let rising = by_width!(u16x8_shr | u32x4_shr, rising, down);
                let free = v128_andnot(v128_and(allowed, free_cols), v128_or(falling, rising));
                [free_cols, falling, rising, free]
            };
            let child = look(next);
            let mut fewest = child[3];
            if PRUNE {
                for row in later {
                    fewest = by_width!(u16x8_min | u32x4_min, fewest, look(row)[3]);
                }
            }
            // SAFETY: `born` began at most at `BLOCK`, and has grown by less than `BLOCK`.
            born = unsafe { Self::push(children, born, child, Self::is_zero(fewest)) };
        }
        (*parents_height, *children_height) = (kept, born);
    }

    fn splat(mask: u32) -> v128 {
        if N == 8 { u16x8_splat(mask as u16) } else { u32x4_splat(mask) }
    }

    /// One bit for each lane that is zero.
    fn is_zero(vector: v128) -> u8 {
        let zero = by_width!(i16x8_eq | i32x4_eq, vector, Self::splat(0));
        by_width!(i16x8_bitmask | i32x4_bitmask, zero)
    }

    /// For each set of dropped lanes, the byte order that moves the others to the front.
    const PACKINGS: &[[u8; 16]; 256] = &{
        let mut packings = [[0; 16]; 256];
        let mut dropped = 0;
        while dropped < 1 << N {
            let (mut from, mut to) = (0, 0);
            while from < 16 {
                if dropped >> (from / Self::BYTES) & 1 == 0 {
                    packings[dropped][to] = from as u8;
                    to += 1;
                }
                from += 1;
            }
            dropped += 1;
        }
        packings
    };

    /// Writes the boards that are not `dropped` from `index` up, and returns the index after them.
    ///
    /// # Safety
    /// `index` is at most `2 * BLOCK`.
    unsafe fn push(stack: &mut Stack, index: usize, boards: Boards, dropped: u8) -> usize {
        // SAFETY: a packing is 16 bytes, and the caller vouches for `index`.
        unsafe {
            let packing = v128_load(Self::PACKINGS[usize::from(dropped)].as_ptr().cast());
            Self::store(stack, index, boards.map(|vector| u8x16_swizzle(vector, packing)));
        }
        index + N - dropped.count_ones() as usize
    }

    /// # Safety
    /// `index` is at most `2 * BLOCK`, so that a vector fits. No alignment is needed.
    unsafe fn load(stack: &Stack, index: usize) -> Boards {
        // SAFETY: see above.
        stack
            .each_ref()
            .map(|array| unsafe { v128_load(array.as_ptr().byte_add(index * Self::BYTES).cast()) })
    }

    /// # Safety
    /// As for [`Self::load`].
    unsafe fn store(stack: &mut Stack, index: usize, boards: Boards) {
        for (array, vector) in stack.iter_mut().zip(boards) {
            // SAFETY: see above.
            unsafe { v128_store(array.as_mut_ptr().byte_add(index * Self::BYTES).cast(), vector) };
        }
    }
}
