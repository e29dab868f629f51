//! The visited set for states with a small index.

use bitvec::vec::BitVec;

/// A set of the indices below a bound, at one bit each.
///
/// ```
/// let mut seen = bfs_core::dense::DenseSet::new(100);
/// assert!(seen.insert(42));
/// assert!(!seen.insert(42));
/// ```
#[derive(Clone, Debug)]
pub struct DenseSet(BitVec);

impl DenseSet {
    /// An empty set, with room for `0..bound`.
    pub fn new(bound: usize) -> Self {
        DenseSet(BitVec::repeat(false, bound))
    }

    /// Adds `index`, and tells whether it is new.
    ///
    /// # Panics
    ///
    /// If `index` is not below the bound.
    #[inline]
    pub fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.0[index];
        if is_new {
            self.0.set(index, true);
        }
        is_new
    }
}
