//! The states of the search, and the turns between them.

use crate::cells::{beside, each, region, Cells};
use crate::maze::Maze;
use bfs_core::sparse::SparseSet;

#[derive(Clone, Copy)]
pub struct Cart {
    pub at: Cells,
    /// The cells from which it could still reach its goal: all that matters of its trail.
    room: Cells,
}

impl Cart {
    fn placed(at: Cells, room: Cells, goal: Cells) -> Cart {
        let room = region(goal, room & !at);
        Cart { at, room }
    }

    /// Where it may end the next turn, if the other cart is ignored.
    pub fn options(self, goal: Cells) -> Cells {
        if self.at == goal {
            goal
        } else {
            beside(self.at) & self.room
        }
    }
}

#[derive(Clone, Copy)]
pub struct Carts {
    pub red: Cart,
    pub blue: Cart,
}

impl Carts {
    pub fn start(maze: &Maze) -> Carts {
        Carts {
            red: Cart::placed(maze.red.start, maze.open(), maze.red.goal),
            blue: Cart::placed(maze.blue.start, maze.open(), maze.blue.goal),
        }
    }

    /// Whether the next turn can end with both carts on their goals.
    pub fn can_both_park(self, maze: &Maze) -> bool {
        let can_park = |cart: Cart, goal| cart.options(goal) & goal != 0;
        let would_swap = self.red.at == maze.blue.goal && self.blue.at == maze.red.goal;
        can_park(self.red, maze.red.goal) && can_park(self.blue, maze.blue.goal) && !would_swap
    }

    pub fn turns(self, maze: &Maze) -> impl Iterator<Item = Carts> {
        let Carts { red, blue } = self;
        let (red_goal, blue_goal) = (maze.red.goal, maze.blue.goal);
        each(red.options(red_goal)).flat_map(move |red_to| {
            let moved_red = Cart::placed(red_to, red.room, red_goal);
            let swap = if red_to == blue.at { red.at } else { 0 };
            each(blue.options(blue_goal) & !red_to & !swap).map(move |blue_to| Carts {
                red: moved_red,
                blue: Cart::placed(blue_to, blue.room, blue_goal),
            })
        })
    }
}

/// A visited set, as a test that accepts each state once.
pub fn first_visits() -> impl FnMut(Carts) -> bool {
    let mut seen = SparseSet::new();
    move |Carts { red, blue }| {
        let fields = [red.at, red.room, blue.at, blue.room];
        seen.insert(fields.iter().fold(0, |key, &field| key << 16 | u64::from(field)))
    }
}
