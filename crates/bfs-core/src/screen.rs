//! Fitting an explanation to a terminal of 24 rows and 80 columns. No submission holds this.

use std::io::{self, Write};

const ROWS: usize = 24;
const COLUMNS: usize = 80;
/// The answer line and the next prompt stay in sight too.
const SUMMARY_ROWS: usize = ROWS - 2;
/// However much stands above a table, this many of its rows are shown.
const LEAST_TABLE_ROWS: usize = 5;

/// Refuses a line too many, which ends an explanation however long it is.
#[derive(Default)]
pub struct Screen {
    pub text: Vec<u8>,
    lines: usize,
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lines += bytes.iter().filter(|&&byte| byte == b'\n').count();
        if self.lines > ROWS {
            return Err(io::ErrorKind::WriteZero.into());
        }
        self.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes a summary and then `ending`, and leaves out the middle of a table that does not fit.
///
/// The table is the last paragraph. The answer line and any indented picture above it are not counted.
pub fn write_fitted(summary: &str, ending: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let lines = Vec::from_iter(summary.lines());
    let last_blank = lines.iter().rposition(|line| line.is_empty());
    let (above, table) = lines.split_at(lines.len().min(last_blank.unwrap_or(0) + 1));
    let prose = above.iter().skip(1).filter(|line| !line.starts_with(' ')).chain(&ending);
    let used: usize = prose.map(|line| rows(line)).sum();
    let room = SUMMARY_ROWS.saturating_sub(used).max(LEAST_TABLE_ROWS);

    write_lines(above, out)?;
    if table.len() <= room {
        write_lines(table, out)?;
    } else {
        let (start, rest) = table.split_at(room / 2);
        let (middle, end) = rest.split_at(table.len() - (room - 1));
        write_lines(start, out)?;
        writeln!(out, "  ... {} rows are left out. To see them, use --summary.", middle.len())?;
        write_lines(end, out)?;
    }
    write_lines(&Vec::from_iter(ending), out)
}

fn rows(line: &str) -> usize {
    line.chars().count().saturating_sub(1) / COLUMNS + 1
}

fn write_lines(lines: &[&str], out: &mut dyn Write) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))
}
