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

use super::rows::{Below, NodesByDepth, Rows};
use super::simd::{self, Vector, and, and_not, or, xor};
use crate::queens::board::MAX_N;
use std::cell::RefCell;
use std::hint::black_box;

/// The most boards that one step takes.
const BLOCK: usize = 256;

/// The size of a vector in bytes.
const VECTOR: usize = size_of::<Vector>();

/// The bytes of each array of a stack. A stack is added to only while it holds less than a block,
/// and by at most a block. The last vector may reach past the top.
const CAPACITY: usize = 2 * BLOCK * size_of::<u32>() + VECTOR;

/// A vector of boards: free columns, falling diagonals, rising diagonals and candidates.
type Boards = [Vector; 4];

/// The boards that wait at one depth.
#[derive(Clone)]
struct Stack {
    /// One array for each of the four vectors of [`Boards`].
    arrays: [[u8; CAPACITY]; 4],
    height: usize,
}

thread_local! {
    /// The stacks are kept between calls, so that a small tree costs no allocation. A walk leaves
    /// them all empty. They are on the heap, so that a thread that never counts needs no room.
    static STACKS: RefCell<Vec<Stack>> =
        RefCell::new(vec![Stack { arrays: [[0; CAPACITY]; 4], height: 0 }; MAX_N as usize + 1]);
}

/// Counts the placements at each depth, with the same result as [`super::scalar::walk`]. Returns
/// `None` if the processor lacks the instructions.
pub(super) fn walk<const PRUNE: bool>(rows: &Rows) -> Option<NodesByDepth> {
    // SAFETY: the kernel runs only if the instructions are available.
    simd::is_available().then(|| {
        STACKS.with_borrow_mut(|stacks| match rows.is_narrow() {
            true => unsafe { Lanes::<8>::walk::<PRUNE>(rows, stacks) },
            false => unsafe { Lanes::<4>::walk::<PRUNE>(rows, stacks) },
        })
    })
}

/// The kernel for `N` lanes: eight lanes of 16 bits, or four of 32.
///
/// # Safety
/// Its functions may be called only if [`simd::is_available`] returns true.
struct Lanes<const N: usize>;

impl<const N: usize> Lanes<N> {
    const BYTES: usize = VECTOR / N;

    unsafe fn walk<const PRUNE: bool>(rows: &Rows, stacks: &mut [Stack]) -> NodesByDepth {
        let mut nodes = [0; MAX_N as usize + 1];
        nodes[0] = 1;
        let root = [rows.cols, 0, 0, rows.first()].map(|mask| unsafe { simd::splat::<N>(mask) });
        // SAFETY: a vector fits at the bottom of a stack.
        unsafe { StackPointer::bottom(&mut stacks[0]).store(root) };
        stacks[0].height = usize::from(rows.first() != 0);

        for shallowest in 0..rows.len {
            let mut depth = shallowest;
            while stacks[depth].height > 0 {
                let [parents, children, ..] = &mut stacks[depth..] else { unreachable!() };
                nodes[depth + 1] += BLOCK.min(parents.height) as u64;
                unsafe { Self::step::<PRUNE>(parents, children, rows.below(depth)) };

                depth += 1;
                while depth > shallowest && stacks[depth].height < BLOCK {
                    depth -= 1;
                }
            }
        }
        nodes
    }

    /// Places one queen on each board of the top block of `parents`.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "sse4.1,popcnt"))]
    unsafe fn step<const PRUNE: bool>(parents: &mut Stack, children: &mut Stack, below: Below) {
        let [next, later @ ..] = below.map(|(down, allowed)| unsafe {
            // Multiplying is faster than a variable shift. The compiler must not turn it back.
            (down, black_box(simd::splat::<N>(1 << down)), simd::splat::<N>(allowed))
        });
        let (height, children_height) = (parents.height, children.height);
        assert!(height <= 2 * BLOCK && children_height <= BLOCK);
        let (bottom, children_bottom) =
            (StackPointer::bottom(parents), StackPointer::bottom(children));

        // SAFETY: a pointer is used only within `2 * BLOCK` lanes of its bottom, where a vector fits.
        // `kept <= read < top` holds at each use, and `top` was checked above. `born` starts at most
        // one block up, and has grown by at most the lanes already read, which is less than a block.
        unsafe {
            let top = bottom.up(height * Self::BYTES);
            let mut read = bottom.up(height.saturating_sub(BLOCK) * Self::BYTES);
            let mut kept = read;
            let mut born = children_bottom.up(children_height * Self::BYTES);
            // Spare lanes of the last vector get no candidates and no columns, and leave nothing.
            top.store([simd::splat::<N>(0); 4]);

            while read < top {
                let [free_cols, falling, rising, candidates] = read.load();
                read = read.up(VECTOR);
                let less_one = simd::add::<N>(candidates, simd::splat::<N>(!0));
                let untried = and(candidates, less_one);
                kept.push([free_cols, falling, rising, untried], simd::zero_lanes::<N>(untried));

                let queen = xor(candidates, untried);
                let free_cols = xor(free_cols, queen);
                let (falling, rising) = (or(falling, queen), or(rising, queen));
                let seen_from = |(down, factor, allowed): (u32, Vector, Vector)| {
                    let falling = simd::multiply::<N>(falling, factor);
                    let rising = simd::shift_right::<N>(rising, down);
                    let free = and_not(and(allowed, free_cols), or(falling, rising));
                    [free_cols, falling, rising, free]
                };
                let child = seen_from(next);
                // The least of the rows' masks is zero if any is.
                let mut least = child[3];
                if PRUNE {
                    for row in later {
                        least = simd::min::<N>(least, seen_from(row)[3]);
                    }
                }
                born.push(child, simd::zero_lanes::<N>(least));
            }
            parents.height = kept.above(bottom) / Self::BYTES;
            children.height = born.above(children_bottom) / Self::BYTES;
        }
    }
}

/// For each set of dropped pairs of bytes, the order that moves the other bytes to the front.
static PACKINGS: [[u8; VECTOR]; 256] = {
    let mut packings = [[0; VECTOR]; 256];
    let mut dropped = 0;
    while dropped < 256 {
        let (mut from, mut to) = (0, 0);
        while from < VECTOR {
            if dropped >> (from / 2) & 1 == 0 {
                packings[dropped][to] = from as u8;
                to += 1;
            }
            from += 1;
        }
        dropped += 1;
    }
    packings
};

/// Points at the same place in all four arrays of a stack. An index would cost an addition for
/// every access.
///
/// # Safety
/// The stack must outlive the pointer, and the pointer must stay inside its array. To load, store
/// or push, a whole vector must fit there, but it need not be aligned.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct StackPointer(*mut u8);

impl StackPointer {
    fn bottom(stack: &mut Stack) -> Self {
        Self(stack.arrays.as_mut_ptr().cast())
    }

    fn above(self, lower: Self) -> usize {
        self.0.addr() - lower.0.addr()
    }

    unsafe fn up(self, bytes: usize) -> Self {
        Self(unsafe { self.0.add(bytes) })
    }

    unsafe fn load(self) -> Boards {
        std::array::from_fn(|array| unsafe {
            self.0.add(array * CAPACITY).cast::<Vector>().read_unaligned()
        })
    }

    unsafe fn store(self, boards: Boards) {
        for (array, vector) in boards.into_iter().enumerate() {
            unsafe { self.0.add(array * CAPACITY).cast::<Vector>().write_unaligned(vector) };
        }
    }

    /// Stores the boards that are not `dropped` side by side, and moves past them.
    #[inline(always)]
    unsafe fn push(&mut self, boards: Boards, dropped: u8) {
        unsafe {
            let packing = PACKINGS[usize::from(dropped)].as_ptr().cast::<Vector>().read_unaligned();
            self.store(boards.map(|vector| simd::pick_bytes(vector, packing)));
            *self = self.up(VECTOR - 2 * dropped.count_ones() as usize);
        }
    }
}
