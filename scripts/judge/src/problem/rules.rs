//! The rules of one judge.

use serde::Deserialize;
use std::collections::BTreeMap;
use tool_support::tokens::Tolerance;

#[derive(Clone, Default)]
pub struct Rules {
    /// What `--on` calls it.
    pub name: Option<String>,
    /// The largest extent of an input, where that is not the validator's own limit.
    pub limit: Option<u64>,
    pub stated_limits: StatedLimits,
    pub allowances: BTreeMap<LanguageKey, StatedLimits>,
    pub comparison: Comparison,
    pub tolerance: Tolerance,
    /// The names that it defines, beside `ONLINE_JUDGE`.
    pub defines: Vec<String>,
    /// What a program finds in its environment.
    pub variables: BTreeMap<String, String>,
    /// `None` if it uses stdin and stdout.
    pub files: Option<JudgeFiles>,
    pub source: SourceRules,
}

/// Seconds and megabytes, as far as a manifest gives them.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct StatedLimits {
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
}

/// How much an output's white space counts.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    #[default]
    Tokens,
    /// All white space counts, except at the end of a line or of the output.
    Lines,
    /// As `Lines`, but only spaces are dropped at the end of a line.
    LinesWithTabs,
    /// As `Lines`, but only spaces, CRs and NULs are dropped at the end of a line.
    PaddedLines,
    /// All white space counts, but the last newline may be missing.
    Exact,
    /// All white space counts.
    Bytes,
}

/// A language's name in a manifest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LanguageKey {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
    Rust,
}

/// The names of the files that a judge's programs read and write.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JudgeFiles {
    pub input: String,
    pub output: String,
}

/// What a judge asks of a source file.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct SourceRules {
    /// The file must hold one of these, in any spacing and capitals.
    pub marks: Vec<String>,
    /// What to add to a file that holds none.
    pub headers: BTreeMap<LanguageKey, String>,
    /// The class that it runs.
    pub java_class: Option<String>,
    /// Whether `#pragma GCC optimize` and the `optimize` attribute are compile errors.
    pub refuses_optimize: bool,
    pub takes_no_rust: bool,
    /// The edition to try first.
    pub rust_edition: Option<u32>,
    /// Whether it builds Rust without `--cfg ONLINE_JUDGE`.
    pub rust_lacks_online_judge: bool,
}

impl JudgeFiles {
    /// `NAME.in` and `NAME.out`.
    pub fn named(name: &str) -> JudgeFiles {
        JudgeFiles { input: format!("{name}.in"), output: format!("{name}.out") }
    }
}

impl StatedLimits {
    /// Takes from `other` what this one does not give.
    pub fn or(self, other: StatedLimits) -> StatedLimits {
        StatedLimits {
            time_limit: self.time_limit.or(other.time_limit),
            memory_limit: self.memory_limit.or(other.memory_limit),
        }
    }
}
