//! A problem's other judges: what one of them can't take, and whom to point to.

use crate::answers::Answers;
use crate::cases::Case;
use crate::check::Verdict;
use crate::problem::{Problem, Rules};
use crate::program::Program;
use anyhow::{ensure, Result};
use tool_support::text::listed;

/// Fails if our solver could not be sent to this judge.
pub fn check_our_solver(problem: &Problem, rules: &Rules) -> Result<()> {
    let own_files = &problem.rules.files;
    let mut reasons = Vec::new();
    if *own_files != rules.files {
        let input = own_files.as_ref().map_or("stdin", |files| &files.input);
        reasons.push(format!("our solver uses {input}"));
    }
    if rules.source.takes_no_rust {
        reasons.push("that judge takes no Rust".into());
    }
    let name = rules.name.as_deref().unwrap_or_default();
    ensure!(reasons.is_empty(), "--on {name} needs your program: {}", listed(&reasons, "and"));
    Ok(())
}

/// Takes out the stored cases that this judge would not give, and returns how many they were.
pub fn leave_out(cases: &mut Vec<Case>, rules: &Rules, answers: &Answers) -> Result<usize> {
    let Some(limit) = rules.limit else { return Ok(0) };
    answers.solve_ahead(cases);
    let mut left_out = 0;
    for case in std::mem::take(cases) {
        if case.is_stored() && is_beyond(&case, limit, answers)? {
            left_out += 1;
        } else {
            cases.push(case);
        }
    }
    ensure!(!cases.is_empty(), "no case is within that judge's limit of {limit}");
    Ok(left_out)
}

/// The judges within whose limit there were cases, and all of those passed. `verdicts` are those of
/// the first cases.
pub fn whose_cases_passed(
    cases: &[Case],
    verdicts: &[Verdict],
    answers: &Answers,
) -> Result<Vec<Rules>> {
    let mut found = Vec::new();
    'judges: for rules in &answers.problem.judges {
        let Some(limit) = rules.limit else { continue };
        let mut has_passed_one = false;
        for (place, case) in cases.iter().enumerate() {
            if is_beyond(case, limit, answers)? {
                continue;
            }
            if verdicts.get(place) != Some(&Verdict::Accepted) {
                continue 'judges;
            }
            has_passed_one = true;
        }
        if has_passed_one {
            found.push(rules.clone());
        }
    }
    Ok(found)
}

/// The other judges whose files the program's source names.
pub fn whose_files_it_names(problem: &Problem, program: &Program) -> Vec<Rules> {
    let Some(source) = &program.source else { return Vec::new() };
    let text = source.text();
    let mut judges = problem.judges.clone();
    judges.retain(|rules| {
        let Some(files) = &rules.files else { return false };
        let is_named = text.contains(&files.input) || text.contains(&files.output);
        is_named && rules.files != program.rules.files
    });
    judges
}

fn is_beyond(case: &Case, limit: u64, answers: &Answers) -> Result<bool> {
    Ok(answers.extent(case)?.is_some_and(|extent| extent > limit))
}
