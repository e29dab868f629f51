//! Trying inputs on all cores at once, until one fails.

use super::{Failure, Progress, Record, ShowProgress};
use crate::answers::Answers;
use crate::case_text::CaseText;
use crate::check::{Examiner, Outcome};
use anyhow::Result;
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::Instant;
use tool_support::signals;

/// The inputs to try, in order.
pub type Source<'a> = dyn Iterator<Item = Result<CaseText>> + Send + 'a;

/// What the workers share. Each takes an input, judges it and records the outcome, until the race
/// is stopped.
pub struct Race<'a, 'source> {
    state: Mutex<State<'a, 'source>>,
    deadline: Instant,
    show: &'a ShowProgress,
}

struct State<'a, 'source> {
    source: &'a mut Source<'source>,
    record: &'a mut Record,
    is_stopped: bool,
}

struct Entry {
    /// How many inputs came before it.
    place: usize,
    case: CaseText,
}

impl<'a, 'source> Race<'a, 'source> {
    pub fn new(
        source: &'a mut Source<'source>,
        record: &'a mut Record,
        deadline: Instant,
        show: &'a ShowProgress,
    ) -> Self {
        Race { state: Mutex::new(State { source, record, is_stopped: false }), deadline, show }
    }

    /// Gives each examiner a thread. Returns the failures among the inputs begun, in order.
    pub fn run(&self, examiners: &mut [Examiner], answers: &Answers) -> Result<Vec<Failure>> {
        let mut failures = Vec::new();
        let mut errors = Vec::new();
        // A second try beside other runs would prove nothing. The caller makes one alone.
        let judge = if examiners.len() == 1 { Examiner::judge } else { Examiner::judge_once };
        thread::scope(|scope| {
            let mut workers = Vec::new();
            for examiner in examiners {
                workers.push(scope.spawn(|| {
                    let found = self.work(examiner, judge, answers);
                    self.stop();
                    found
                }));
            }
            for worker in workers {
                match worker.join().expect("no thread panics") {
                    Ok(Some(failure)) => failures.push(failure),
                    Ok(None) => {}
                    Err(error) => errors.push(error),
                }
            }
        });
        (self.show)(None);
        // An interrupt that ends one run must not hide what another had already found.
        let found_before_an_interrupt = signals::received().is_some() && !failures.is_empty();
        if !errors.is_empty() && !found_before_an_interrupt {
            return Err(errors.remove(0));
        }
        failures.sort_by_key(|failure| failure.place);
        Ok(failures)
    }

    fn work<'c>(
        &self,
        examiner: &mut Examiner<'c>,
        judge: fn(&mut Examiner<'c>, CaseText) -> Result<Outcome>,
        answers: &Answers,
    ) -> Result<Option<Failure>> {
        while let Some(Entry { place, mut case }) = self.take()? {
            if case.answer.is_err() {
                case = answers.settle_generated(examiner.program, case.input)?;
            }
            if !case.is_sure() {
                self.state().record.skipped.push(place);
                continue;
            }
            let outcome = judge(examiner, case)?;
            if let Some(outcome) = self.record(outcome) {
                return Ok(Some(Failure { place, outcome }));
            }
        }
        Ok(None)
    }

    /// `None` once the race is stopped, or the time or the inputs have run out.
    fn take(&self) -> Result<Option<Entry>> {
        let mut state = self.state();
        if state.is_stopped || Instant::now() >= self.deadline {
            return Ok(None);
        }
        let State { source, record, .. } = &mut *state;
        for case in source {
            let case = case?;
            if record.dead_ends.contains(&case.input) {
                continue;
            }
            let smallest = record.shrinking.map(|failure| failure.bytes);
            (self.show)(Some(Progress {
                passed: record.passed,
                smallest,
                deadline: self.deadline,
            }));
            let place = record.taken;
            record.taken += 1;
            return Ok(Some(Entry { place, case }));
        }
        Ok(None)
    }

    /// Gives the outcome back if it failed in the way that is wanted.
    fn record(&self, outcome: Outcome) -> Option<Outcome> {
        self.state().record.enter(outcome)
    }

    /// Runs that have begun still finish.
    fn stop(&self) {
        self.state().is_stopped = true;
    }

    fn state(&self) -> MutexGuard<'_, State<'a, 'source>> {
        self.state.lock().expect("no thread panics")
    }
}
