//! The table that compares solutions.

use super::failure::{megabytes, seconds};
use super::screen::{width, COLUMNS};
use super::tally::{Obstacle, Tally};

const GAP: &str = "  ";
/// However wide the other columns are, a name of this width stays in line.
const SHORT_NAME: usize = 16;

struct Row {
    solution: String,
    passed: String,
    verdicts: String,
    slowest: String,
    memory: String,
    simplest: String,
}

/// One row for each solution, each of which was to run `planned` cases. On a terminal, a name
/// that would make every row wrap gets a line of its own.
pub fn table(tallies: &[Tally], planned: usize, is_terminal: bool) -> Vec<String> {
    let mut rows = vec![heading()];
    rows.extend(tallies.iter().map(|tally| row(tally, planned)));
    let results = results(&rows);
    let widest_result = results.iter().map(|result| width(result)).max().unwrap_or(0);
    let room_on_screen = COLUMNS.saturating_sub(widest_result + GAP.len()).max(SHORT_NAME);
    let room = if is_terminal { room_on_screen } else { usize::MAX };
    let widths = rows.iter().map(|row| width(&row.solution));
    let column = widths.filter(|&width| width <= room).max().unwrap_or(0);

    let mut lines = Vec::new();
    for (row, result) in rows.iter().zip(results) {
        let mut name = &row.solution[..];
        if width(name) > column {
            lines.push(name.to_string());
            name = "";
        }
        let padding = " ".repeat(column - width(name));
        lines.push(format!("{name}{padding}{GAP}{result}"));
    }
    lines
}

/// Each row, from its second column on.
fn results(rows: &[Row]) -> Vec<String> {
    let widest = |cell: fn(&Row) -> &str| rows.iter().map(|row| cell(row).len()).max().unwrap_or(0);
    let passed = widest(|row| &row.passed);
    let verdicts = widest(|row| &row.verdicts);
    let slowest = widest(|row| &row.slowest);
    let memory = widest(|row| &row.memory);
    let line = |row: &Row| {
        format!(
            "{:>passed$}{GAP}{:verdicts$}{GAP}{:>slowest$}{GAP}{:>memory$}{GAP}{}",
            row.passed, row.verdicts, row.slowest, row.memory, row.simplest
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

fn row(tally: &Tally, planned: usize) -> Row {
    let mut row = Row {
        solution: tally.source.map_or(String::new(), |path| path.display().to_string()),
        passed: "-".into(),
        verdicts: verdicts(tally, planned),
        slowest: "-".into(),
        memory: "-".into(),
        simplest: "-".into(),
    };
    if tally.obstacle.is_none() {
        row.passed = format!("{}/{planned}", tally.passed);
    }
    if tally.total() > 0 {
        row.slowest = seconds(tally.slowest);
        row.memory = megabytes(tally.most_memory);
    }
    if let Some((case, _)) = &tally.simplest {
        row.simplest = case.name.display().to_string();
    }
    row
}

fn verdicts(tally: &Tally, planned: usize) -> String {
    match tally.obstacle {
        Some(Obstacle::CompileError) => return "CE".into(),
        Some(Obstacle::NotJudged) => return "not judged".into(),
        None => {}
    }
    let mut parts = tally.counts("??");
    if tally.total() < planned {
        parts.push("stopped".into());
    }
    if parts.is_empty() {
        return "AC".into();
    }
    parts.join(", ")
}
