//! The seeds that a user's generator gets. Seeds that differ by one would give many generators nearly
//! the same first number, which is usually the input's size.

/// 2³¹ over the golden ratio, which scatters evenly. It is odd, so no seed comes up twice.
const STEP: u64 = 1_327_217_885;
/// Each later seed fits in an `int`.
const MODULUS: u64 = 1 << 31;

pub fn after(seed: u64) -> u64 {
    seed.wrapping_add(STEP) % MODULUS
}

/// They have no end.
pub fn starting_at(first: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(first), |&seed| Some(after(seed)))
}
