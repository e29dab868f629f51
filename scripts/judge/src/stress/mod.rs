//! `--stress`: finding an input that a program fails on, and shrinking it.

mod inputs;
mod race;

pub use race::Failure;

use crate::cases::Case;
use crate::check::{Checker, Outcome, Verdict};
use crate::process::Caveat;
use crate::program::Program;
use crate::workdir::Scratch;
use anyhow::{Context, Result};
use inputs::Inputs;
use std::collections::hash_map::DefaultHasher;
use std::collections::HashSet;
use std::hash::Hasher;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};
use tool_support::signals;

/// Shrinking gets as long as the search did, but no less than this.
const LEAST_SHRINKING: Duration = Duration::from_secs(10);
/// A smaller input counts as too slow only with this margin, so that it fails again on a rerun.
const SLOW_MARGIN: f64 = 1.2;

pub struct Stress<'a> {
    pub record: Record,
    inputs: Inputs,
    checkers: Vec<Checker<'a>>,
    /// Called before each input, and with `None` at each pause.
    show: &'a (dyn Fn(Option<Progress>) + Sync),
}

#[derive(Default)]
pub struct Record {
    pub passed: usize,
    /// How many had passed when the generated inputs began.
    pub stored_passed: Option<usize>,
    /// Whether an input failed beside other runs but not alone, so that the rest ran one at a time.
    pub went_alone: bool,
    pub was_cut_short: bool,
    pub caveat: Option<Caveat>,
    taken: usize,
    /// The verdict and the bytes of the failure that is being shrunk.
    shrinking: Option<(Verdict, usize)>,
    /// The inputs that shrinking need not try again.
    dead_ends: HashSet<String>,
}

pub struct Progress {
    pub passed: usize,
    /// The bytes of the failure that is being shrunk.
    pub smallest: Option<usize>,
    pub deadline: Instant,
}

impl<'a> Stress<'a> {
    pub fn new(
        program: &'a Program,
        scratch: &Scratch,
        show: &'a (dyn Fn(Option<Progress>) + Sync),
    ) -> Result<Self> {
        let inputs = Inputs::build(program.problem)?;
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let checkers = (0..cores).map(|_| Checker::new(program, scratch)).collect::<Result<_>>()?;
        Ok(Stress { record: Record::default(), inputs, checkers, show })
    }

    /// Tries the stored cases, shortest first, then generated inputs.
    pub fn find(&mut self, cases: &[Case], time: Duration, seed: u64) -> Result<Option<Failure>> {
        let mut stored = Vec::from_iter(cases);
        stored.sort_by_cached_key(|case| case.size());
        let deadline = Instant::now() + time;
        if let Some(failure) =
            self.first_failure(&mut stored.into_iter().map(Case::read), deadline)?
        {
            return Ok(Some(failure));
        }
        self.record.stored_passed = Some(self.record.passed);
        // The large stored cases can take a slow program all the time, which must not end the search.
        let deadline = deadline.max(Instant::now() + time / 2);
        self.first_failure(&mut self.inputs.generate(seed)?, deadline)
    }

    /// Moves to the first simpler input with the same verdict, for as long as there is one.
    pub fn shrink(&mut self, failure: &mut Outcome, time: Duration) -> Result<()> {
        let deadline = Instant::now() + time.max(LEAST_SHRINKING);
        if failure.verdict() == Verdict::TooSlow {
            self.checkers.truncate(1);
            let limit = &mut self.checkers[0].limits.time.value;
            *limit = limit.mul_f64(SLOW_MARGIN);
        }
        self.record.was_cut_short = true;
        loop {
            signals::check()?;
            self.record.shrinking = Some((failure.verdict(), failure.case.input.len()));
            match self.first_failure(&mut self.inputs.shrink(&failure.case.input)?, deadline)? {
                Some(simpler) => *failure = simpler.outcome,
                None => break,
            }
        }
        self.record.was_cut_short = Instant::now() >= deadline;
        Ok(())
    }

    /// Writes a failure as a case. Its name is `prefix` and a hash of the input, so that a later find
    /// does not replace an earlier one.
    pub fn save(&self, failure: &Outcome, prefix: &str) -> Result<Case<'a>> {
        let (problem, mut hasher) = (self.checkers[0].program.problem, DefaultHasher::new());
        hasher.write(failure.case.input.as_bytes());
        let name = PathBuf::from(format!("{prefix}-{:08x}", hasher.finish() as u32));
        let folder = problem.workspace.target.join("stress").join(problem.name);
        let [input, answer] = ["in", "out"].map(|end| folder.join(&name).with_extension(end));
        let answer_text = failure.case.answer.as_ref().map_or("", |answer| &answer.text);
        for (path, text) in [(&input, &failure.case.input[..]), (&answer, answer_text)] {
            let written = fs::create_dir_all(&folder).and_then(|()| fs::write(path, text));
            written.with_context(|| format!("cannot save {}", path.display()))?;
        }
        Ok(Case { problem, name, input, answers: vec![answer] })
    }
}
