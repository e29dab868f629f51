//! What is said about compiling.

use super::section::Section;
use super::{budget, notes, Report, NAME};
use crate::process::FILE_LIMIT_MB;
use crate::program::{CompileError, Event, Excess, Source};
use std::io::{stderr, stdout, IsTerminal, Write};
use std::sync::Mutex;
use tool_support::complain;
use tool_support::screen::{clip, COLUMNS};
use tool_support::text::{listed, short_path};

pub const JUDGES_USE_GCC: &str =
    "This was clang. Judges use GCC, which accepts more. On a Mac: brew install gcc";
const STORED_WHOLE: &str =
    "An array that starts with anything but zeros is stored whole in the program.";
const GARBLED: &str =
    "Part of the file is not UTF-8. If that is outside comments, save it as UTF-8.";

const MOST_WARNINGS: usize = 3;

pub fn show_event(event: &Event) {
    match event {
        Event::Retry { failed, error, next } => show_retry(failed, error, next),
        Event::Making { what, shelf } => {
            say_once(format!("making {what} for later runs, in {}", short_path(shelf).display()));
        }
        Event::NoSanitizers(compiler) => {
            say_once(format!("{} has no sanitizers that work", compiler.display()));
        }
        Event::Unsanitized(file) => say_once(format!(
            "{} could not be built with sanitizers, so --debug finds less, and may name no line",
            file.display()
        )),
        Event::PassedOver { tool, task } => {
            say_once(format!("{} can't {task}, so it is passed over", tool.display()));
        }
    }
}

/// Prints a line only once, however many files are built.
fn say_once(line: String) {
    static SAID: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut said = SAID.lock().expect("no thread panics");
    if !said.contains(&line) {
        complain(NAME, &line);
        said.push(line);
    }
}

/// Tells someone who is waiting at a terminal of the first error.
fn show_retry(failed: &str, error: &CompileError, next: &[&str]) {
    if !stdout().is_terminal() || !stderr().is_terminal() {
        return;
    }
    let first_error = error.diagnostics.errors().next();
    let heading = first_error.map_or("it does not compile", |error| &error.lines[0]);
    let next = Vec::from_iter(next.iter().map(|name| name.to_string()));
    let failed = clip(&format!("As {failed}: {heading}"), 2 * COLUMNS);
    let trying = clip(&format!("Trying {}.", listed(&next, "and")), COLUMNS);
    let _ = writeln!(stderr(), "{failed}\n{trying}");
}

/// For a source that the first choice refused.
pub fn other_dialect(source: &Source) -> Option<String> {
    let dialect = source.facts.dialect.as_ref()?;
    let file = source.path().display();
    Some(format!("{file} was built as {dialect}, so check that your judge builds it that way."))
}

/// The warnings of `--debug`. A screen gets the first few, without their tags.
pub fn warnings(source: &Source, must_fit: bool) -> Vec<String> {
    let all = &source.facts.warnings;
    if !must_fit {
        return all.clone();
    }
    let (shown, rest) = all.split_at(all.len().min(MOST_WARNINGS));
    let without_tag = |line: &String| line.rsplit_once(" [-W").map_or("", |it| it.0).to_string();
    let mut lines = Vec::from_iter(shown.iter().map(|line| clip(&without_tag(line), 2 * COLUMNS)));
    if !rest.is_empty() {
        lines.push(format!("To see {} more, add --full.", rest.len()));
    }
    lines
}

impl Report<'_> {
    /// The message that ends the run, for a helper that does not compile.
    pub fn helper_errors(&self, title: &str, error: &CompileError) -> String {
        let heading = format!("{title} does not compile");
        let sections = describe(error);
        let shown = match self.screen_to_fit() {
            Some(screen) => {
                // The prompt takes a row too.
                let size = budget::below(&format!("{NAME}: {heading}"), 1, screen);
                budget::fit(&sections, &[notes::CUT.into()], size).rows
            }
            None => sections.iter().flat_map(|it| it.rows(self.unshared_space())).collect(),
        };
        let mut lines = vec![heading];
        lines.extend(shown.iter().map(|row| row.to_line()));
        if shown.iter().any(|row| row.is_cut) {
            lines.push(notes::CUT.into());
        }
        lines.join("\n")
    }
}

pub fn describe(error: &CompileError) -> Vec<Section<'_>> {
    let mut sections = Vec::new();
    if let Some(excess) = &error.excess {
        sections.push(Section::Line(too_much(excess)));
    }
    // The compiler takes this for a fault of its own, and asks for a bug report.
    if let Some(Excess::FileSize) = error.excess {
        sections.push(Section::Line(STORED_WHOLE.into()));
        return sections;
    }
    if let Some(dialect) = &error.dialect {
        sections.push(Section::Line(format!("As {dialect}, which fits the file best:")));
    }
    sections.push(Section::Errors(&error.diagnostics));
    if error.is_garbled {
        sections.push(Section::Line(GARBLED.into()));
    }
    sections
}

fn too_much(excess: &Excess) -> String {
    match excess {
        Excess::Time(limit) => format!("compiling went over its time limit of {} s", limit.text),
        Excess::Megabytes(limit) => format!("compiling went over its memory limit of {limit} MB"),
        Excess::FileSize => {
            format!("compiling went over its limit of {FILE_LIMIT_MB} MB for a file")
        }
        Excess::Arrays => {
            "the global arrays are too large: together they must stay under 2 GB".into()
        }
    }
}
