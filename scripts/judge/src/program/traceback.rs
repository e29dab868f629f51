//! What a crash says, in terms of the user's own file.

use super::sanitizers::{self, Finding, Report};
use super::Source;
use std::collections::HashSet;

impl Source {
    /// What the checks of `--debug` have found, and what the program itself wrote before that.
    pub fn finding<'a>(&self, stderr: &'a str) -> Option<(&'a str, Finding)> {
        let file = self.names.copy.file_name()?.to_string_lossy();
        let Report { before, what, line } = sanitizers::first_report(stderr, &file)?;
        let text = self.text();
        let place = line.map(|line| format!("{}:{line}", self.path().display()));
        let code = line.and_then(|line| text.lines().nth(line - 1)).map(String::from);
        Some((before, Finding { what, place, code }))
    }

    /// Keeps only the user's frames of any traceback, each once.
    pub fn in_own_terms(&self, stderr: &str) -> String {
        let name = self.names.copy.file_name().unwrap_or_default().to_string_lossy();
        let mut kept = String::new();
        let mut seen = HashSet::new();
        let mut is_dropped = false;
        for line in stderr.split_inclusive('\n') {
            if self.language.frame_start.is_some_and(|start| line.starts_with(start)) {
                let is_new = seen.insert(line);
                is_dropped = !is_new || !line.contains(&*name);
            } else if !line.starts_with("    ") {
                // Python quotes the code of a frame below it, indented.
                is_dropped = false;
            }
            if !is_dropped {
                kept.push_str(line);
            }
        }
        self.names.with_own_name(&kept)
    }
}
