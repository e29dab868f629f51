//! The statement's rules, and the ways to get them wrong.

use Fault::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cart {
    Red,
    Blue,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
    Upright,
    Across,
    Any,
}

pub const HEADINGS: [Heading; 4] = [Heading::Up, Heading::Down, Heading::Left, Heading::Right];

/// The moves that a fault touches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moves(pub Cart, pub Heading);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    #[cfg(test)]
    Faultless,
    // The rules.
    NeverMoves(Moves),
    CrossesWalls(Moves),
    Revisits(Moves),
    ReturnsToStart(Moves),
    LeavesGoal(Moves),
    SharesCell(Moves),
    EntersParkedCart(Moves),
    Swaps(Moves),
    NeverFollows(Moves),
    ShunsOthersTrail(Moves),
    ShunsOthersStart(Moves),
    ShunsOthersGoal(Moves),
    Waits(Cart),
    EndsWhenParked(Cart),
    SwapsGoals,
    AnswersMinusOne,
    // Keys.
    KeyLacksTrail(Cart),
    KeyHasOnlyStart(Cart),
    KeyIsPlacesAndTurn,
    KeyMergesTrails,
    // Bounds and widths.
    WrapsRound(Moves),
    ShunsTheEdge(Moves),
    AssumesSquare,
    TrailStrideIsRows(Cart),
    TrailHasEightBits(Cart),
    GivesUpAfter(i32),
    // Backtracking.
    KeepsTrail(Cart),
    KeepsArrival(Cart),
    ClearsBothArrivals,
    TakesFirstWay,
    PrunesOneTooEarly,
}

pub type Place = (usize, usize);

/// Red's part of each pair comes first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub at: [Place; 2],
    pub trails: [u32; 2],
}

pub struct Maze {
    cells: Vec<Vec<u8>>,
    pub starts: [Place; 2],
    pub goals: [Place; 2],
    pub fault: Fault,
}

/// Where a cart ends a turn, and its heading if it moved.
type Step = (Place, Option<Heading>);

impl Maze {
    pub fn read(input: &str, fault: Fault) -> Maze {
        let digits = |row: &str| row.bytes().filter(u8::is_ascii_digit).collect();
        let cells: Vec<Vec<u8>> = input.split("],").map(digits).collect();
        let find = |mark: u8| {
            let in_row = |row: usize| Some((row, cells[row].iter().position(|&c| c == mark)?));
            (0..cells.len()).find_map(in_row).unwrap()
        };
        let goals = if fault == SwapsGoals { b"43" } else { b"34" };
        Maze { starts: b"12".map(find), goals: goals.map(find), cells, fault }
    }

    pub fn start(&self) -> State {
        State { at: self.starts, trails: [0, 1].map(|cart| self.bit(cart, self.starts[cart])) }
    }

    pub fn slips(&self, slip: fn(Cart) -> Fault, cart: usize) -> bool {
        [Cart::Both, [Cart::Red, Cart::Blue][cart]].map(slip).contains(&self.fault)
    }

    fn breaks(&self, rule: fn(Moves) -> Fault, cart: usize, heading: Option<Heading>) -> bool {
        let Some(heading) = heading else { return false };
        let axis = [Heading::Upright, Heading::Across][heading as usize / 2];
        let touches =
            |who| [heading, axis, Heading::Any].iter().any(|&h| rule(Moves(who, h)) == self.fault);
        touches(Cart::Both) || touches([Cart::Red, Cart::Blue][cart])
    }

    pub fn bit(&self, cart: usize, (row, column): Place) -> u32 {
        let stride = if self.slips(TrailStrideIsRows, cart) { self.cells.len() } else { 4 };
        let bit = 1 << (row * stride + column);
        bit & if self.slips(TrailHasEightBits, cart) { 0xFF } else { !0 }
    }

    fn beside(&self, (row, column): Place, cart: usize, heading: Heading) -> Option<Place> {
        let has = |rule| self.breaks(rule, cart, Some(heading));
        let rows = self.cells.len();
        let columns = if self.fault == AssumesSquare { rows } else { self.cells[0].len() };
        let (from, length) = [(row, rows), (column, columns)][heading as usize / 2];
        let (edge, step) = [(0, length - 1), (length - 1, 1)][heading as usize % 2];
        let to = (from + step) % length;
        let is_barred = from == edge && !has(WrapsRound) || to == edge && has(ShunsTheEdge);
        (!is_barred && !has(NeverMoves)).then_some([(to, column), (row, to)][heading as usize / 2])
    }

    /// What one cart may do, wherever the other goes.
    fn steps(&self, state: State, cart: usize, is_parked: bool) -> Vec<Step> {
        let (at, other) = (state.at[cart], 1 - cart);
        let moves = HEADINGS.into_iter().filter_map(|heading| {
            let has = |rule| self.breaks(rule, cart, Some(heading));
            let to = self.beside(at, cart, heading)?;
            let is_visited = |cart: usize| state.trails[cart] & self.bit(cart, to) != 0;
            let may_return = has(Revisits) || has(ReturnsToStart) && to == self.starts[cart];
            let is_barred = is_parked && !has(LeavesGoal)
                || self.cells[to.0][to.1] == b'5' && !has(CrossesWalls)
                || is_visited(cart) && !may_return && to != self.goals[cart]
                || to == state.at[other] && has(NeverFollows)
                || is_visited(other) && has(ShunsOthersTrail)
                || to == self.starts[other] && has(ShunsOthersStart)
                || to == self.goals[other] && has(ShunsOthersGoal);
            (!is_barred).then_some((to, Some(heading)))
        });
        moves.chain((is_parked || self.slips(Waits, cart)).then_some((at, None))).collect()
    }

    /// The states after one turn.
    pub fn turns(&self, state: State, parked: [bool; 2]) -> Vec<State> {
        let [reds, blues] = [0, 1].map(|cart| self.steps(state, cart, parked[cart]));
        let pairs = reds.iter().flat_map(|&red| blues.iter().map(move |&blue| [red, blue]));
        let after = |steps: [Step; 2]| {
            let has = |rule| (0..2).any(|cart| self.breaks(rule, cart, steps[cart].1));
            let at = steps.map(|(to, _)| to);
            let excuse = if parked.contains(&true) { EntersParkedCart } else { SharesCell };
            let is_barred = at[0] == at[1] && !has(excuse)
                || at == [state.at[1], state.at[0]] && at[0] != at[1] && !has(Swaps);
            let trails = [0, 1].map(|cart| state.trails[cart] | self.bit(cart, at[cart]));
            (!is_barred).then_some(State { at, trails })
        };
        pairs.filter_map(after).collect()
    }
}
