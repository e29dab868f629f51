//! From what was asked for to cases, each with its problem.

use crate::arguments::Arguments;
use crate::cases::{owner, save_stdin, Case, Selection};
use crate::problem::Problem;
use crate::program::Language;
use anyhow::{bail, ensure, Result};

/// There is at least one case. `unknown` gets those that belong to none of `ours`.
pub fn cases<'a>(
    arguments: &Arguments<'a>,
    ours: &'a [Problem<'a>],
    unknown: &'a Problem<'a>,
) -> Result<Selection<'a>> {
    let named = &arguments.problems;
    let names = unknown.workspace.problem_names();
    let mut inputs = arguments.cases.clone();
    if arguments.reads_stdin {
        let is_clear = named.len() == 1 || (named.is_empty() && !arguments.judges_our_solvers());
        ensure!(is_clear, "'-' needs exactly one problem: {names}");
        inputs.push(save_stdin(&unknown.workspace.target)?);
    }
    let mut selection = Selection::default();
    for input in &inputs {
        selection.add_file(owner(input, ours, named).unwrap_or(unknown), input)?;
    }
    match (&arguments.data, &named[..]) {
        (Some(data), _) if !data.is_dir() => bail!("no such folder: {}", data.display()),
        (Some(data), [only]) => selection.add_folder(only, data)?,
        (Some(data), []) => {
            selection.add_folder(unknown, data)?;
            for case in &mut selection.cases {
                case.problem = owner(&case.input, ours, &[]).unwrap_or(unknown);
            }
        }
        (Some(_), _) => bail!("--data takes at most one problem"),
        (None, []) if inputs.is_empty() => add_stored(&mut selection, ours.iter().collect())?,
        (None, _) => add_stored(&mut selection, named.clone())?,
    }
    ensure!(!selection.cases.is_empty(), "there are no problems under crates");
    check_owners(arguments, &selection.cases)?;
    selection.unused.retain(|file| Language::of(file).is_none());
    Ok(selection)
}

/// A problem that is named beside one of its cases only says whose case it is.
fn add_stored<'a>(selection: &mut Selection<'a>, mut whole: Vec<&'a Problem<'a>>) -> Result<()> {
    whole.retain(|&problem| selection.cases.iter().all(|case| case.problem != problem));
    for problem in whole {
        selection.add_folder(problem, problem.stored.as_ref().expect("it is ours"))?;
    }
    Ok(())
}

/// Either every case is of our problems, or none is. Each kind has options of its own.
fn check_owners(arguments: &Arguments, cases: &[Case]) -> Result<()> {
    let Some(stray) = cases.iter().find(|case| case.problem.name.is_none()) else {
        ensure!(
            arguments.description.tolerance.error.is_none(),
            "--error is for other problems, as the answers of {} are exact",
            cases[0].problem.name.unwrap_or_default()
        );
        return Ok(());
    };
    let names = stray.problem.workspace.problem_names();
    let has_ours = cases.iter().any(|case| case.problem.name.is_some());
    ensure!(
        !arguments.judges_our_solvers() && !has_ours && arguments.problems.is_empty(),
        "name the one problem that {} belongs to: {names}",
        stray.input.display()
    );
    ensure!(arguments.stress.is_none(), "--stress needs one of our problems: {names}");
    Ok(())
}
