//! Finding `#pragma GCC optimize` and the `optimize` attribute, for a judge that refuses them.
//!
//! Only a compiler knows code from a string. So the preprocessed file is compiled once more, with
//! both turned into something that the compiler complains of.

use super::compilers::{Compiler, AS_JUDGED};
use super::family::Standard;
use crate::program::build::Build;
use crate::program::diagnostics::Diagnostic;
use crate::program::error::{BuildError, Built};
use crate::workdir;
use tool_support::text::read;

const PRAGMA: &str = "judge_refused_pragma";
const ATTRIBUTE: &str = "judge_refused_attribute";
/// How GCC's and clang's warnings of an unknown attribute end.
const UNKNOWN_ATTRIBUTE: &str = "attributes]";

pub fn refuse(build: &mut Build, compiler: &Compiler, standard: &Standard) -> Built<()> {
    if !build.text.contains("optimize") {
        return Ok(());
    }
    let code = preprocessed(build, compiler, standard)?;
    let marked = Vec::from_iter(code.lines().map(marked)).join("\n");
    let file = build.add(&format!("marked.{}", compiler.family.extension), &marked)?;

    let mut check = compiler.command(build, &file, &[standard.flag, "-fsyntax-only"]);
    check.extend(["optimize", "__optimize__"].map(|name| format!("-D{name}={ATTRIBUTE}").into()));
    let diagnostics = build.diagnose(build.start(check, "marked")?)?;
    let Some((line, what)) = diagnostics.0.iter().find_map(refused) else { return Ok(()) };
    let quoted = build.text.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
    let file = build.names.own.display();
    let message = format!("{file}:{line}: error: this judge refuses {what}\n    {quoted}");
    Err(BuildError::against_the_rules(&message))
}

/// A `#line` would pass the user's code off as another file's, so those are left out.
fn preprocessed(build: &mut Build, compiler: &Compiler, standard: &Standard) -> Built<String> {
    let copy = &build.names.copy;
    let whole = read(copy)?;
    let lines = build.text.lines().map(|line| if sets_the_place(line) { "" } else { line });
    workdir::write(copy, Vec::from_iter(lines).join("\n"))?;
    let mut preprocess = compiler.command(build, &build.entry(), &AS_JUDGED);
    preprocess.extend(words![standard.flag, "-E"]);
    let code = build.run(preprocess)?.stdout;
    workdir::write(copy, whole)?;
    Ok(code)
}

/// Such as `#line 1 "lib.hpp"`, or `# 1 "lib.hpp"`.
fn sets_the_place(line: &str) -> bool {
    directive(line).next().is_some_and(|word| word == "line" || word.parse::<u32>().is_ok())
}

fn marked(line: &str) -> String {
    if directive(line).take(3).eq(["pragma", "GCC", "optimize"]) {
        return format!("#error {PRAGMA}");
    }
    line.into()
}

/// The words after a line's `#`. A line that does not start with one has none.
fn directive(line: &str) -> impl Iterator<Item = &str> {
    let rest = line.trim_start().strip_prefix('#').unwrap_or_default();
    let words = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty())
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
