//! What `--stress` says.

use super::answers::{remarked, uncertainty};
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
    let mut last_shown = LAST_SHOWN.lock().expect("no thread panics");
    let Some(Progress { passed, smallest, deadline }) = progress else {
        if last_shown.is_some() {
            let _ = write!(stderr(), "\r{:50}\r", "");
        }
        *last_shown = None;
        return;
    };
    let is_due = last_shown.map_or(true, |shown| shown.elapsed() >= PROGRESS_INTERVAL);
    if !is_due || !stderr().is_terminal() {
        return;
    }
    *last_shown = Some(Instant::now());
    let state = match smallest {
        Some(bytes) => format!("down to {bytes} bytes"),
        None => format!("{passed} inputs passed"),
    };
    let left = deadline.saturating_duration_since(Instant::now()).as_secs();
    let _ = write!(stderr(), "\r{:50}", format!("{state}, {left} s left"));
}

impl Report<'_> {
    pub fn looking(&mut self, time: Duration, seed: u64) -> Result<()> {
        let seconds = time.as_secs_f64();
        self.say(&format!("Looking for a failing input for {seconds} s, with --seed {seed}."))
    }

    pub fn found_nothing(&mut self, record: &Record, cases: usize) -> Result<()> {
        let passed = record.passed;
        let stored = record.stored_passed.unwrap_or(passed);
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
        case: &Case,
        outcome: &Outcome,
        first_size: usize,
    ) -> Result<()> {
        self.hints(case.problem, program, outcome);
        if outcome.is_silent_failure() && record.passed == 0 {
            self.note(notes::silence(&program.rules));
        }
        self.in_full(program.file.as_deref(), case, outcome)?;
        let size = outcome.case.input.len();
        let saving =
            if size < first_size { format!(", down from {first_size}") } else { "".into() };
        self.end_stress(record, &format!("The failing input has {size} bytes{saving}."))
    }

    fn end_stress(&mut self, record: &Record, last_line: &str) -> Result<()> {
        if let Some(megabytes) = record.stack_cap {
            self.note(notes::stack_cap(megabytes));
        }
        for remark in &record.remarks {
            self.note(remarked(remark));
        }
        if record.went_alone {
            let alone =
                "An input was slow beside other runs but not alone, so the rest ran one at a time.";
            self.note(alone.into());
        }
        if record.was_cut_short {
            self.note("Shrinking was cut short, so a smaller input may fail too.".into());
        }
        self.say_notes()?;
        if let Some((first, text)) = record.passed_over.first() {
            let inputs = Vec::from_iter(record.passed_over.iter().map(|(input, _)| input.clone()));
            self.say(&format!(
                "Passed over, as no verdict would be sure: {}.",
                notes::a_few(&inputs)
            ))?;
            self.indented(uncertainty(text, first))?;
        }
        self.say(last_line)
    }
}
