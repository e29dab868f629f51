//! Which cases to run.

use crate::arguments::Arguments;
use crate::folder::{is_cache, is_hidden};
use crate::layout::{has_extension, may_be_input, Answers};
use crate::project::{Problem, Project};
use crate::report::Notes;
use anyhow::{bail, ensure, Context, Result};
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub struct Case<'a> {
    pub problem: &'a Problem,
    /// Its path from the folder of cases, less any `.in`.
    pub name: PathBuf,
    pub input: PathBuf,
    /// The answer file, or why there is none.
    pub answer: Result<PathBuf, String>,
}

/// There is at least one.
pub fn select<'a>(
    project: &'a Project,
    arguments: &Arguments<'a>,
    notes: &mut Notes,
) -> Result<Vec<Case<'a>>> {
    if let Some(data) = &arguments.data {
        ensure!(
            arguments.problems.len() == 1,
            "--data needs exactly one problem: {}",
            project.names()
        );
        ensure!(data.is_dir(), "no such folder: {}", data.display());
    }
    let mut problems = arguments.problems.clone();
    if problems.is_empty() && arguments.cases.is_empty() {
        problems.extend(&project.problems);
    }
    let mut cases = Vec::new();
    for input in &arguments.cases {
        let problem = owner(project, &arguments.problems, input)?;
        // A problem that is named beside one of its cases only says whose case it is.
        problems.retain(|&named| named != problem);
        let folder = input.parent().unwrap_or(input);
        cases.push(case(problem, folder, input, &Answers::of(input), notes)?);
    }
    for problem in problems {
        cases.extend(in_folder(
            problem,
            arguments.data.as_ref().unwrap_or(&problem.testdata),
            notes,
        )?);
    }
    ensure!(
        !cases.is_empty(),
        "there are no problems under {}",
        project.root.join("crates").display()
    );
    Ok(cases)
}

/// The problem under whose `testdata` folder a file is.
pub fn stored_under<'a>(project: &'a Project, input: &Path) -> Option<&'a Problem> {
    let folder = real_folder(input)?;
    let holds_it = |problem: &&Problem| {
        problem.testdata.canonicalize().is_ok_and(|top| folder.starts_with(top))
    };
    project.problems.iter().find(holds_it)
}

/// The folder that holds a file, as an absolute path without links.
pub fn real_folder(file: &Path) -> Option<PathBuf> {
    Path::new(".").join(file).parent()?.canonicalize().ok()
}

fn owner<'a>(project: &'a Project, named: &[&'a Problem], input: &Path) -> Result<&'a Problem> {
    let owner = stored_under(project, input).or_else(|| match named {
        [only] => Some(only),
        _ => project.problem(real_folder(input)?.file_name()?),
    });
    owner.with_context(|| {
        format!("name the one problem that {} belongs to: {}", input.display(), project.names())
    })
}

fn in_folder<'a>(problem: &'a Problem, top: &Path, notes: &mut Notes) -> Result<Vec<Case<'a>>> {
    ensure!(top.is_dir(), "no cases (NAME.in) in {}", top.display());
    let mut found = Vec::new();
    for path in files_under(top)?.into_iter().filter(|path| may_be_input(path)) {
        found.push((Answers::of(&path), path));
    }
    // `input.txt` or `8` may be anything. Beside others of its kind with answers, it is a case.
    let kind =
        |path: &Path| (path.parent().map(Path::to_owned), path.extension().map(ToOwned::to_owned));
    let paired = found.iter().filter(|(answers, _)| !answers.files.is_empty());
    let paired_kinds: HashSet<_> = paired.map(|(_, input)| kind(input)).collect();

    let mut cases = Vec::new();
    for (answers, input) in &found {
        if has_extension(input, "in") || paired_kinds.contains(&kind(input)) {
            cases.push(case(problem, top, input, answers, notes)?);
        } else if input.extension().is_some() {
            notes.add(
                "unpaired",
                format!("Files like {} have no answer, and were not run.", input.display()),
            );
        }
    }
    ensure!(!cases.is_empty(), "no cases (NAME.in) in {}", top.display());
    cases.sort_by_cached_key(|case| (natural_key(&case.name), case.input.clone()));
    Ok(cases)
}

fn files_under(top: &Path) -> Result<Vec<PathBuf>> {
    let is_visible = |entry: &DirEntry| {
        let path = entry.path();
        entry.depth() == 0 || !(is_hidden(path) || entry.file_type().is_dir() && is_cache(path))
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(top).follow_links(true).into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => match error.path() {
                // A broken link matters only if it has the name of a case.
                Some(path) if path.is_symlink() && !path.exists() => {
                    files.extend((!is_hidden(path)).then(|| path.into()));
                }
                _ => bail!("cannot read the cases: {error}"),
            },
        }
    }
    Ok(files)
}

fn case<'a>(
    problem: &'a Problem,
    top: &Path,
    input: &Path,
    answers: &Answers,
    notes: &mut Notes,
) -> Result<Case<'a>> {
    for file in answers.files.iter().map(AsRef::as_ref).chain([input]) {
        let cannot_read = || format!("cannot read {}", file.display());
        ensure!(
            file.metadata().with_context(cannot_read)?.is_file(),
            "{}: not a file",
            cannot_read()
        );
        File::open(file).with_context(cannot_read)?;
    }
    if let Some(ignored) = answers.ignored.first() {
        let note = "Where NAME.ans or NAME.ok exists, it is the answer";
        notes.add("outranked", format!("{note}; files like {} were ignored.", ignored.display()));
    }
    let mut name = input.strip_prefix(top).unwrap_or(input).to_owned();
    if has_extension(&name, "in") {
        name.set_extension("");
    }
    Ok(Case { problem, name, input: input.into(), answer: answers.choose(input)? })
}

/// Sorts `2` before `10`, and otherwise as `sort -V` does: letters before other characters.
fn natural_key(name: &Path) -> Vec<(Vec<(bool, u8)>, u128)> {
    let (mut key, mut rest) = (Vec::new(), name.as_os_str().as_encoded_bytes());
    while !rest.is_empty() {
        let (text, tail) =
            rest.split_at(rest.iter().take_while(|byte| !byte.is_ascii_digit()).count());
        let (digits, tail) =
            tail.split_at(tail.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let add_digit = |number: u128, digit: &u8| {
            number.saturating_mul(10).saturating_add((digit - b'0').into())
        };
        key.push((
            text.iter().map(|&byte| (!byte.is_ascii_alphabetic(), byte)).collect(),
            digits.iter().fold(0, add_digit),
        ));
        rest = tail;
    }
    key
}
