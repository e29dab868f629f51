//! Puts outcomes into words, and prints them. A pipe or a file gets the details of every failure,
//! as it happens. A terminal gets one line for each case, and then the simplest failure.

mod answers;
mod budget;
mod commands;
mod compiling;
mod difference;
mod errors;
mod excerpt;
mod failure;
mod hints;
mod judges;
mod notes;
mod printing;
mod section;
mod stderr;
mod stress;
mod table;
mod tally;
#[cfg(test)]
mod tests;

pub use commands::quote_path;
pub use compiling::show_event;
pub use failure::code;
pub use stress::{show_progress, Found};
pub use tally::{Obstacle, Tally};

use crate::arguments::Arguments;
use crate::cases::{Case, Selection};
use crate::check::{Outcome, Verdict};
use crate::output::Interruptible;
use crate::problem::{LanguageKey, Problem};
use crate::program::{CompileError, Program};
use anyhow::Result;
use printing::write_rows;
use section::Section;
use std::io::{self, Write};
use std::path::Path;
use stderr::Stderr;
use tool_support::complain;
use tool_support::screen::{Size, USUAL};

/// What starts a message on stderr.
pub const NAME: &str = "judge.sh";
/// An input of at most this many bytes is worth following by hand.
const SMALL_INPUT: usize = 200;

pub struct Report<'a> {
    out: &'a mut dyn Write,
    /// The terminal's size, if it is one. It counts as neither lower nor wider than the usual size.
    screen: Option<Size>,
    has_colour: bool,
    arguments: &'a Arguments<'a>,
    /// How many cases a solution is to run.
    planned: usize,
    notes: Vec<String>,
    notes_said: usize,
    pub has_complained: bool,
}

impl<'a> Report<'a> {
    pub fn new(out: &'a mut dyn Write, screen: Option<Size>, arguments: &'a Arguments) -> Self {
        let has_colour = screen.is_some()
            && std::env::var_os("NO_COLOR").unwrap_or_default().is_empty()
            && std::env::var_os("TERM").unwrap_or_default() != "dumb";
        Report {
            out,
            screen: screen.map(|Size { rows, columns }| Size {
                rows: rows.max(USUAL.rows),
                columns: columns.min(USUAL.columns),
            }),
            has_colour,
            arguments,
            planned: 0,
            notes: vec![],
            notes_said: 0,
            has_complained: false,
        }
    }

    /// For an error after which the report goes on.
    pub fn complain(&mut self, error: &anyhow::Error) {
        complain(NAME, &format!("{error:#}"));
        self.has_complained = true;
    }

    /// Starts a run, whose cases are of this many problems.
    pub fn selection(&mut self, selection: &Selection, problems: usize) -> Result<()> {
        self.planned = selection.cases.len();
        self.note_all(selection.outranked.first().map(|example| notes::outranked(example)));
        self.note_all(notes::unused(&selection.unused));
        if self.arguments.judges_our_solvers() {
            let ours = if problems == 1 { "our solver is" } else { "our solvers are" };
            self.say(&format!("No program is named, so {ours} being judged."))?;
        }
        if !self.arguments.macros.is_empty() {
            self.say(&notes::macros(&self.arguments.macros))?;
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
            self.note_all(compiling::other_dialect(source));
            self.note_all(compiling::warnings(source, self.screen_to_fit().is_some()));
        }
        self.say(&notes::terms(problem, program))
    }

    pub fn compile_error(
        &mut self,
        problem: &Problem,
        source: &Path,
        error: &CompileError,
    ) -> Result<()> {
        let name = Path::new(source.file_name().unwrap_or_default());
        if error.lacks_gcc {
            self.note(compiling::JUDGES_USE_GCC.into());
        }
        self.close(Some((verdict_line(None, problem, name), compiling::describe(error))), &[])
    }

    pub fn case(&mut self, program: &Program, case: &Case, outcome: &Outcome) -> Result<()> {
        let stack_cap = outcome.run.as_ref().and_then(|run| run.measured.stack_cap);
        self.note_all(stack_cap.map(notes::stack_cap));
        self.note_all(outcome.case.notes.iter().map(answers::answer_note));
        self.note_all(hints::all(self.arguments, case.problem, program, outcome));
        let has_passed = outcome.verdict() == Verdict::Accepted;
        if !has_passed && self.is_terminal() && self.planned == 1 {
            // The tally shows it, once it is known what else has to fit.
            return Ok(());
        }
        self.say_verdict(&verdict_line(Some(outcome), case.problem, &case.name))?;
        if !has_passed && !self.is_terminal() {
            return self.say_sections(&self.details(program, case, outcome).1);
        }
        let lone_run = outcome.run.as_ref().filter(|_| self.planned == 1);
        if let Some(stderr) = lone_run.and_then(|run| Stderr::of(program, run)) {
            let section = Section::Stderr(stderr);
            let rows = section.rows(self.unshared_space());
            if write_rows(&mut Interruptible::new(io::stderr()), rows).unwrap_or(false) {
                self.note(notes::CUT.into());
            }
        }
        Ok(())
    }

    /// Ends one solution's run, however far it got.
    pub fn tally(&mut self, tally: &Tally, program: &Program) -> Result<()> {
        let mut last = Vec::new();
        if tally.is_silent() {
            last.push(notes::silence(&program.rules));
        }
        last.extend(tally.on_timeouts().into_iter().map(String::from));
        if tally.total() < self.planned {
            last.push(format!("Stopped after {} of {} cases.", tally.total(), self.planned));
        }
        if let Some(case) = tally.another_failure.filter(|_| self.is_terminal()) {
            last.push(format!("Another failure: {}", commands::quote_path(&case.input)));
            last.push(notes::ANOTHER_FAILURE.into());
        }
        last.push(tally.line());
        let simplest = tally.simplest.as_ref().filter(|_| self.is_terminal());
        if simplest.is_some() && self.planned > 1 {
            self.say("")?;
        }
        self.close(simplest.map(|(case, outcome)| self.details(program, case, outcome)), &last)
    }

    pub fn comparison(&mut self, tallies: &[Tally]) -> Result<()> {
        let rows = table::table(tallies, self.planned, self.screen_to_fit().is_some());
        rows.iter().try_for_each(|row| self.say(row))
    }

    fn is_terminal(&self) -> bool {
        self.screen.is_some()
    }

    /// A failure's first line, and what stands below it.
    fn details<'b>(
        &self,
        program: &'b Program,
        case: &Case,
        outcome: &'b Outcome,
    ) -> (String, Vec<Section<'b>>) {
        let mut sections = failure::describe(program, outcome, &case.input);
        if outcome.case.input.len() <= SMALL_INPUT && outcome.case.is_solved {
            sections.push(Section::Line(format!("explain: {}", commands::explain(case))));
        }
        let rerun = commands::rerun(self.arguments, program, case);
        sections.push(Section::Line(format!("rerun: {rerun}")));
        let offers_debug = self.is_terminal() && program.is_native() && !program.has_checks();
        if offers_debug && outcome.verdict() == Verdict::Crashed {
            sections.push(Section::Line(format!("debug: {rerun} --debug")));
        }
        (verdict_line(Some(outcome), case.problem, &case.name), sections)
    }

    fn note_all(&mut self, notes: impl IntoIterator<Item = String>) {
        notes.into_iter().for_each(|note| self.note(note));
    }

    /// Keeps a note for the next tally, unless it has come up before.
    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

/// A source that does not compile has no outcome.
fn verdict_line(outcome: Option<&Outcome>, problem: &Problem, name: &Path) -> String {
    let code = outcome.map(Outcome::verdict).map_or("CE", code);
    let usage = outcome.and_then(Outcome::usage);
    let time = usage.map_or("-".into(), |usage| failure::seconds(usage.time()));
    let memory = usage.map_or("-".into(), |usage| failure::megabytes(usage.memory));
    let problem = problem.name.map_or(String::new(), |problem| format!("{problem}/"));
    format!("{code:3} {time:>9} {memory:>9}  {problem}{}", name.display())
}
