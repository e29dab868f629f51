//! The table that compares solutions.

use super::failure::{megabytes, seconds};
use super::screen::{clip, width, COLUMNS};
use super::tally::{Obstacle, Tally};
use std::path::Path;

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

/// One row for each solution, each of which was to run `planned` cases.
///
/// To fit a terminal, the names lose the folder that they share, and the last column is cut. A name
/// that is still too wide gets a line of its own.
pub fn table(tallies: &[Tally], planned: usize, is_terminal: bool) -> Vec<String> {
    let folder = if is_terminal { shared_folder(tallies) } else { Path::new("") };
    let mut rows = vec![heading()];
    rows.extend(tallies.iter().map(|tally| row(tally, folder, planned)));
    let results = results(&rows);
    let room_on_screen = COLUMNS.saturating_sub(width(&results[0]) + GAP.len()).max(SHORT_NAME);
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
        let line = format!("{name}{padding}{GAP}{result}");
        lines.push(if is_terminal { clip(&line, COLUMNS) } else { line });
    }
    lines
}

fn shared_folder<'a>(tallies: &[Tally<'a>]) -> &'a Path {
    let sources = Vec::from_iter(tallies.iter().filter_map(|tally| tally.source));
    let mut folders = sources.iter().take(1).flat_map(|first| first.ancestors().skip(1));
    let holds_all = |folder: &&Path| sources.iter().all(|source| source.starts_with(folder));
    folders.find(holds_all).unwrap_or(Path::new(""))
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

fn row(tally: &Tally, folder: &Path, planned: usize) -> Row {
    let source = tally.source.unwrap_or(Path::new(""));
    let mut row = Row {
        solution: source.strip_prefix(folder).unwrap_or(source).display().to_string(),
        passed: "-".into(),
        verdicts: verdicts(tally, planned),
        slowest: "-".into(),
        memory: "-".into(),
        simplest: "-".into(),
    };
    if tally.obstacle.is_none() {
        row.passed = format!("{}/{planned}", tally.passed());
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
    let mut parts = tally.counts();
    if tally.total() < planned {
        parts.push("stopped".into());
    }
    if parts.is_empty() {
        return "AC".into();
    }
    parts.join(", ")
}
