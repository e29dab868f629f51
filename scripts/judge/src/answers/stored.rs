//! How our solver differs from its stored cases, which decides whether its word counts alone.

use super::solver::Solver;
use crate::cases::Selection;
use crate::problem::{Comparison, Rules};
use crate::program::is_source;
use anyhow::Result;
use std::path::PathBuf;
use tool_support::tokens::has_same_tokens;

/// Each is the shortest stored case that shows it. Either of the two may be at fault.
#[derive(Clone, Default)]
pub struct Differences {
    in_answer: Option<PathBuf>,
    in_spacing: Option<PathBuf>,
    /// Its validator rewrites this case's input.
    pub in_format: Option<PathBuf>,
}

impl Differences {
    /// A case whose answer it does not give, by these rules.
    pub fn in_output(self, rules: &Rules) -> Option<PathBuf> {
        match rules.comparison {
            Comparison::Tokens => self.in_answer,
            _ => self.in_answer.or(self.in_spacing),
        }
    }
}

pub fn compare(solver: &Solver) -> Result<Differences> {
    let mut stored = Selection::default();
    stored.add_stored(solver.helper.problem, is_source)?;
    stored.cases.sort_by_cached_key(|case| case.size());
    solver.ask_ahead(&stored.cases);
    let mut found = Differences::default();
    for case in &stored.cases {
        let text = case.read()?;
        let reply = solver.reply(&text.input)?;
        if reply.rewriting_of(&text.input).is_some() {
            found.in_format.get_or_insert(case.input.clone());
        }
        let Ok(theirs) = text.answer else { continue };
        let first = match reply.answer {
            Ok(ours) if ours == theirs => continue,
            Ok(ours) if has_same_tokens(&theirs, &ours) => &mut found.in_spacing,
            _ => &mut found.in_answer,
        };
        first.get_or_insert(case.input.clone());
    }
    Ok(found)
}
