//! The values of options.

use super::names::is_program;
use crate::cases::has_extension;
use crate::problem::{JudgeFiles, Part};
use crate::process::{Limits, Seconds};
use crate::program::Language;
use anyhow::{bail, ensure, Context, Result};
use lexopt::Parser;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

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
    let number = text.parse().ok().filter(|&number: &f64| number > 0.0 && number < 1.0);
    let wanted = "a number above 0 and below 1, such as 1e-6";
    number.with_context(|| format!("{option} takes {wanted}, not '{text}'"))
}

pub fn whole_number(word: &OsStr) -> Option<u64> {
    word.to_str().filter(|text| !text.starts_with('+'))?.parse().ok()
}

pub fn seconds(option: &str, word: &OsStr) -> Result<Seconds> {
    let text = word.to_string_lossy();
    Seconds::parse(&text).with_context(|| format!("{option} takes seconds above 0, not '{text}'"))
}

pub fn folder(word: OsString) -> Result<PathBuf> {
    let folder = PathBuf::from(word);
    ensure!(folder.is_dir(), "no such folder: {}", folder.display());
    Ok(folder)
}

/// From `NAME`, or for `-D` also from `NAME=VALUE` or `NAME(PARAMETERS)=VALUE`.
pub fn macro_flag(option: &str, word: &OsStr) -> Result<OsString> {
    let text = word.to_string_lossy();
    let (name, forms) = match option {
        "-D" => (text.split(['=', '(']).next().unwrap_or_default(), "NAME or NAME=VALUE"),
        _ => (&text[..], "NAME"),
    };
    let starts_well = name.starts_with(|letter: char| !letter.is_numeric());
    let is_name = starts_well && name.chars().all(|it| it.is_alphanumeric() || it == '_');
    ensure!(is_name, "{option} takes a macro's {forms}, as in {option}LOCAL, not '{text}'");
    let mut flag = OsString::from(option);
    flag.push(word);
    Ok(flag)
}

pub fn part(option: &str, word: OsString) -> Result<Part> {
    let file = PathBuf::from(word);
    let name = file.display();
    ensure!(file.is_file(), "{option}: no such file: {name}");
    let extensions = Language::all_extensions();
    ensure!(
        is_program(&file)?,
        "{option} takes a source file ({extensions}) or an executable, and {name} is neither"
    );
    Ok(Part::File(file))
}

/// From `NAME`, or from `INPUT,OUTPUT`.
pub fn files(word: &OsStr) -> Result<JudgeFiles> {
    let text = word.to_string_lossy();
    let forms =
        "--files takes NAME for NAME.in and NAME.out, or two names as in input.txt,output.txt";
    let files = match Vec::from_iter(text.split(',').map(str::trim))[..] {
        [name] if !has_extension(name.as_ref(), &["in", "out", "txt"]) => JudgeFiles::named(name),
        [input, output] => JudgeFiles { input: input.into(), output: output.into() },
        _ => bail!("{forms}, not '{text}'"),
    };
    for name in [&files.input, &files.output] {
        let is_plain = Path::new(name).file_name() == Some(name.as_ref()) && !name.contains('\\');
        ensure!(is_plain, "--files takes plain file names, with no folder in them, not '{text}'");
    }
    ensure!(!files.input.eq_ignore_ascii_case(&files.output), "--files needs two different names");
    Ok(files)
}
