//! Everything that the judge prints on stdout.

use crate::arguments::{Arguments, Subject};
use crate::cases::{stored_under, Case};
use crate::project::{Limits, Problem, Project};
use crate::source::CompileError;
use crate::text::{escape, quote, quote_path};
use crate::verdict::{Outcome, Verdict};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::io::{stdout, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::{env, fmt};

/// An input of at most this many bytes is worth following by hand.
const SMALL_INPUT: u64 = 200;
const MOST_COMPILER_LINES: usize = 60;

#[derive(Debug)]
pub struct StdoutClosed;

impl fmt::Display for StdoutClosed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("stdout was closed")
    }
}

pub fn print(line: &str) -> Result<()> {
    match stdout().write_all(format!("{line}\n").as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(error).context(StdoutClosed),
        written => written.context("cannot write stdout"),
    }
}

/// Things to say once, before the last line.
#[derive(Default)]
pub struct Notes(BTreeMap<String, String>);

impl Notes {
    /// Only the first note on each topic is kept.
    pub fn add(&mut self, topic: &str, note: String) {
        self.0.entry(topic.to_string()).or_insert(note);
    }

    pub fn append(&mut self, other: &mut Notes) {
        self.0.append(&mut other.0);
    }

    pub fn add_from(&mut self, outcome: &Outcome) {
        let caveats = outcome.measured.iter().flat_map(|measured| &measured.caveats);
        caveats.chain(&outcome.hint).for_each(|note| self.add(note, note.clone()));
    }
}

pub struct Report<'a> {
    pub notes: Notes,
    project: &'a Project,
    arguments: &'a Arguments<'a>,
    script: &'a Path,
    has_colour: bool,
    counts: BTreeMap<Verdict, usize>,
}

impl<'a> Report<'a> {
    pub fn new(project: &'a Project, arguments: &'a Arguments, script: &'a Path) -> Self {
        let has_colour = stdout().is_terminal()
            && env::var_os("NO_COLOR").unwrap_or_default().is_empty()
            && env::var_os("TERM").unwrap_or_default() != "dumb";
        Report {
            notes: Notes::default(),
            project,
            arguments,
            script,
            has_colour,
            counts: BTreeMap::new(),
        }
    }

    pub fn limits(&self, limits: &Limits) -> Result<()> {
        print(&format!("Limits: {} s and {} MB for each case.", limits.time.text, limits.megabytes))
    }

    pub fn compile_error(&self, problem: &Problem, error: &CompileError) -> Result<()> {
        self.verdict_line("CE", ["-".into(), "-".into()], problem, &error.source)?;
        let mut lines =
            error.message.lines().map(|line| format!("    {}", escape(line.as_bytes())));
        lines.by_ref().take(MOST_COMPILER_LINES).try_for_each(|line| print(&line))?;
        lines.next().map_or(Ok(()), |_| print("    ..."))
    }

    pub fn case(&mut self, case: &Case, outcome: Outcome) -> Result<()> {
        *self.counts.entry(outcome.verdict).or_default() += 1;
        self.notes.add_from(&outcome);
        let usage = outcome.measured.map_or(["-".into(), "-".into()], |measured| {
            let (wall, tenths) = (measured.wall, (measured.peak_memory * 10) >> 20);
            [
                format!("{}.{:03} s", wall.as_secs(), wall.subsec_millis()),
                format!("{}.{} MB", tenths / 10, tenths % 10),
            ]
        });
        self.verdict_line(outcome.verdict.code(), usage, case.problem, &case.name)?;
        if outcome.verdict == Verdict::Accepted {
            return Ok(());
        }
        outcome.lines.iter().try_for_each(|line| print(&format!("    {line}")))?;
        if case.input.metadata().is_ok_and(|about| about.len() <= SMALL_INPUT) {
            print(&format!("    explain: {}", self.explain_command(case)))?;
        }
        print(&format!("    rerun: {}", self.rerun_command(case)))
    }

    /// Returns whether all cases passed.
    pub fn summary(&self) -> Result<bool> {
        let passed = self.counts.get(&Verdict::Accepted).unwrap_or(&0);
        let total: usize = self.counts.values().sum();
        let mut parts = vec![format!("{passed} of {total} cases passed")];
        parts.extend(self.counts.range(Verdict::Wrong..).map(|(&verdict, count)| match verdict {
            Verdict::NoAnswer => format!("{count} without an answer file"),
            _ => format!("{count} {}", verdict.code()),
        }));
        self.finish(&parts.join(", "))?;
        Ok(*passed == total)
    }

    pub fn finish(&self, last_line: &str) -> Result<()> {
        print("")?;
        self.notes.0.values().try_for_each(|note| print(&escape(note.as_bytes())))?;
        print(last_line)
    }

    fn verdict_line(
        &self,
        code: &str,
        [time, memory]: [String; 2],
        problem: &Problem,
        name: &Path,
    ) -> Result<()> {
        let code = match (self.has_colour, code) {
            (false, _) => format!("{code:3}"),
            (true, "AC") => format!("\x1b[32m{code:3}\x1b[0m"),
            (true, _) => format!("\x1b[31m{code:3}\x1b[0m"),
        };
        let name = escape(name.as_os_str().as_encoded_bytes());
        print(&format!("{code} {time:>9} {memory:>9}  {}/{name}", problem.name))
    }

    fn explain_command(&self, case: &Case) -> String {
        let manifest = match quote_path(&self.project.root.join("Cargo.toml")) {
            path if path == "Cargo.toml" => String::new(),
            path => format!(" --manifest-path {path}"),
        };
        format!(
            "cargo run -qr{manifest} -p {} -- --explain {}",
            case.problem.name,
            quote_path(&case.input)
        )
    }

    fn rerun_command(&self, case: &Case) -> String {
        let mut words = vec![quote(self.script.as_os_str())];
        words.extend(self.arguments.repeated.iter().cloned());
        if stored_under(self.project, &case.input) != Some(case.problem) {
            words.push(case.problem.name.clone());
        }
        if let Subject::Source(source) = &self.arguments.subject {
            words.push(quote_path(source));
        }
        words.push(quote_path(&case.input));
        words.join(" ")
    }
}
