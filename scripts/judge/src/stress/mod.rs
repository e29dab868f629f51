//! `--stress`: find an input that a program fails on, then shrink it.

mod inputs;
mod search;

use crate::arguments::Stress;
use crate::cases::Case;
use crate::folder::Scratch;
use crate::interrupt;
use crate::program::Program;
use crate::project::{Problem, Project};
use crate::report::{print, Report};
use anyhow::{Context, Result};
use inputs::{Input, Inputs};
use search::{Failure, Search};
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

/// Shrinking gets as long as the search did, but no less than this.
const LEAST_SHRINKING: Duration = Duration::from_secs(10);

/// Returns whether every input passed.
pub fn run(
    project: &Project,
    options: &Stress,
    program: &Program,
    cases: &[Case],
    scratch: &Scratch,
    report: &mut Report,
) -> Result<bool> {
    let inputs = Inputs::build(project, program.problem)?;
    let mut search = Search::new(program, &inputs, scratch)?;
    print(&format!(
        "Looking for a failing input for {} s, with --seed {}.",
        options.time.as_secs_f64(),
        options.seed
    ))?;

    let (started, mut stored) = (Instant::now(), None);
    let found = look(&mut search, &inputs, cases, options, &mut stored);
    let (passed, seconds) = (search.passed(), started.elapsed().as_secs_f64());
    let mut failure = match found {
        Ok(Some(failure)) => failure,
        Err(error) if interrupt::signal().is_none() => return Err(error),
        _ => {
            search.add_notes(&mut report.notes);
            let (stored, of) = (stored.unwrap_or(passed), cases.len());
            let generated = passed - stored;
            report.finish(&format!(
                "{passed} inputs passed: {stored} of {of} stored, and {generated} generated"
            ))?;
            return Ok(true);
        }
    };

    let (first_size, deadline) =
        (failure.input.text.len(), Instant::now() + options.time.max(LEAST_SHRINKING));
    let printed = print(&format!(
        "Found one in {seconds:.1} s, after {} that passed. Shrinking it.",
        failure.place
    ));
    let shrunk = printed.and_then(|()| shrink(&mut failure, &mut search, &inputs, deadline));
    search.add_notes(&mut report.notes);
    if interrupt::signal().is_some() || Instant::now() >= deadline {
        report.notes.add(
            "shrinking",
            "Shrinking was cut short, so a smaller input may fail too.".to_string(),
        );
    }
    // However shrinking ended, what it had found is kept.
    let (size, case) = (failure.input.text.len(), save(project, program.problem, &failure)?);
    report.case(&case, failure.outcome)?;
    report.finish(&format!("The failing input has {size} bytes, down from {first_size}."))?;
    shrunk.map(|()| false)
}

/// Tries the stored cases, shortest first, then generated inputs. `stored_passed` is set in between.
fn look(
    search: &mut Search,
    inputs: &Inputs,
    cases: &[Case],
    options: &Stress,
    stored_passed: &mut Option<usize>,
) -> Result<Option<Failure>> {
    let mut stored: Vec<&Case> = cases.iter().collect();
    stored.sort_by_cached_key(|case| case.input.metadata().map_or(0, |about| about.len()));
    let deadline = Instant::now() + options.time;
    if let Some(failure) =
        search.first_failure(&mut stored.into_iter().map(Input::stored), None, deadline)?
    {
        return Ok(Some(failure));
    }
    *stored_passed = Some(search.passed());
    // The large stored cases can take a slow program all the time, which must not end the search.
    let deadline = deadline.max(Instant::now() + options.time / 2);
    search.first_failure(&mut inputs.generate(options.seed)?, None, deadline)
}

/// Moves to the first simpler input with the same verdict, for as long as there is one.
fn shrink(
    failure: &mut Failure,
    search: &mut Search,
    inputs: &Inputs,
    deadline: Instant,
) -> Result<()> {
    loop {
        interrupt::check()?;
        let mut simpler = inputs.shrink(&failure.input.text)?;
        match search.first_failure(&mut simpler, Some(failure), deadline)? {
            Some(next) => *failure = next,
            None => return Ok(()),
        }
    }
}

/// The name comes from the input, so that a later find does not replace an earlier one.
fn save<'a>(project: &Project, problem: &'a Problem, failure: &Failure) -> Result<Case<'a>> {
    let name = format!(
        "{}-{:08x}",
        failure.outcome.verdict.code().to_lowercase(),
        failure.input.hash() as u32
    );
    let folder = project.target.join("stress").join(&problem.name);
    let [input, answer] = ["in", "out"].map(|end| folder.join(&name).with_extension(end));
    let write = |path: &Path, bytes: &[u8]| {
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(path, bytes));
        written.with_context(|| format!("cannot save {}", path.display()))
    };
    write(&input, &failure.input.text)?;
    write(&answer, &failure.answer)?;
    Ok(Case { problem, name: name.into(), input, answer: Ok(answer) })
}
