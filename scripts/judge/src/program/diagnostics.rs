//! A compiler's message, cut into its errors and notes. Whether a file compiles never depends on
//! this.

use std::collections::HashSet;

/// How GNU's and Apple's linkers say that a name is missing.
const LINKER_ERRORS: [&str; 2] = ["undefined reference to", "Undefined symbols"];
/// These errors only sum up the others.
const SUMMARIES: [&str; 3] = ["aborting due to", "ld returned", "linker command failed"];

#[derive(Default)]
pub struct Diagnostics(pub Vec<Diagnostic>);

pub struct Diagnostic {
    /// A heading, and the code that it quotes.
    pub lines: Vec<String>,
    pub kind: Kind,
    /// The line of the user's file that it is about.
    pub own_line: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Error,
    LinkerError,
    /// The use of a template that led to an error elsewhere.
    Use,
    Other,
}

/// How far a compiler got before its first error.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reach {
    Unknown,
    Line(usize),
    Linker,
}

impl Diagnostics {
    /// `own_file` is what the message calls the user's file.
    pub fn parse(message: &str, own_file: &str) -> Diagnostics {
        let mut all: Vec<Diagnostic> = Vec::new();
        for line in message.lines() {
            if all.is_empty() || is_heading(line) {
                all.push(Diagnostic { lines: Vec::new(), kind: kind(line), own_line: None });
            }
            let last = all.last_mut().expect("the first line starts one");
            last.lines.push(line.to_string());
            last.own_line = last.own_line.or(line_number(line, own_file));
        }
        Diagnostics(all)
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|diagnostic| &diagnostic.lines).map(String::as_str)
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter().filter(|it| matches!(it.kind, Kind::Error | Kind::LinkerError))
    }

    /// The headings with one of these tags, at the user's lines. A line gets each tag once.
    pub fn tagged(&self, tags: &[&str]) -> Vec<String> {
        let mut seen = HashSet::new();
        let mut headings = Vec::new();
        for diagnostic in &self.0 {
            let heading = &diagnostic.lines[0];
            let Some(line) = diagnostic.own_line else { continue };
            let Some(tag) = tags.iter().find(|&tag| heading.contains(tag)) else { continue };
            if seen.insert((line, tag)) {
                headings.push(heading.clone());
            }
        }
        headings
    }

    /// Whether one of these phrases stands in a part that neither is about nor quotes the user's code.
    pub fn tool_says(&self, phrases: &[&str]) -> bool {
        let mut lines = self.0.iter().filter(|it| it.own_line.is_none()).flat_map(|it| &it.lines);
        lines.any(|line| phrases.iter().any(|phrase| line.contains(phrase)))
    }

    /// A mistake is an error in every dialect, and a dialect that does not fit adds errors of its
    /// own. So a dialect fits better if it has fewer faulty lines or a later first one, and is
    /// worse in neither way.
    pub fn fit_better_than(&self, other: &Diagnostics) -> bool {
        let count = self.faulty_lines().len();
        let other_count = other.faulty_lines().len();
        let is_no_worse = count <= other_count && self.reach() >= other.reach();
        let is_better = count < other_count || self.reach() > other.reach();
        self.reach() != Reach::Unknown && is_no_worse && is_better
    }

    /// The lines of the user's file that have errors. Errors in a library are not counted, as one
    /// mistake may cause any number of them.
    fn faulty_lines(&self) -> HashSet<usize> {
        self.0.iter().filter(|it| it.kind != Kind::Other).filter_map(|it| it.own_line).collect()
    }

    fn reach(&self) -> Reach {
        if self.0.iter().any(|diagnostic| diagnostic.kind == Kind::LinkerError) {
            return Reach::Linker;
        }
        self.0.iter().find_map(|it| it.own_line).map_or(Reach::Unknown, Reach::Line)
    }
}

fn is_heading(line: &str) -> bool {
    // rustc does not indent its longest line number.
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_quotation = line.starts_with(char::is_whitespace) || after_number.starts_with(" |");
    let is_labelled = line.contains(": ") || line.ends_with(':') || line.starts_with("In file");
    is_labelled && !is_quotation
}

fn kind(heading: &str) -> Kind {
    let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| heading.contains(phrase));
    if has_any(&SUMMARIES) {
        Kind::Other
    } else if has_any(&LINKER_ERRORS) {
        Kind::LinkerError
    } else if heading.starts_with("error") || heading.contains(" error: ") {
        Kind::Error
    } else if has_any(&["required from here", "requested here"]) {
        Kind::Use
    } else {
        Kind::Other
    }
}

/// From `FILE:12:5: error`, or from rustc's ` --> FILE:12:5`.
fn line_number(line: &str, file: &str) -> Option<usize> {
    let place = line.trim_start().strip_prefix("--> ").unwrap_or(line);
    let numbers = place.strip_prefix(file)?.strip_prefix(':')?;
    numbers.split(':').next()?.parse().ok()
}
