//! Puts outcomes into words, and prints them. A pipe or a file gets the details of every failure,
//! as it happens. A terminal gets one line for each case, and then the simplest failure.

mod answers;
mod commands;
mod compiling;
mod details;
mod difference;
mod excerpt;
mod failure;
mod hints;
mod judges;
mod letters;
mod notes;
mod screen;
mod stress;
mod table;
mod tally;
#[cfg(test)]
mod tests;

pub use commands::quote_path;
pub use compiling::{helper_errors, show_event};
pub use failure::code;
pub use stress::{show_progress, Found};
pub use tally::{Obstacle, Tally};

use crate::arguments::Arguments;
use crate::cases::{Case, Selection};
use crate::check::{Outcome, Verdict};
use crate::problem::{LanguageKey, Problem};
use crate::program::{CompileError, Program};
use anyhow::{Context, Result};
use details::Details;
use std::io::{stderr, ErrorKind, Write};
use std::path::Path;
use tool_support::signals;
use tool_support::text::escape;

/// What starts a message on stderr.
pub const NAME: &str = "judge.sh";
/// An input of at most this many bytes is worth following by hand.
const SMALL_INPUT: usize = 200;
/// An interrupt still shows a failure, but `--full` may give that millions of lines.
const LINES_AFTER_AN_INTERRUPT: usize = 1000;

const GREEN: &str = "\x1b[32m";
const RED: &str = "\x1b[31m";
const PLAIN: &str = "\x1b[0m";

pub struct Report<'a> {
    out: &'a mut dyn Write,
    is_terminal: bool,
    has_colour: bool,
    arguments: &'a Arguments<'a>,
    /// How many cases a solution is to run.
    planned: usize,
    notes: Vec<String>,
    notes_said: usize,
    has_named_gcc: bool,
    /// Whether a crash of the present program gets the command to debug it.
    offers_debug: bool,
}

impl<'a> Report<'a> {
    pub fn new(out: &'a mut dyn Write, is_terminal: bool, arguments: &'a Arguments) -> Self {
        let has_colour = is_terminal
            && std::env::var_os("NO_COLOR").unwrap_or_default().is_empty()
            && std::env::var_os("TERM").unwrap_or_default() != "dumb";
        Report {
            out,
            is_terminal,
            has_colour,
            arguments,
            planned: 0,
            notes: vec![],
            notes_said: 0,
            has_named_gcc: false,
            offers_debug: false,
        }
    }

    /// Prints a line, with anything that could steer a terminal escaped.
    pub fn say(&mut self, text: &str) -> Result<()> {
        self.print(&escape(text))
    }

    /// Starts a run, whose cases are of this many problems.
    pub fn selection(&mut self, selection: &Selection, problems: usize) -> Result<()> {
        self.planned = selection.cases.len();
        if let Some(example) = selection.outranked.first() {
            self.note(notes::outranked(example));
        }
        if let Some(note) = notes::unused(&selection.unused) {
            self.note(note);
        }
        if self.arguments.judges_our_solvers() {
            let ours = if problems == 1 { "our solver is" } else { "our solvers are" };
            self.say(&format!("No program is named, so {ours} being judged."))?;
        }
        Ok(())
    }

    /// Starts the run of one program.
    pub fn limits(&mut self, problem: &Problem, program: &Program) -> Result<()> {
        if let Some(source) = &program.source {
            if source.facts.is_offline {
                self.note(notes::offline(source.path()));
            }
            if source.language.key == LanguageKey::Rust && program.rules.source.takes_no_rust {
                self.note("That judge takes no Rust, so this file can't be sent to it.".into());
            }
            let dialect = compiling::other_dialect(source);
            for note in dialect.into_iter().chain(compiling::warnings(source, self.is_terminal)) {
                self.note(note);
            }
        }
        self.offers_debug = self.is_terminal && program.is_native() && !program.has_checks();
        self.say(&notes::terms(problem, program))
    }

    pub fn compile_error(
        &mut self,
        problem: &Problem,
        source: &Path,
        error: &CompileError,
    ) -> Result<()> {
        self.verdict_line(None, problem, source.file_name().unwrap_or_default().as_ref())?;
        self.indented(compiling::describe(error, self.is_terminal))?;
        if error.lacks_gcc && !self.has_named_gcc {
            self.has_named_gcc = true;
            self.say(compiling::JUDGES_USE_GCC)?;
        }
        Ok(())
    }

    pub fn case(&mut self, program: &Program, case: &Case, outcome: &Outcome) -> Result<()> {
        if let Some(megabytes) = outcome.run.as_ref().and_then(|run| run.measured.stack_cap) {
            self.note(notes::stack_cap(megabytes));
        }
        self.hints(case.problem, program, outcome);
        let has_passed = outcome.verdict() == Verdict::Accepted;
        if !has_passed && !self.is_brief() {
            return self.failure(program, case, outcome);
        }
        self.verdict_line(Some(outcome), case.problem, &case.name)?;
        if let Some(run) = outcome.run.as_ref().filter(|_| self.planned == 1) {
            let mut details = self.details();
            failure::stderr(&mut details, program, run);
            for line in self.finish(details) {
                let _ = writeln!(stderr(), "    {}", escape(&line));
            }
        }
        Ok(())
    }

    /// Ends one solution's run, however far it got.
    pub fn tally(&mut self, tally: &Tally, program: &Program) -> Result<()> {
        if self.is_brief() {
            if let Some((case, outcome)) = &tally.simplest {
                self.say("")?;
                self.failure(program, case, outcome)?;
            }
        }
        self.say_notes()?;
        if tally.is_silent() {
            self.say(&notes::silence(&program.rules))?;
        }
        tally.on_timeouts().iter().try_for_each(|line| self.say(line))?;
        if tally.total() < self.planned {
            self.say(&format!("Stopped after {} of {} cases.", tally.total(), self.planned))?;
        }
        if self.is_brief() {
            if let Some(case) = tally.another_failure {
                self.say(&format!("Another failure: {}", commands::quote_path(&case.input)))?;
                self.say(
                    "Put that path in the rerun command to see it, or add | less to see them all.",
                )?;
            }
        }
        self.say(&tally.line())
    }

    pub fn comparison(&mut self, tallies: &[Tally]) -> Result<()> {
        table::table(tallies, self.planned, self.is_terminal)
            .iter()
            .try_for_each(|row| self.say(row))
    }

    /// Whether failures wait for the end, where one of them is shown.
    fn is_brief(&self) -> bool {
        self.is_terminal && self.planned > 1
    }

    fn details(&self) -> Details {
        let is_brief = self.is_brief();
        Details {
            cuts_nothing: self.arguments.cuts_nothing,
            is_on_screen: self.is_terminal,
            is_brief,
            is_narrow: is_brief,
            ..Details::default()
        }
    }

    fn finish(&mut self, details: Details) -> Vec<String> {
        if details.has_cut {
            self.note(notes::CUT.into());
        }
        details.lines
    }

    fn failure(&mut self, program: &Program, case: &Case, outcome: &Outcome) -> Result<()> {
        self.verdict_line(Some(outcome), case.problem, &case.name)?;
        let mut details = self.details();
        failure::describe(&mut details, program, outcome, &case.input);
        let mut lines = self.finish(details);
        if outcome.case.input.len() <= SMALL_INPUT && outcome.case.is_solved {
            lines.push(format!("explain: {}", commands::explain(case)));
        }
        let rerun = commands::rerun(self.arguments, program.file.as_deref(), case);
        lines.push(format!("rerun: {rerun}"));
        if self.offers_debug && outcome.verdict() == Verdict::Crashed {
            lines.push(format!("debug: {rerun} --debug"));
        }
        self.indented(lines)
    }

    /// A source that does not compile has no outcome.
    fn verdict_line(
        &mut self,
        outcome: Option<&Outcome>,
        problem: &Problem,
        name: &Path,
    ) -> Result<()> {
        let verdict = outcome.map(Outcome::verdict);
        let mut code = format!("{:3}", verdict.map_or("CE", code));
        if self.has_colour {
            let colour = if verdict == Some(Verdict::Accepted) { GREEN } else { RED };
            code = format!("{colour}{code}{PLAIN}");
        }
        let usage = outcome.and_then(Outcome::usage);
        let time = usage.map_or("-".into(), |usage| failure::seconds(usage.time()));
        let memory = usage.map_or("-".into(), |usage| failure::megabytes(usage.memory));
        let name = escape(&name.to_string_lossy());
        let name = problem.name.map_or(name.clone(), |problem| format!("{problem}/{name}"));
        self.print(&format!("{code} {time:>9} {memory:>9}  {name}"))
    }

    fn indented(&mut self, lines: Vec<String>) -> Result<()> {
        for (place, line) in lines.iter().enumerate() {
            if place >= LINES_AFTER_AN_INTERRUPT {
                signals::check()?;
            }
            self.say(&format!("    {line}"))?;
        }
        Ok(())
    }

    fn hints(&mut self, problem: &Problem, program: &Program, outcome: &Outcome) {
        for note in &outcome.case.notes {
            self.note(answers::answer_note(note));
        }
        for hint in hints::all(problem, program, outcome) {
            self.note(hint);
        }
    }

    /// Keeps a note for the next tally, unless it has come up before.
    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn say_notes(&mut self) -> Result<()> {
        self.say("")?;
        let new = self.notes[self.notes_said..].to_vec();
        self.notes_said = self.notes.len();
        new.iter().try_for_each(|note| self.say(note))
    }

    fn print(&mut self, line: &str) -> Result<()> {
        let written = self.out.write_all(format!("{line}\n").as_bytes());
        if written.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            signals::note_closed_pipe();
        }
        written.context("cannot write stdout")
    }
}
