//! Trying inputs on all cores at once, until one fails.

use super::generator::{Candidate, Candidates};
use super::{Tester, Trial};
use crate::check::Grader;
use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

impl<'a> Tester<'a> {
    /// Each grader takes inputs until one of them stops, and runs that have begun still finish.
    /// Returns the failures and the errors, in the order of their inputs.
    pub fn race(
        &self,
        graders: &mut [Grader],
        candidates: &Mutex<Candidates<'a>>,
        deadline: Instant,
    ) -> Vec<Result<Trial>> {
        let is_stopped = AtomicBool::new(false);
        let ends = Mutex::new(BTreeMap::new());
        let work = |grader: &mut Grader| {
            while !is_stopped.load(Ordering::Relaxed) && Instant::now() < deadline {
                let Some((place, candidate)) = self.take(candidates, deadline) else { break };
                let tried = candidate.and_then(|candidate| self.attempt(grader, place, candidate));
                if let Some(end) = tried.transpose() {
                    ends.lock().expect("no thread panics").insert(place, end);
                    break;
                }
            }
            is_stopped.store(true, Ordering::Relaxed);
        };
        let is_alone = graders.len() == 1;
        thread::scope(|scope| {
            for grader in graders {
                grader.is_alone = is_alone;
                scope.spawn(|| work(grader));
            }
        });
        (self.plan.show)(None);
        ends.into_inner().expect("no thread panics").into_values().collect()
    }

    fn take(
        &self,
        candidates: &Mutex<Candidates<'a>>,
        deadline: Instant,
    ) -> Option<(usize, Result<Candidate<'a>>)> {
        let mut candidates = candidates.lock().expect("no thread panics");
        let candidate = candidates.next()?;
        let mut record = self.record();
        (self.plan.show)(Some((record.progress(), deadline)));
        let place = record.taken;
        record.taken += 1;
        Some((place, candidate))
    }
}
