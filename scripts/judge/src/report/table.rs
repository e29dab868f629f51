//! The table that compares solutions.

use super::failure::{megabytes, seconds};
use super::tally::{Obstacle, Tally};
use std::path::Path;
use tool_support::screen::{clip, width, COLUMNS};

const GAP: &str = "  ";
/// However wide the other columns are, a name of this width stays in line.
const SHORT_NAME: usize = 16;
const HEADING: [&str; 6] =
    ["Solution", "Passed", "Verdicts", "Slowest", "Memory", "Simplest failure"];

type Row = [String; 6];

/// One row for each solution, each of which was to run `planned` cases.
///
/// To fit a terminal, the names lose the folder that they share, and the last column is cut. A name
/// that is still too wide gets a line of its own.
pub fn table(tallies: &[Tally], planned: usize, must_fit: bool) -> Vec<String> {
    let folder = if must_fit { shared_folder(tallies) } else { Path::new("") };
    let mut rows = vec![HEADING.map(String::from)];
    rows.extend(tallies.iter().map(|tally| row(tally, folder, planned)));
    let results = results(&rows);
    let room_on_screen = COLUMNS.saturating_sub(width(&results[0]) + GAP.len()).max(SHORT_NAME);
    let room = if must_fit { room_on_screen } else { usize::MAX };
    let widths = rows.iter().map(|[solution, ..]| width(solution));
    let column = widths.filter(|&width| width <= room).max().unwrap_or(0);

    let mut lines = Vec::new();
    for ([solution, ..], result) in rows.iter().zip(results) {
        let mut name = &solution[..];
        if width(name) > column {
            lines.push(name.to_string());
            name = "";
        }
        let padding = " ".repeat(column - width(name));
        let line = format!("{name}{padding}{GAP}{result}");
        lines.push(if must_fit { clip(&line, COLUMNS) } else { line });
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
    let widest = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let [passed, verdicts, slowest, memory] = [1, 2, 3, 4].map(widest);
    let line = |row: &Row| {
        format!(
            "{:>passed$}{GAP}{:verdicts$}{GAP}{:>slowest$}{GAP}{:>memory$}{GAP}{}",
            row[1], row[2], row[3], row[4], row[5]
        )
    };
    rows.iter().map(line).collect()
}

fn row(tally: &Tally, folder: &Path, planned: usize) -> Row {
    let source = tally.source.unwrap_or(Path::new(""));
    let cell = |is_known: bool, text: String| if is_known { text } else { "-".into() };
    [
        source.strip_prefix(folder).unwrap_or(source).display().to_string(),
        cell(tally.obstacle.is_none(), format!("{}/{planned}", tally.passed())),
        verdicts(tally, planned),
        cell(tally.total() > 0, seconds(tally.slowest)),
        cell(tally.total() > 0, megabytes(tally.most_memory)),
        tally.simplest.as_ref().map_or("-".into(), |(case, _)| case.name.display().to_string()),
    ]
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
