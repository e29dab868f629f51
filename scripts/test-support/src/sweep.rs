//! Long checks on all cores.

use rayon::prelude::*;
use std::io::{stderr, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

/// Runs `check` on every job, and panics with the failure of the earliest job that fails.
pub fn sweep<Job: Sync>(
    title: &str,
    jobs: &[Job],
    check: impl Fn(&Job) -> Result<(), String> + Sync,
) {
    let (started, done) = (Instant::now(), AtomicUsize::new(0));
    let failure = jobs.par_iter().find_map_first(|job| {
        let failure = check(job).err();
        let done = done.fetch_add(1, Ordering::Relaxed);
        let [before, percent] = [done, done + 1].map(|done| done * 20 / jobs.len() * 5);
        let seconds = started.elapsed().as_secs();
        if percent > before && seconds >= 3 {
            // Unlike `eprintln!`, this gets past the test runner's capture.
            let _ = writeln!(stderr(), "{title}: {percent}% after {seconds} s");
        }
        failure
    });
    if let Some(failure) = failure {
        panic!("{title}: {failure}");
    }
}

/// Compares a solver with its oracle. A failure, or a panic in the solver, names the input.
pub fn compare<T: PartialEq + std::fmt::Debug>(
    input: impl FnOnce() -> String,
    solver: impl FnOnce() -> T + std::panic::UnwindSafe,
    expected: T,
) -> Result<(), String> {
    let found = match std::panic::catch_unwind(solver) {
        Ok(found) if found == expected => return Ok(()),
        Ok(found) => format!("{found:?}"),
        Err(_) => "a panic".to_string(),
    };
    Err(format!("expected {expected:?}, found {found}, on\n{}", input()))
}
