//! What `--stress` says.

use super::answers::{answer_note, uncertainty};
use super::excerpt::amount;
use super::{notes, Report};
use crate::cases::Case;
use crate::problem::Problem;
use crate::program::Program;
use crate::stress::{Failure, Progress, Record};
use anyhow::Result;
use std::io::{stderr, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// The first failure, before it is shrunk.
pub struct Found {
    /// How many inputs have passed before it.
    pub passed: usize,
    pub bytes: usize,
}

/// Keeps one line on a terminal up to date. `None` wipes it.
pub fn show_progress(progress: Option<(Progress, Instant)>) {
    static LAST_SHOWN: Mutex<Option<Instant>> = Mutex::new(None);
    let mut last_shown = LAST_SHOWN.lock().expect("no thread panics");
    let Some((progress, deadline)) = progress else {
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
    let state = match progress {
        Progress::DownToBytes(bytes) => format!("down to {bytes} bytes"),
        Progress::Passed(passed) => format!("{} passed", amount(passed, "input")),
    };
    let left = deadline.saturating_duration_since(Instant::now()).as_secs();
    let _ = write!(stderr(), "\r{:50}", format!("{state}, {left} s left"));
}

impl Report<'_> {
    pub fn looking(&mut self, time: Duration, seed: u64) -> Result<()> {
        let seconds = time.as_secs_f64();
        self.say(&format!("Looking for a failing input for {seconds} s, with --seed {seed}."))
    }

    /// `cases` is how many were given.
    pub fn found_nothing(
        &mut self,
        record: &Record,
        problem: &Problem,
        cases: usize,
    ) -> Result<()> {
        let passed = record.passed();
        let given = record.given_passed.unwrap_or(passed);
        let mut line = format!("{} passed", amount(passed, "input"));
        if cases > 0 {
            let kind = if problem.is_ours() { "stored" } else { "named" };
            line += &format!(": {given} of {cases} {kind}, and {} generated", passed - given);
        }
        if !problem.is_ours() && problem.programs.brute_force.is_none() {
            line += ". Without --brute, no answer was compared for a generated input.";
        }
        self.note_repeats(record, problem, passed);
        self.end_stress(record, &line)
    }

    pub fn found(&mut self, time: Duration, passed: usize) -> Result<()> {
        let seconds = time.as_secs_f64();
        self.say(&format!("Found one in {seconds:.1} s, after {passed} that passed. Shrinking it."))
    }

    pub fn shrunk(
        &mut self,
        record: &Record,
        program: &Program,
        case: &Case,
        Failure { outcome, seed, .. }: &Failure,
        first: Found,
    ) -> Result<()> {
        self.hints(case.problem, program, outcome);
        if outcome.is_silent_failure() && first.passed == 0 {
            self.note(notes::silence(&program.rules));
        }
        self.note_repeats(record, case.problem, first.passed + 1);
        if let (Some(seed), Some((generator, _))) = (seed, &case.problem.programs.generator) {
            self.note(format!("{} was given the seed {seed}.", generator.name()));
        }
        self.failure(program, case, outcome)?;
        let size = outcome.case.input.len();
        let saving =
            if size < first.bytes { format!(", down from {}", first.bytes) } else { "".into() };
        self.end_stress(record, &format!("The failing input has {size} bytes{saving}."))
    }

    /// `tried` is how many different inputs the search has tried, the given cases included.
    fn note_repeats(&mut self, record: &Record, problem: &Problem, tried: usize) {
        let different = tried.saturating_sub(record.given_passed.unwrap_or(tried));
        if record.repeats > different {
            let share = 100 * record.repeats / (record.repeats + different);
            let advice = if problem.is_ours() { "" } else { " A generator has to use its seed." };
            self.note(format!("Most generated inputs were repeats: {share}%.{advice}"));
        }
    }

    fn end_stress(&mut self, record: &Record, last_line: &str) -> Result<()> {
        if let Some(megabytes) = record.stack_cap {
            self.note(notes::stack_cap(megabytes));
        }
        for note in &record.notes {
            self.note(answer_note(note));
        }
        if record.went_alone {
            let alone =
                "An input was slow beside other runs but not alone, so the rest ran one at a time.";
            self.note(alone.into());
        }
        if record.was_cut_short {
            self.note("Shrinking was cut short, so a smaller input may fail too.".into());
        }
        let mut details = self.details();
        if let Some((first, text)) = record.passed_over.values().next() {
            uncertainty(&mut details, text, first);
        }
        let first_reason = self.finish(details);
        self.say_notes()?;
        let inputs = Vec::from_iter(record.passed_over.values().map(|(input, _)| input.clone()));
        if !inputs.is_empty() {
            let inputs = notes::a_few(&inputs);
            self.say(&format!("Passed over, as no verdict would be sure: {inputs}."))?;
            self.indented(first_reason)?;
        }
        self.say(last_line)
    }
}
