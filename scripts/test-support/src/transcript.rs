//! What a tool printed, with checks that show all of it when they fail.

use std::process::{Command, Output};

/// One run of a tool.
pub struct Transcript {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    /// Its stdout, then its stderr.
    pub text: String,
}

impl From<Output> for Transcript {
    fn from(output: Output) -> Self {
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        Transcript { status: output.status.code(), text }
    }
}

impl Transcript {
    /// Runs the command to its end.
    pub fn of(command: &mut Command) -> Transcript {
        command.output().unwrap().into()
    }

    /// Checks the exit status, and that each of `texts` was printed.
    #[track_caller]
    pub fn expect(self, status: i32, texts: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "in:\n{}", self.text);
        for text in texts {
            assert!(self.text.contains(text), "no {text:?} in:\n{}", self.text);
        }
        self
    }

    /// Checks that `text` was not printed.
    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        assert!(!self.text.contains(text), "{text:?} in:\n{}", self.text);
        self
    }

    /// Checks that `text` was printed exactly once.
    #[track_caller]
    pub fn once(self, text: &str) -> Self {
        assert_eq!(self.text.matches(text).count(), 1, "{text:?} in:\n{}", self.text);
        self
    }

    /// The rest of the first line that holds `label`.
    #[track_caller]
    pub fn after(&self, label: &str) -> &str {
        let rest = self.text.lines().find_map(|line| line.split_once(label));
        rest.unwrap_or_else(|| panic!("no {label:?} in:\n{}", self.text)).1.trim()
    }
}
