//! Whether our solver's word counts. It does while the solver passes its own stored cases.

use super::solver::Solver;
use crate::cases::Selection;
use crate::check::first_difference;
use anyhow::Result;
use std::path::PathBuf;

/// The input of the shortest stored case that it fails.
pub fn failed_case(solver: &Solver) -> Result<Option<PathBuf>> {
    let problem = solver.problem;
    let mut stored = Selection::default();
    stored.add_any_in(problem, &problem.testdata)?;
    stored.cases.sort_by_cached_key(|case| case.size());
    for case in stored.cases {
        let text = case.read()?;
        let Ok(answer) = text.answer else { continue };
        let reply = solver.ask(&text.input, problem.limits(None)?)?;
        let is_right =
            |ours: String| first_difference(answer.text.as_bytes(), ours.as_bytes()).is_none();
        if !reply.answer.is_ok_and(is_right) {
            return Ok(Some(case.input));
        }
    }
    Ok(None)
}
