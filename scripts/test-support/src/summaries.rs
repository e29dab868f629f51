//! What every solver with a summary does with `--explain` and `--summary`.

use crate::project::stored_cases;
use crate::solver::{success, Solver};
use crate::terminal;
use std::process::Command;

const OFFER: &str = "This is a summary. To see every move, add: | less";
const GAP: &str = "rows are left out. To see them, use --summary.";

/// What a terminal shows for one flag and one input.
pub fn on_terminal(solver: &Solver, flag: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), input).unwrap();
    let mut command = Command::new((solver.executable)());
    command.current_dir(&folder).args([flag, "input"]);
    let (status, shown) = terminal::on_terminal(command);
    assert!(status.success(), "{shown}");
    shown.replace("\r\n", "\n")
}

/// Checks the switch between the forms, on an input with a `short` explanation and one with a `long`.
pub fn assert_only_a_long_explanation_becomes_a_summary(
    solver: &Solver,
    [short, long]: [&str; 2],
    offers_every_move: bool,
) {
    let piped = |flag, input| success(solver.run(&[flag], input));
    assert_eq!(on_terminal(solver, "--explain", short), piped("--explain", short));
    assert!(piped("--explain", long).lines().count() > 24);
    let offer = if offers_every_move { format!("{OFFER}\n") } else { String::new() };
    assert_eq!(on_terminal(solver, "--explain", long), piped("--summary", long) + &offer);
    for input in [short, long] {
        assert_eq!(on_terminal(solver, "--summary", input), piped("--summary", input));
        assert_ne!(piped("--summary", input), piped("--explain", input));
    }
    assert!(piped("--help", "").contains("--summary"));
}

/// Checks that `--explain` fits a screen on every stored case, and that it lacks only the rows of the
/// summary which it says it lacks. Returns how many cases lack some.
pub fn assert_stored_cases_fit(solver: &Solver, is_picture: fn(&str) -> bool) -> usize {
    let mut cut = 0;
    for case in stored_cases(solver.name) {
        let shown = on_terminal(solver, "--explain", &case.input);
        let counted = shown.lines().skip(1).filter(|line| !is_picture(line));
        let rows: usize = counted.map(|line| line.len().div_ceil(80).max(1)).sum();
        assert!(rows <= 24, "{}:\n{shown}", case.name);

        let lines = Vec::from_iter(shown.lines().filter(|&line| line != OFFER));
        let Some(gap) = lines.iter().position(|line| line.ends_with(GAP)) else { continue };
        let missing: usize = lines[gap].split_whitespace().nth(1).unwrap().parse().unwrap();
        let summary = success(solver.run(&["--summary"], &case.input));
        let mut whole = Vec::from_iter(summary.lines());
        whole.splice(gap..gap + missing, [lines[gap]]);
        assert_eq!(lines, whole, "{}", case.name);
        cut += 1;
    }
    cut
}
