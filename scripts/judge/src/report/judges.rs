//! What is said about a problem's other judges.

use super::Report;
use crate::problem::{JudgeFiles, Rules};
use tool_support::text::listed;

impl Report<'_> {
    pub fn left_out(&mut self, count: usize, rules: &Rules) {
        let (Some(name), Some(limit)) = (&rules.name, rules.limit) else { return };
        if count > 0 {
            let cases = if count == 1 { "case is" } else { "cases are" };
            self.note(format!("{count} stored {cases} left out, as {name} gives at most {limit}."));
        }
    }

    /// For a program that wrote nothing, and whose source names these judges' files.
    pub fn judges_with_files(&mut self, judges: &[Rules]) {
        for rules in judges {
            if let (Some(name), Some(JudgeFiles { input, output })) = (&rules.name, &rules.files) {
                self.note(format!("If the program uses {input} and {output}, add --on {name}."));
            }
        }
    }

    /// For a program that failed only on inputs that these judges would not give.
    pub fn judges_with_lower_limits(&mut self, judges: &[Rules]) {
        if judges.is_empty() {
            return;
        }
        let names = judges.iter().filter_map(|rules| rules.name.as_ref());
        let options = Vec::from_iter(names.map(|name| format!("--on {name}")));
        let options = listed(&options, "or");
        self.note(format!("It failed only on inputs that {options} would leave out."));
    }
}
