//! Checking a Rust submission under each edition, as a judge may use any.

use crate::origins::origin;
use crate::workshop::Workshop;
use crate::{rust, NAME};
use anyhow::{Error, Result};
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use tool_support::text::listed;
use tool_support::workspace::Crate;
use tool_support::{complain, signals};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
/// The workspace's own edition, which most judges use too. A submission must pass under it.
pub const MAIN_EDITION: &str = "2021";
/// What `rustc` uses unless it is told otherwise.
const DEFAULT_EDITION: &str = "2015";

/// What went wrong in an edition that is not the main one.
#[derive(PartialEq)]
struct Complaint {
    /// What follows the file's name.
    verb: &'static str,
    cause: String,
}

/// Compiles and judges the code under each edition. It tells of those that fail on stderr, and
/// returns a line on those that passed.
pub fn check(workshop: &Workshop, problem: &Crate, code: &str) -> Result<String> {
    let name = format!("{}.rs", problem.name);
    let file = workshop.write(&name, code)?;
    let compile = |edition: &str| -> Result<PathBuf> {
        let program = workshop.path(edition).with_extension(EXE_EXTENSION);
        let mut rustc = workshop.rustc();
        rustc.args(["--edition", edition, "-O", "-o"]).args([&program, &file]);
        workshop.run(&mut rustc)?;
        Ok(program)
    };
    let programs = std::thread::scope(|scope| {
        let threads = EDITIONS.map(|edition| scope.spawn(move || compile(edition)));
        threads.map(|thread| thread.join().expect("no thread panics"))
    });
    let mut passed = Vec::new();
    let mut failed = Vec::new();
    for (edition, program) in EDITIONS.into_iter().zip(programs) {
        let has_compiled = program.is_ok();
        match program.and_then(|program| workshop.judge(problem, &program)) {
            Ok(()) => passed.push(edition.to_string()),
            Err(error) if edition == MAIN_EDITION => return Err(error),
            Err(error) if has_compiled => failed.push((edition, failed_case(&error))),
            Err(error) => failed.push((edition, refusal(workshop, problem, code, &file, &error)?)),
        }
    }
    signals::check()?;
    tell(&name, failed);
    let plural = if passed.len() > 1 { "s" } else { "" };
    Ok(format!(
        "Needs no crates. Checked with {}, in edition{plural} {}.",
        workshop.rustc_version()?,
        passed.join(", ")
    ))
}

/// The first line from `judge.sh` names the first case that failed.
fn failed_case(error: &Error) -> Complaint {
    let said = error.to_string();
    let words = Vec::from_iter(said.lines().next().unwrap_or_default().split_whitespace());
    let cause = match words[..] {
        [verdict, .., case] => format!("{verdict} on {case}"),
        _ => said,
    };
    Complaint { verb: "fails a case in", cause }
}

fn refusal(
    workshop: &Workshop,
    problem: &Crate,
    code: &str,
    file: &Path,
    error: &Error,
) -> Result<Complaint> {
    let said = error.to_string();
    let mut lines = said.lines().skip_while(|line| !line.starts_with("error"));
    let heading = lines.next().unwrap_or(&said);
    // An error with no place is about the compiler, which may be too old for the edition.
    let Some(place) = lines.next().and_then(|line| line.trim_start().strip_prefix("--> ")) else {
        return Ok(Complaint { verb: "could not be checked in", cause: heading.into() });
    };
    let numbers = place.strip_prefix(&format!("{}:", file.display()));
    let line = numbers.and_then(|numbers| numbers.split(':').next()?.parse().ok());
    let traced = rust::traced(workshop.project, problem)?;
    let cause = match line.and_then(|line| origin(code, line, &traced)) {
        Some(origin) => format!("{origin}: {heading}"),
        None => heading.into(),
    };
    Ok(Complaint { verb: "does not compile in", cause })
}

/// Editions that fail in the same way share a message.
fn tell(name: &str, mut failed: Vec<(&str, Complaint)>) {
    while !failed.is_empty() {
        let (first, complaint) = failed.remove(0);
        let mut editions = vec![first.to_string()];
        editions.extend(failed.iter().filter(|it| it.1 == complaint).map(|it| it.0.to_string()));
        failed.retain(|it| it.1 != complaint);
        if first == DEFAULT_EDITION {
            editions[0].push_str(" (rustc's default)");
        }
        let plural = if editions.len() > 1 { "s" } else { "" };
        let editions = listed(&editions, "and");
        let Complaint { verb, cause } = complaint;
        complain(NAME, &format!("{name} {verb} edition{plural} {editions}:\n  {cause}"));
    }
}
