//! Finding `#pragma GCC optimize` and the `optimize` attribute, for a judge that refuses them.
//!
//! Only a compiler knows code from a string. So the preprocessed file is compiled once more, with
//! both turned into something that the compiler complains of.

use super::compilers::{Compiler, AS_JUDGED};
use super::family::Standard;
use crate::program::build::Build;
use crate::program::diagnostics::Diagnostic;
use crate::program::error::{BuildError, Built};

const PRAGMA: &str = "judge_refused_pragma";
const ATTRIBUTE: &str = "judge_refused_attribute";
/// How GCC's and clang's warnings of an unknown attribute end.
const UNKNOWN_ATTRIBUTE: &str = "attributes]";

pub fn refuse(build: &mut Build, compiler: &Compiler, standard: &Standard) -> Built<()> {
    if !build.text.contains("optimize") {
        return Ok(());
    }
    let mut preprocess = compiler.command(build, &build.entry(), &AS_JUDGED);
    preprocess.extend(words![standard.flag, "-E"]);
    let code = build.run(preprocess)?.stdout;
    let marked = Vec::from_iter(code.lines().map(marked)).join("\n");
    let file = build.add(&format!("marked.{}", compiler.family.extension), &marked)?;

    let mut check = compiler.command(build, &file, &[standard.flag, "-fsyntax-only"]);
    check.extend(["optimize", "__optimize__"].map(|name| format!("-D{name}={ATTRIBUTE}").into()));
    let diagnostics = build.diagnose(check)?;
    let Some((line, what)) = diagnostics.0.iter().find_map(refused) else { return Ok(()) };
    let quoted = build.text.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
    let file = build.names.own.display();
    let message = format!("{file}:{line}: error: this judge refuses {what}\n    {quoted}");
    Err(BuildError::against_the_rules(&message))
}

fn marked(line: &str) -> String {
    let mut words = line.split([' ', '(']).filter(|word| !word.is_empty());
    if ["#pragma", "GCC", "optimize"].iter().all(|&word| words.next() == Some(word)) {
        return format!("#error {PRAGMA}");
    }
    line.into()
}

/// The user's line, and what stands on it.
fn refused(diagnostic: &Diagnostic) -> Option<(usize, &'static str)> {
    let line = diagnostic.own_line?;
    let heading = &diagnostic.lines[0];
    if heading.ends_with(PRAGMA) {
        Some((line, "#pragma GCC optimize"))
    } else if heading.contains(ATTRIBUTE) && heading.ends_with(UNKNOWN_ATTRIBUTE) {
        Some((line, "the optimize attribute"))
    } else {
        None
    }
}
