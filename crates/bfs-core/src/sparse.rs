//! The visited set for a few states out of very many.

use fxhash::FxHashSet;

/// A hash set of states, each packed into 64 bits.
///
/// It can't be iterated, so no answer can depend on its order.
///
/// ```
/// let mut seen = bfs_core::sparse::SparseSet::new();
/// assert!(seen.insert(1 << 40));
/// assert!(!seen.insert(1 << 40));
/// ```
#[derive(Clone, Debug, Default)]
pub struct SparseSet(FxHashSet<u64>);

impl SparseSet {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `key`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, key: u64) -> bool {
        self.0.insert(fold_down(key))
    }
}

/// Fx picks a bucket from a key's low bits alone, so the high bits are folded into them.
/// Each step can be undone, which keeps different keys different.
#[inline]
fn fold_down(key: u64) -> u64 {
    let key = key ^ (key >> 32);
    key ^ (key >> 16)
}

#[cfg(test)]
mod tests {
    use super::fold_down;
    use std::collections::HashSet;

    #[test]
    fn keys_that_differ_only_in_high_bits_spread_over_the_buckets() {
        for shift in [0, 16, 32, 48] {
            let bucket = |i: u64| fxhash::hash64(&fold_down(i << shift)) % 4096;
            let buckets: HashSet<_> = (0..4096).map(bucket).collect();
            assert_eq!(buckets.len(), 4096, "keys of the form i << {shift}");
        }
    }
}
