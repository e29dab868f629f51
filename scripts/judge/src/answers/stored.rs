//! How our solver differs from its stored cases, which decides whether its word counts alone.

use super::helper::Helper;
use crate::cases::Selection;
use anyhow::Result;
use std::path::PathBuf;
use tool_support::tokens::has_same_tokens;

/// Each is the shortest stored case that shows it.
///
/// Any one case may have been saved in a form of its own. So our solver's form is at fault only if
/// most of them differ from it.
#[derive(Clone)]
pub struct Differences {
    /// It does not give this case's answer.
    pub in_answer: Option<PathBuf>,
    /// It spaces most answers in another way.
    pub in_spacing: Option<PathBuf>,
    /// Its validator rewrites most inputs.
    pub in_format: Option<PathBuf>,
}

pub fn compare(solver: &Helper) -> Result<Differences> {
    let problem = solver.problem;
    let mut stored = Selection::default();
    stored.add_any_in(problem, &problem.testdata().expect("it has a solver"))?;
    stored.cases.sort_by_cached_key(|case| case.size());
    solver.ask_ahead(&stored.cases);
    let mut wrong = Vec::new();
    let mut respaced = Vec::new();
    let mut rewritten = Vec::new();
    for case in &stored.cases {
        let text = case.read()?;
        let reply = solver.reply(&text.input)?;
        if reply.rewriting_of(&text.input).is_some() {
            rewritten.push(case.input.clone());
        }
        let Ok(theirs) = text.answer else { continue };
        match reply.answer {
            Ok(ours) if ours == theirs => {}
            Ok(ours) if has_same_tokens(&theirs, &ours) => respaced.push(case.input.clone()),
            _ => wrong.push(case.input.clone()),
        }
    }
    let first_of_most = |found: Vec<PathBuf>| {
        let is_most = 2 * found.len() > stored.cases.len();
        is_most.then(|| found[0].clone())
    };
    Ok(Differences {
        in_answer: wrong.into_iter().next(),
        in_spacing: first_of_most(respaced),
        in_format: first_of_most(rewritten),
    })
}
