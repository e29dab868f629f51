//! The header that a judge may want in a source file.

use super::error::{BuildError, Built};
use crate::problem::{LanguageKey, SourceRules};
use tool_support::text::listed;

pub(super) fn check(text: &str, language: LanguageKey, rules: &SourceRules) -> Built<()> {
    if rules.marks.is_empty() {
        return Ok(());
    }
    let bare = |text: &str| String::from_iter(text.split_whitespace()).to_lowercase();
    let text = bare(text);
    if rules.marks.iter().any(|mark| text.contains(&bare(mark))) {
        return Ok(());
    }
    let marks = Vec::from_iter(rules.marks.iter().map(|mark| format!("'{mark}'")));
    let mut message = format!("This judge wants {} in the file.", listed(&marks, "or"));
    if let Some(header) = rules.headers.get(&language) {
        message = format!("{message} Start it with:\n{header}");
    }
    Err(BuildError::against_the_rules(&message))
}
