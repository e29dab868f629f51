use bfs_core::dense::DenseSet;
use bfs_core::paths::{shortest_path, PathTree};
use bfs_core::search::breadth_first;
use proptest::collection::vec;
use proptest::prelude::*;
use test_support::seeded;

const NODES: usize = 12;

fn graph() -> impl Strategy<Value = Vec<Vec<usize>>> {
    vec(vec(0..NODES, 0..4), NODES)
}

/// The oracle: Bellman and Ford's relaxation.
fn distances(graph: &[Vec<usize>], starts: &[usize]) -> Vec<Option<u32>> {
    let mut distance: Vec<_> = (0..NODES).map(|n| starts.contains(&n).then_some(0)).collect();
    for from in (0..NODES).cycle().take(NODES * NODES) {
        for &to in &graph[from] {
            let through = distance[from].map(|d| d + 1);
            distance[to] = distance[to].into_iter().chain(through).min();
        }
    }
    distance
}

fn first_visits() -> impl FnMut(usize) -> bool {
    let mut seen = DenseSet::new(NODES);
    move |node| seen.insert(node)
}

proptest! {
    #![proptest_config(seeded::cases(500))]

    #[test]
    fn each_state_comes_once_nearest_first(graph in graph(), starts in vec(0..NODES, 0..4)) {
        let mut found = [None; NODES];
        let mut last = 0;
        for (node, distance) in breadth_first(starts.clone(), first_visits(), |n| graph[n].clone()) {
            prop_assert!(distance >= last && found[node].replace(distance).is_none());
            last = distance;
        }
        prop_assert_eq!(found.to_vec(), distances(&graph, &starts));
    }

    #[test]
    fn paths_are_real_and_shortest(graph in graph(), goal in 0..NODES) {
        let moves = |node: usize| graph[node].clone();
        let tree = PathTree::grow(0, first_visits(), moves);
        let in_tree = tree.states().position(|node| node == goal).and_then(|at| tree.path_to(at));
        prop_assert_eq!(tree.path_to(tree.states().count()), None);
        for path in [in_tree, shortest_path(0, first_visits(), moves, |node| node == goal)] {
            let length = path.as_ref().map(|path| path.len() as u32 - 1);
            prop_assert_eq!(length, distances(&graph, &[0])[goal]);
            if let Some(path) = path {
                prop_assert_eq!((path[0], path[path.len() - 1]), (0, goal));
                prop_assert!(path.windows(2).all(|step| graph[step[0]].contains(&step[1])));
            }
        }
    }
}

#[test]
fn only_yielded_states_are_expanded() {
    let mut expanded = Vec::new();
    let children = |n: u32| {
        expanded.push(n);
        [2 * n, 2 * n + 1]
    };
    assert_eq!(breadth_first([1], |_| true, children).nth(2), Some((3, 1)));
    assert_eq!(expanded, [1, 2, 3]);
}
