//! A problem's other judges: the cases that one of them leaves out, and whom to point to.

use crate::answers::Answers;
use crate::cases::Case;
use crate::problem::Rules;
use crate::program::Program;
use anyhow::{ensure, Result};

/// Takes out the stored cases that this judge would not give, and returns how many they were.
pub fn leave_out(cases: &mut Vec<Case>, rules: &Rules, answers: &Answers) -> Result<usize> {
    let Some(limit) = rules.limit else { return Ok(0) };
    answers.solve_ahead(cases);
    let mut left_out = 0;
    for case in std::mem::take(cases) {
        if case.is_stored() && answers.extent(&case)?.is_some_and(|extent| extent > limit) {
            left_out += 1;
        } else {
            cases.push(case);
        }
    }
    ensure!(!cases.is_empty(), "no case is within that judge's limit of {limit}");
    Ok(left_out)
}

/// The judges that would give none of these cases.
pub fn that_would_not_give(
    failed: &[&Case],
    program: &Program,
    answers: &Answers,
) -> Result<Vec<Rules>> {
    let mut judges = program.problem.judges();
    judges.retain(|rules| rules.limit.is_some() && !failed.is_empty());
    for case in failed {
        if judges.is_empty() {
            break;
        }
        let extent = answers.extent(case)?.unwrap_or(0);
        judges.retain(|rules| rules.limit.is_some_and(|limit| extent > limit));
    }
    Ok(judges)
}
