//! The table that compares solutions.

use super::failure::{megabytes, seconds};
use super::tally::{Obstacle, Tally};

struct Row {
    solution: String,
    passed: String,
    verdicts: String,
    slowest: String,
    memory: String,
    simplest: String,
}

/// One row for each solution.
pub fn table(tallies: &[Tally]) -> Vec<String> {
    let mut rows = vec![heading()];
    rows.extend(tallies.iter().map(row));
    let widest = |cell: fn(&Row) -> &str| {
        rows.iter().map(|row| cell(row).chars().count()).max().unwrap_or(0)
    };
    let solution = widest(|row| &row.solution);
    let passed = widest(|row| &row.passed);
    let verdicts = widest(|row| &row.verdicts);
    let slowest = widest(|row| &row.slowest);
    let memory = widest(|row| &row.memory);
    let line = |row: &Row| {
        format!(
            "{:solution$}  {:>passed$}  {:verdicts$}  {:>slowest$}  {:>memory$}  {}",
            row.solution, row.passed, row.verdicts, row.slowest, row.memory, row.simplest
        )
    };
    rows.iter().map(line).collect()
}

fn heading() -> Row {
    Row {
        solution: "Solution".into(),
        passed: "Passed".into(),
        verdicts: "Verdicts".into(),
        slowest: "Slowest".into(),
        memory: "Memory".into(),
        simplest: "Simplest failure".into(),
    }
}

fn row(tally: &Tally) -> Row {
    let mut row = Row {
        solution: tally.source.map_or(String::new(), |path| path.display().to_string()),
        passed: "-".into(),
        verdicts: verdicts(tally),
        slowest: "-".into(),
        memory: "-".into(),
        simplest: "-".into(),
    };
    if tally.total() > 0 {
        row.passed = format!("{}/{}", tally.passed, tally.total());
        row.slowest = seconds(tally.slowest);
        row.memory = megabytes(tally.most_memory);
    }
    if let Some((case, _)) = &tally.simplest {
        row.simplest = case.name.display().to_string();
    }
    row
}

fn verdicts(tally: &Tally) -> String {
    match tally.obstacle {
        Some(Obstacle::CompileError) => "CE".into(),
        Some(Obstacle::NotJudged) => "not judged".into(),
        None if tally.total() == 0 => "-".into(),
        None if tally.is_clean() => "AC".into(),
        None => tally.counts("??").join(", "),
    }
}
