//! The values of options.

use crate::process::{Limits, Seconds};
use anyhow::{bail, ensure, Context, Result};
use lexopt::Parser;
use std::ffi::{OsStr, OsString};

pub fn value(parser: &mut Parser, option: &str) -> Result<OsString> {
    let value = parser.value().unwrap_or_default();
    ensure!(!value.is_empty(), "{option} needs a value");
    Ok(value)
}

pub fn megabytes(option: &str, word: &OsStr) -> Result<u64> {
    match whole_number(word) {
        Some(number) if Limits::MEGABYTES.contains(&number) => Ok(number),
        _ => bail!("{option} takes whole megabytes above 0, not '{}'", word.to_string_lossy()),
    }
}

pub fn error(option: &str, word: &OsStr) -> Result<f64> {
    let text = word.to_string_lossy();
    let number = text.parse().ok().filter(|&number: &f64| number.is_finite() && number > 0.0);
    number.with_context(|| format!("{option} takes a number above 0, such as 1e-6, not '{text}'"))
}

pub fn whole_number(word: &OsStr) -> Option<u64> {
    word.to_str().filter(|text| !text.starts_with('+'))?.parse().ok()
}

pub fn seconds(option: &str, word: &OsStr) -> Result<Seconds> {
    let text = word.to_string_lossy();
    Seconds::parse(&text).with_context(|| format!("{option} takes seconds above 0, not '{text}'"))
}
