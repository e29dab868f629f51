//! Searches that remember how each state was reached. They take the closures that
//! [`breadth_first`] takes.

use crate::search::breadth_first;
use std::iter::successors;

/// A shortest path from `start` to a goal, both ends included, or `None` if there is none.
///
/// ```
/// use bfs_core::{paths::shortest_path, sparse::SparseSet};
///
/// let mut seen = SparseSet::new();
/// let path = shortest_path(1, |n| seen.insert(n), |n| [n + 1, n * 2], |n| n == 10);
/// assert_eq!(path, Some(vec![1, 2, 4, 5, 10]));
/// ```
pub fn shortest_path<S: Copy, I: IntoIterator<Item = S>>(
    start: S,
    is_new: impl FnMut(S) -> bool,
    moves: impl FnMut(S) -> I,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<Vec<S>> {
    let mut tree = PathTree { nodes: Vec::new() };
    for node in nodes(start, is_new, moves) {
        tree.nodes.push(node);
        if is_goal(node.state) {
            return tree.path_to(tree.nodes.len() - 1);
        }
    }
    None
}

/// A shortest path from one start to every state that it reaches.
///
/// ```
/// use bfs_core::{dense::DenseSet, paths::PathTree};
///
/// // Round a clock face, five hours at a time.
/// let mut seen = DenseSet::new(12);
/// let tree = PathTree::grow(0, |hour| seen.insert(hour), |hour| [(hour + 5) % 12]);
/// let three = tree.states().position(|hour| hour == 3).unwrap();
/// assert_eq!(tree.path_to(three), Some(vec![0, 5, 10, 3]));
/// assert_eq!([tree.parent_of(three), tree.parent_of(0)], [Some(three - 1), None]);
/// ```
#[derive(Clone, Debug)]
pub struct PathTree<S> {
    nodes: Vec<Node<S>>,
}

impl<S: Copy> PathTree<S> {
    /// Searches until no state is left.
    pub fn grow<I: IntoIterator<Item = S>>(
        start: S,
        is_new: impl FnMut(S) -> bool,
        moves: impl FnMut(S) -> I,
    ) -> Self {
        let nodes = nodes(start, is_new, moves).collect();
        PathTree { nodes }
    }

    /// The states reached, nearest first.
    pub fn states(&self) -> impl Iterator<Item = S> + '_ {
        self.nodes.iter().map(|node| node.state)
    }

    /// The position in [`states`](Self::states) from which the state at `position` was reached, or
    /// `None` for the start, and if there are not that many states.
    pub fn parent_of(&self, position: usize) -> Option<usize> {
        let parent = self.nodes.get(position)?.parent;
        (parent < self.nodes.len()).then_some(parent)
    }

    /// The path to the state at `position` in [`states`](Self::states), both ends included, or
    /// `None` if there are not that many states.
    pub fn path_to(&self, position: usize) -> Option<Vec<S>> {
        let end = self.nodes.get(position)?;
        let back = successors(Some(end), |node| self.nodes.get(node.parent));
        let mut path: Vec<S> = back.map(|node| node.state).collect();
        path.reverse();
        Some(path)
    }
}

#[derive(Clone, Copy, Debug)]
struct Node<S> {
    state: S,
    /// A position in the order of the search; past its end for the start.
    parent: usize,
}

fn nodes<S: Copy, I: IntoIterator<Item = S>>(
    start: S,
    mut is_new: impl FnMut(S) -> bool,
    mut moves: impl FnMut(S) -> I,
) -> impl Iterator<Item = Node<S>> {
    let root = Node { state: start, parent: usize::MAX };
    // States are expanded in the order in which they are yielded, so a count names the parent.
    let mut expanded = 0;
    let children = move |node: Node<S>| {
        let parent = expanded;
        expanded += 1;
        let states = moves(node.state).into_iter();
        states.map(move |state| Node { state, parent })
    };
    breadth_first([root], move |node| is_new(node.state), children).map(|(node, _)| node)
}
