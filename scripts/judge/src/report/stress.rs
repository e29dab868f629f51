//! What `--stress` says.

use super::answers::{answer_note, uncertainty};
use super::excerpt::amount;
use super::{hints, notes, Report};
use crate::case_text::AnswerNote;
use crate::cases::Case;
use crate::problem::Problem;
use crate::program::Program;
use crate::stress::{Progress, Record, Trial};
use anyhow::Result;
use std::io::{stderr, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use tool_support::screen::INDENT;
use tool_support::signals;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
const WENT_ALONE: &str =
    "An input was slow beside other runs but not alone, so the rest ran one at a time.";
const WHY_REPEATS: &str =
    "The generator may have few inputs to choose from, or may ignore its seed.";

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
        let mut line = format!("{} passed", amount(passed, "input"));
        if cases > 0 {
            let kind = if problem.is_ours() { "stored" } else { "named" };
            let generated = record.generated_among(passed);
            let given = passed - generated;
            line += &format!(": {given} of {cases} {kind}, and {generated} generated");
        }
        if !problem.is_ours() && problem.programs.brute_force.is_none() {
            line += ". Without --brute, no answer was compared for a generated input.";
        }
        self.note_repeats(record, problem, passed);
        self.note_all(record.notes.iter().map(answer_note));
        let last = [self.last_lines(record), vec![line]].concat();
        self.close(None, &last)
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
        failure: &Trial,
        first: Found,
    ) -> Result<()> {
        let problem = case.problem;
        let outcome = &failure.outcome;
        let notes = outcome.case.notes.iter().chain(&record.notes);
        // The last lines name a brute force.
        let notes = notes.filter(|it| problem.is_ours() || !matches!(it, AnswerNote::Supplied(_)));
        self.note_all(notes.map(answer_note));
        self.note_all(hints::all(self.arguments, problem, program, outcome));
        if outcome.is_silent_failure() && first.passed == 0 {
            self.note(notes::silence(&program.rules));
        }
        self.note_repeats(record, problem, first.passed + 1);
        let mut last = self.last_lines(record);
        if record.was_cut_short && (problem.is_ours() || signals::received().is_some()) {
            self.note("Shrinking was cut short, so a smaller input may fail too.".into());
        }
        if !problem.is_ours() {
            last.extend(origin(problem, failure));
        }
        let size = outcome.case.input.len();
        let saving =
            if size < first.bytes { format!(", down from {}", first.bytes) } else { "".into() };
        last.push(format!("The failing input has {size} bytes{saving}."));
        self.close(Some(self.details(program, case, outcome)), &last)
    }

    /// `tried` is how many different inputs the search has tried, the given cases included.
    fn note_repeats(&mut self, record: &Record, problem: &Problem, tried: usize) {
        let different = record.generated_among(tried);
        if record.repeats > different {
            let share = 100 * record.repeats / (record.repeats + different);
            self.note(format!("Most generated inputs were repeats: {share}%."));
            if !problem.is_ours() {
                self.note(WHY_REPEATS.into());
            }
        }
    }

    /// Keeps the search's notes, and returns the lines on the cases that it has passed over.
    fn last_lines(&mut self, record: &Record) -> Vec<String> {
        self.note_all(record.stack_cap.map(notes::stack_cap));
        if record.went_alone {
            self.note(WENT_ALONE.into());
        }
        let Some((first, text)) = record.passed_over.values().next() else { return Vec::new() };
        let inputs = Vec::from_iter(record.passed_over.values().map(|(input, _)| input.clone()));
        let mut lines =
            vec![format!("Passed over, as no verdict would be sure: {}.", notes::a_few(&inputs))];
        let space = self.unshared_space();
        for row in uncertainty(text, first).iter().flat_map(|section| section.rows(space)) {
            if row.is_cut {
                self.note(notes::CUT.into());
            }
            lines.push(format!("{:INDENT$}{}", "", row.to_line()));
        }
        lines
    }
}

/// Which of the user's helpers have had a part in a failure.
fn origin(problem: &Problem, failure: &Trial) -> Option<String> {
    let mut parts = Vec::new();
    if let (Some(seed), Some((generator, _))) = (failure.seed, &problem.programs.generator) {
        parts.push(format!("{} was given the seed {seed}", generator.name()));
    }
    for note in &failure.outcome.case.notes {
        if let AnswerNote::Supplied(by) = note {
            parts.push(format!("{by} gave the answer"));
        }
    }
    (!parts.is_empty()).then(|| parts.join(", and ") + ".")
}
