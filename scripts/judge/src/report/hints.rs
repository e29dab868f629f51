//! What an outcome shows about how a program was written or run. Each hint rests on a fact.

use super::commands::quote;
use crate::arguments::Arguments;
use crate::case_text::NoAnswer;
use crate::check::{Cause, Outcome, Verdict};
use crate::problem::{JudgeFiles, Problem};
use crate::process::windows;
use crate::program::{Kind, Program};
use crate::run::Run;
use tool_support::tokens::{first_difference, Tolerance};

/// The widest that statements commonly allow.
const USUAL_ERROR: f64 = 1e-4;
const JUNK: &str =
    "--debug fills unset memory with junk; if the plain run passes, that is a likely cause.";

pub fn all(
    arguments: &Arguments,
    problem: &Problem,
    program: &Program,
    outcome: &Outcome,
) -> Vec<String> {
    let mut hints = Vec::new();
    let Some(run) = &outcome.run else { return hints };
    if outcome.verdict() == Verdict::Accepted {
        return hints;
    }
    if program.kind != Kind::Function {
        hints.extend(on_running(problem, program, outcome, run));
    }
    if outcome.case.answer == Err(NoAnswer::NoSolver) && arguments.description.option.is_none() {
        let ours = problem.workspace.problem_names();
        hints.push(format!("No problem is named, so answer files decide. Ours: {ours}."));
    }
    if outcome.verdict() == Verdict::Wrong && !problem.is_ours() {
        hints.extend(on_comparing(program.rules.tolerance, outcome, run));
    }
    if outcome.verdict() == Verdict::Wrong && program.is_native() && program.has_checks() {
        hints.push(JUNK.into());
    }
    hints
}

fn on_running(
    problem: &Problem,
    program: &Program,
    outcome: &Outcome,
    run: &Run,
) -> Option<String> {
    let Run { output, printed, read_input_file, measured, left_files, .. } = run;
    if program.source.is_none() && measured.status.signal() == Some(windows::STACK_OVERFLOW) {
        let cause = "On Windows an executable has only the stack that it was linked with.";
        return Some(format!("{cause} Name its source file instead."));
    }
    let mut beside_it = left_files.iter().filter(|name| !name.contains(std::path::is_separator));
    let stray_output = beside_it.find_map(|name| name.strip_suffix(".out"));
    if let Some(JudgeFiles { input, output: name }) = &program.rules.files {
        let ignores_files = output.is_none() && !read_input_file;
        if ignores_files || matches!(outcome.cause, Cause::NotWritten(_)) {
            return Some(format!(
                "This judge reads {input} and writes {name}, not stdin and stdout."
            ));
        }
    } else if let Some(name) = stray_output.filter(|_| !problem.is_ours()) {
        let word = quote(name.as_ref());
        return Some(format!(
            "The program wrote {name}.out. If that is its output, add --files {word}."
        ));
    }
    let is_silent = printed.is_empty() && output.as_ref().map_or(true, Vec::is_empty);
    if program.kind == Kind::Command && is_silent && !problem.drivers.is_empty() {
        return Some(format!(
            "The command printed nothing. If it only defines a function, use: judge.sh {} SOURCE",
            problem.name?
        ));
    }
    None
}

/// Names a flag with which this output would pass.
fn on_comparing(used: Tolerance, outcome: &Outcome, run: &Run) -> Option<String> {
    let Cause::Differs(difference) = &outcome.cause else { return None };
    let answer = outcome.case.answer.as_deref().ok()?;
    let output = run.output.as_deref()?;
    let expected = &answer[difference.expected.clone()];
    let found = &output[difference.found.clone()];
    // All before the difference has matched already.
    let rest_passes = |tolerance| {
        let rest_of_answer = &answer[difference.expected.start..];
        first_difference(rest_of_answer, &output[difference.found.start..], tolerance).is_none()
    };
    if rest_passes(Tolerance { ignores_case: true, ..used }) {
        return Some("If the statement takes letters in either case, add --ignore-case.".into());
    }
    let has_point = expected.contains(&b'.') || found.contains(&b'.');
    if has_point && rest_passes(Tolerance { error: Some(USUAL_ERROR), ..used }) {
        return Some(
            "If the statement allows an error, give it with --error, as in -e 1e-6.".into(),
        );
    }
    None
}
