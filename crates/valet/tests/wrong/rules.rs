//! The statement's rules, and the ways to get them wrong.

use Fault::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Car {
    Wanted,
    Others,
    Every,
}

/// Where the free cell goes.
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
pub struct Moves(pub Car, pub Heading);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    #[cfg(test)]
    Faultless,
    // The rules.
    NeverMoves(Moves),
    MovesFree(Moves),
    SlidesPillars(Heading),
    JumpsWanted(Heading),
    ExitIsOneAway,
    SpellsImpossible,
    // Keys.
    KeyIsCar,
    KeyIsHole,
    KeyIsCell,
    KeyJoinsDigits,
    KeyStrideIsRows,
    // Bounds and widths.
    WrapsRound(Moves),
    ShunsTheEdge(Moves),
    SwapsSides,
    TableEndsAtRow49,
    TableEndsAtColumn49,
    KeyHasBits(u32),
    CountHasBits(u32),
    InfinityIs(u64),
    DetoursEndAt(u64),
    // The search, and what it fails to undo.
    DepthFirst,
    KeepsMarks,
    DetoursAreOpenLots,
    FirstTripCrossesCar,
    SettlesOnPush,
    TakesNearestSide,
}

/// The cell that the free cell reaches, and the cost, if the move is allowed.
type Slide = Option<(usize, u64)>;

/// Cells are counted row by row, so the exit is 0.
pub struct Lot {
    pub rows: usize,
    pub columns: usize,
    pub wanted: usize,
    /// For each cell and heading: first by sliding the wanted car, then any other.
    pub slides: Vec<[[Slide; 2]; 4]>,
    pub fault: Fault,
}

impl Lot {
    pub fn read(input: &str, fault: Fault) -> Lot {
        let mut words = input.split_whitespace();
        let mut sides = [(); 2].map(|()| words.next().unwrap().parse().unwrap());
        sides.rotate_left(usize::from(fault == SwapsSides));
        let [rows, columns]: [usize; 2] = sides;
        assert!(
            !(fault == TableEndsAtRow49 && rows > 49
                || fault == TableEndsAtColumn49 && columns > 49)
        );
        let cells = words.collect::<String>().into_bytes();
        let slide = |cell: usize, heading: Heading, car: Car| {
            let has = |rule: fn(Moves) -> Fault| {
                let touches =
                    |car| forms(heading).map(|form| rule(Moves(car, form))).contains(&fault);
                touches(car) || touches(Car::Every)
            };
            let (length, stride) = [(rows, columns), (columns, 1)][heading as usize / 2];
            let (edge, step) = [(0, length - 1), (length - 1, 1)][heading as usize % 2];
            let from = cell / stride % length;
            let to = (from + step) % length;
            let source = cell - from * stride + to * stride;
            let is_barred = has(NeverMoves)
                || from == edge && !has(WrapsRound)
                || to == edge && has(ShunsTheEdge)
                || cells[source] == b'#' && !forms(heading).map(SlidesPillars).contains(&fault);
            (!is_barred).then_some((source, u64::from(!has(MovesFree))))
        };
        let slides = |cell| {
            HEADINGS.map(|heading| [Car::Wanted, Car::Others].map(|car| slide(cell, heading, car)))
        };
        let wanted = cells.iter().position(|&cell| cell == b'X').unwrap();
        Lot { rows, columns, wanted, slides: (0..cells.len()).map(slides).collect(), fault }
    }
}

/// The ways to name the moves that include this heading.
pub fn forms(heading: Heading) -> [Heading; 3] {
    [heading, [Heading::Upright, Heading::Across][heading as usize / 2], Heading::Any]
}
