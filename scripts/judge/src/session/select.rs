//! From what was asked for to cases, each with its problem.

use crate::arguments::{Arguments, Subject};
use crate::cases::{real_folder, save_stdin, Case, Request, Selection};
use crate::problem::Problem;
use crate::program::is_source;
use crate::report::quote_path;
use anyhow::{bail, ensure, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// `other` gets those that belong to none of `ours`. Only `--stress` may be left with no case.
pub fn cases<'a>(
    arguments: &Arguments<'a>,
    ours: &'a [Problem<'a>],
    other: &'a Problem<'a>,
) -> Result<Selection<'a>> {
    let mut selection = named_cases(arguments, ours, other)?;
    let mut whole = arguments.problems.clone();
    if whole.is_empty() && selection.cases.is_empty() && selection.barren.is_empty() {
        let is_stress = arguments.stress.is_some();
        let suits_any = !is_stress && !matches!(arguments.subject, Subject::Files(_));
        let is_for_all = (suits_any || ours.len() == 1) && arguments.description.option.is_none();
        if !is_for_all {
            let names = other.workspace.problem_names();
            ensure!(
                is_stress,
                "name the cases to run, such as a folder, or one of our problems: {names}"
            );
            return Ok(selection);
        }
        whole.extend(ours);
    }
    // A problem that is named beside one of its cases only says whose case it is.
    whole.retain(|&problem| selection.cases.iter().all(|case| case.problem != problem));
    for problem in whole {
        selection.add_stored(problem, is_source)?;
    }
    if let Some(folder) = selection.barren.first() {
        let mut message = format!("no cases (NAME.in) in {}", folder.display());
        if let Some(file) = selection.unused.iter().find(|file| file.starts_with(folder)) {
            let all = format!("{}/*", quote_path(file.parent().unwrap_or(folder)));
            message += &format!("\nInputs that have no answers can be named, as in {all}");
        }
        bail!(message);
    }
    ensure!(!selection.cases.is_empty(), "there are no cases to run");
    check_owners(arguments, &selection.cases)?;
    selection.set_old_outputs_aside(&homes(&arguments.subject), arguments.judge.as_deref());
    Ok(selection)
}

fn named_cases<'a>(
    arguments: &Arguments<'a>,
    ours: &'a [Problem<'a>],
    other: &'a Problem<'a>,
) -> Result<Selection<'a>> {
    let Arguments { problems: named, folders, .. } = arguments;
    let mut files = arguments.inputs.clone();
    if arguments.reads_stdin {
        let is_clear = named.len() == 1 || (named.is_empty() && !arguments.judges_our_solvers());
        ensure!(is_clear, "'-' needs exactly one problem: {}", other.workspace.problem_names());
        files.push(save_stdin(&other.workspace.target)?);
    }
    let mut by_folder = HashMap::new();
    let owner = &mut |input: &Path| {
        let known = by_folder.entry(input.with_file_name(""));
        *known.or_insert_with(|| owner(input, ours, named).unwrap_or(other))
    };
    let mut selection = Selection::default();
    selection.add(Request { files: &files, folders, is_source, owner })?;
    Ok(selection)
}

/// The problem that stores an input, or else the only one `named`, or else the one that its folder
/// is named after.
fn owner<'a>(
    input: &Path,
    ours: &'a [Problem<'a>],
    named: &[&'a Problem<'a>],
) -> Option<&'a Problem<'a>> {
    let folder = real_folder(input)?;
    if let Some(problem) = ours.iter().find(|problem| problem.stores(&folder)) {
        return Some(problem);
    }
    if let [only] = named {
        return Some(only);
    }
    ours.iter().find(|problem| problem.name.is_some_and(|name| folder.ends_with(name)))
}

/// Either every case is of our problems, or none is. Each kind has options of its own.
fn check_owners(arguments: &Arguments, cases: &[Case]) -> Result<()> {
    let ours = cases.iter().find_map(|case| case.problem.name);
    let Some(stray) = cases.iter().find(|case| !case.problem.is_ours()) else {
        let Some(option) = &arguments.description.option else { return Ok(()) };
        bail!("{option} is for other problems, as {} has its own rules", ours.unwrap_or_default());
    };
    let names = stray.problem.workspace.problem_names();
    let input = stray.input.display();
    ensure!(ours.is_none(), "name the one problem that {input} belongs to: {names}");
    ensure!(
        !arguments.judges_our_solvers(),
        "name a program to judge on {input}, or the problem that it belongs to: {names}"
    );
    Ok(())
}

/// The folders of the programs.
fn homes(subject: &Subject) -> Vec<PathBuf> {
    match subject {
        Subject::Solvers => Vec::new(),
        Subject::Command(_) => Vec::from_iter(Path::new(".").canonicalize()),
        Subject::Files(programs) => programs.iter().filter_map(|file| real_folder(file)).collect(),
    }
}
