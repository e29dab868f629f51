//! The visited set for states with a small index.

use bitvec::vec::BitVec;

/// A set of the indices below a bound, at one bit each.
///
/// Its methods panic on an index that is not below the bound.
///
/// ```
/// let mut seen = bfs_core::dense::DenseSet::new(100);
/// assert!(seen.insert(42));
/// assert!(!seen.insert(42));
/// seen.remove(42);
/// assert!(seen.insert(42));
/// ```
#[derive(Clone, Debug)]
pub struct DenseSet(BitVec);

impl DenseSet {
    /// An empty set, with room for `0..bound`.
    pub fn new(bound: usize) -> Self {
        DenseSet(BitVec::repeat(false, bound))
    }

    /// Adds `index`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.0[index];
        if is_new {
            self.0.set(index, true);
        }
        is_new
    }

    /// Takes `index` out, if it is in.
    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.0.set(index, false);
    }
}
