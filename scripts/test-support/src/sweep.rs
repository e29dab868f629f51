//! Long checks on all cores.

use rayon::prelude::*;
use std::fmt::Debug;
use std::io::{stderr, Write};
use std::panic::{catch_unwind, UnwindSafe};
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

/// Compares a solver with a brute force. A failure, or a panic in the solver, names the input and
/// `what` the values are.
pub fn compare<T: PartialEq + Debug>(
    what: &str,
    input: impl FnOnce() -> String,
    solver: impl FnOnce() -> T + UnwindSafe,
    brute_force: T,
) -> Result<(), String> {
    compare_with("the brute force", what, input, solver, brute_force)
}

/// As [`compare`], with a value from some other `source`.
pub fn compare_with<T: PartialEq + Debug>(
    source: &str,
    what: &str,
    input: impl FnOnce() -> String,
    solver: impl FnOnce() -> T + UnwindSafe,
    expected: T,
) -> Result<(), String> {
    let found = match catch_unwind(solver) {
        Ok(found) if found == expected => return Ok(()),
        Ok(found) => format!("{found:?}"),
        Err(_) => "a panic".to_string(),
    };
    Err(format!(
        "a difference in {what}\n  {source} has {expected:?}\n  the solver has {found}\nfor the input\n{}",
        input()
    ))
}
