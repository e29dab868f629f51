//! The command line.

use crate::javascript;
use crate::submissions::{Language, Submission};
use anyhow::{bail, ensure, Context, Result};
use lexopt::Arg::{Long, Short, Value};
use std::ffi::OsString;
use tool_support::workspace::{Crate, Workspace};

pub fn help(workspace: &Workspace) -> String {
    format!(
        "\
Usage: bundle.sh [--lang rust|js] [PROBLEM]...

Writes single-file submissions into target/submit/, for all problems or for those named.
Each is first compiled on its own and judged on its test data.
Problems: {}. RUSTC and CARGO_TARGET_DIR are honoured.

  --lang rust  only PROBLEM.rs
  --lang js    only PROBLEM.js, which needs Node and Rust's WebAssembly target
  -h, --help   print this help

Exit status: 0 on success, 1 if a file fails its checks or cannot be made, 2 for bad arguments.
",
        workspace.problem_names()
    )
}

pub struct Arguments<'a> {
    pub language: Option<Language>,
    problems: Vec<&'a Crate>,
}

impl<'a> Arguments<'a> {
    /// `None` asks for the help.
    pub fn parse(words: &[OsString], workspace: &'a Workspace) -> Result<Option<Self>> {
        let mut parser = lexopt::Parser::from_args(words);
        let mut language = None;
        let mut problems = Vec::new();
        while let Some(argument) = parser.next()? {
            match argument {
                Short('h') | Long("help") => return Ok(None),
                Long("lang") => match parser.value().unwrap_or_default().to_str() {
                    Some("rust") => language = Some(Language::Rust),
                    Some("js") => language = Some(Language::JavaScript),
                    _ => bail!("--lang takes rust or js"),
                },
                Short(letter) => bail!("unknown option '-{letter}'; try --help"),
                Long(name) => bail!("unknown option '--{name}'; try --help"),
                Value(name) => {
                    let name = name.to_string_lossy();
                    let problem = workspace.problems().find(|problem| problem.name == name);
                    problems.push(problem.with_context(|| {
                        format!("'{name}' is not a problem: {}", workspace.problem_names())
                    })?);
                }
            }
        }
        if language == Some(Language::JavaScript) {
            for problem in &problems {
                let name = &problem.name;
                ensure!(javascript::is_offered(problem), "{name} has no JavaScript submission");
            }
        }
        if problems.is_empty() {
            problems.extend(workspace.problems());
        }
        Ok(Some(Arguments { language, problems }))
    }

    pub fn wanted(&self) -> Vec<Submission<'a>> {
        let mut wanted = Vec::from_iter(self.problems.iter().copied().flat_map(Submission::all_of));
        if let Some(language) = self.language {
            wanted.retain(|submission| submission.language == language);
        }
        wanted
    }
}
