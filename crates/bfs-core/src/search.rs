//! Breadth-first search, as a lazy iterator.

/// Yields each state that `moves` can reach from `starts`, nearest first, with its distance.
///
/// `is_new` is asked about every state met, the starts included. It must remember the state, and
/// say yes at most once. A state is expanded only when it is yielded, so the search of an endless
/// graph can be cut short by `find` or `take_while`. Memory is linear in the states accepted.
///
/// ```
/// use bfs_core::{search::breadth_first, sparse::SparseSet};
///
/// // From 1 to 10, by adding one or doubling: 1, 2, 4, 5, 10.
/// let mut seen = SparseSet::new();
/// let mut search = breadth_first([1], |n| seen.insert(n), |n| [n + 1, n * 2]);
/// assert_eq!(search.find(|&(n, _)| n == 10), Some((10, 4)));
/// ```
pub fn breadth_first<S, N, M, I>(
    starts: impl IntoIterator<Item = S>,
    mut is_new: N,
    moves: M,
) -> Search<S, N, M>
where
    S: Copy,
    N: FnMut(S) -> bool,
    M: FnMut(S) -> I,
    I: IntoIterator<Item = S>,
{
    // Most searches are small, and this spares them from growing the queue.
    let mut queue = Vec::with_capacity(64);
    queue.extend(starts.into_iter().filter(|&start| is_new(start)));
    Search { layer_end: queue.len(), queue, head: 0, distance: 0, is_new, moves }
}

/// A search under way, made by [`breadth_first`].
#[must_use = "a search does nothing until it is iterated"]
pub struct Search<S, N, M> {
    queue: Vec<S>,
    head: usize,
    layer_end: usize,
    distance: u32,
    is_new: N,
    moves: M,
}

impl<S, N, M, I> Iterator for Search<S, N, M>
where
    S: Copy,
    N: FnMut(S) -> bool,
    M: FnMut(S) -> I,
    I: IntoIterator<Item = S>,
{
    type Item = (S, u32);

    #[inline(always)] // This is every solver's inner loop.
    fn next(&mut self) -> Option<(S, u32)> {
        let state = *self.queue.get(self.head)?;
        if self.head == self.layer_end {
            self.layer_end = self.queue.len();
            self.distance += 1;
        }
        self.head += 1;
        for next in (self.moves)(state) {
            if (self.is_new)(next) {
                self.queue.push(next);
            }
        }
        Some((state, self.distance))
    }
}
