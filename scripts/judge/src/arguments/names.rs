//! What a word that is no option stands for: a problem, a program or cases.

use super::{Arguments, Subject};
use crate::cases::looks_like_input;
use crate::problem::Problem;
use crate::program::executable::is_executable;
use crate::program::{is_source, Language};
use anyhow::{bail, ensure, Result};
use std::path::{Path, PathBuf};

impl<'a> Arguments<'a> {
    pub(super) fn add_name(&mut self, path: PathBuf, problems: &'a [Problem<'a>]) -> Result<()> {
        // An executable is often named after its problem, so that name counts once.
        let problem = problems.iter().find(|problem| path.to_str() == problem.name);
        let problem = problem.filter(|problem| !self.problems.contains(problem) || !path.is_file());
        if let Some(problem) = problem {
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        } else if path.as_os_str() == "-" {
            self.reads_stdin = true;
        } else if path.is_dir() {
            self.folders.push(path);
        } else if is_program(&path)? {
            self.add_program(path)?;
        } else {
            check_input(&path, problems)?;
            self.inputs.push(path);
        }
        Ok(())
    }

    fn add_program(&mut self, file: PathBuf) -> Result<()> {
        match &mut self.subject {
            Subject::Solvers => self.subject = Subject::Files(vec![file]),
            Subject::Files(files) => files.push(file),
            Subject::Command(_) => bail!("give programs or --run, not both: {}", file.display()),
        }
        Ok(())
    }
}

/// Whether it is a source file or an executable. One that can't be run is an error.
pub fn is_program(path: &Path) -> Result<bool> {
    let name = path.display();
    if Language::of(path).is_some() {
        ensure!(path.is_file(), "no such source file: {name}");
        return Ok(true);
    }
    is_executable(path)
}

/// Any file will do, but for a source file.
fn check_input(path: &Path, problems: &[Problem]) -> Result<()> {
    let name = path.display();
    ensure!(
        !is_source(path),
        "'{name}' is in none of our languages ({})\n\
        Build it and name the executable, or use --run 'CMD'.",
        Language::all_extensions()
    );
    if path.is_file() {
        return Ok(());
    }
    ensure!(!looks_like_input(path), "no such case: {name}");
    let problems = Vec::from_iter(problems.iter().filter_map(|problem| problem.name)).join(" ");
    bail!(
        "'{name}' is neither a problem ({problems}), a file nor a folder\n\
        To judge a command, use --run 'CMD'."
    )
}
