//! What `--stress` says.

use super::{notes, Report};
use crate::cases::Case;
use crate::check::Outcome;
use crate::program::Program;
use crate::stress::{Progress, Record};
use anyhow::Result;
use std::io::{stderr, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Keeps one line on a terminal up to date. `None` wipes it.
pub fn show_progress(progress: Option<Progress>) {
    static LAST_SHOWN: Mutex<Option<Instant>> = Mutex::new(None);
    let mut shown = LAST_SHOWN.lock().expect("no thread panics");
    let is_due = shown.map_or(true, |shown| shown.elapsed() >= PROGRESS_INTERVAL);
    match progress {
        Some(Progress { passed, smallest, deadline }) if is_due && stderr().is_terminal() => {
            *shown = Some(Instant::now());
            let shrinking = smallest.map(|bytes| format!("down to {bytes} bytes"));
            let state = shrinking.unwrap_or(format!("{passed} inputs passed"));
            let left = deadline.saturating_duration_since(Instant::now()).as_secs();
            let _ = write!(stderr(), "\r{:50}", format!("{state}, {left} s left"));
        }
        None if shown.take().is_some() => _ = write!(stderr(), "\r{:50}\r", ""),
        _ => {}
    }
}

impl Report<'_> {
    pub fn looking(&mut self, time: Duration, seed: u64) -> Result<()> {
        let seconds = time.as_secs_f64();
        self.say(&format!("Looking for a failing input for {seconds} s, with --seed {seed}."))
    }

    pub fn found_nothing(&mut self, record: &Record, cases: usize) -> Result<()> {
        let (passed, stored) = (record.passed, record.stored_passed.unwrap_or(record.passed));
        let parts = format!("{stored} of {cases} stored, and {} generated", passed - stored);
        self.end_stress(record, &format!("{passed} inputs passed: {parts}"))
    }

    pub fn found(&mut self, time: Duration, passed: usize) -> Result<()> {
        let seconds = time.as_secs_f64();
        self.say(&format!("Found one in {seconds:.1} s, after {passed} that passed. Shrinking it."))
    }

    /// `first_size` is the input's bytes before it was shrunk.
    pub fn shrunk(
        &mut self,
        record: &Record,
        program: &Program,
        (case, outcome): (&Case, &Outcome),
        first_size: usize,
    ) -> Result<()> {
        self.note(notes::hint(program, outcome));
        self.in_full(program.source_path(), case, outcome)?;
        let size = outcome.case.input.len();
        let saving =
            if size < first_size { format!(", down from {first_size}") } else { "".into() };
        self.end_stress(record, &format!("The failing input has {size} bytes{saving}."))
    }

    fn end_stress(&mut self, record: &Record, last_line: &str) -> Result<()> {
        let alone =
            "An input failed beside other runs but not alone, so the rest ran one at a time.";
        let cut_short = "Shrinking was cut short, so a smaller input may fail too.";
        self.note(record.caveat.map(notes::caveat));
        self.note(record.went_alone.then(|| alone.into()));
        self.note(record.was_cut_short.then(|| cut_short.into()));
        self.say_notes()?;
        self.say(last_line)
    }
}
