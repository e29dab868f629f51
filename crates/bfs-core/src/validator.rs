//! A *validator* tells `scripts/judge.sh` whether a judge could give an input, and how it would be
//! written. No submission holds it.
//!
//! It is part of the solver's program, so that one run both checks an input and answers it.

use crate::judge::Judge;
use crate::scan::InputError;
use std::env::var_os;
use std::fmt::Display;
use std::fs;
use std::process::ExitCode;
use std::str::FromStr;

/// Names the file for what the validator finds. Its first line gets the input's extent, the limit
/// and the extent's name, as in `300 200 a capacity`. The input in its exact format follows.
const VARIABLE: &str = "JUDGE_VALIDATION";

/// An input that the solver has read. It displays in the statement's exact format.
pub trait Validate: FromStr<Err = InputError> + Display {
    /// What the judge limits, such as `a capacity`.
    const EXTENT_NAME: &'static str;

    /// The largest extent that the judge gives.
    const LIMIT: u32;

    /// The largest of this input's numbers that [`LIMIT`](Self::LIMIT) applies to.
    fn extent(&self) -> u32;
}

/// Reads an input in any accepted form. `None` if the judge could not give it.
pub fn legal<T: Validate>(text: &str) -> Option<T> {
    text.parse().ok().filter(|input: &T| input.extent() <= T::LIMIT)
}

/// Whether the judge could give just this text.
pub fn is_exact<T: Validate>(text: &str) -> bool {
    legal::<T>(text).is_some_and(|input| input.to_string() == text)
}

/// If `scripts/judge.sh` has asked for the validator, this does the whole of the program's work: it
/// writes what it finds, and then answers as [`Judge::run`] does. Otherwise it returns `None`.
pub fn run_if_asked<T: Validate>(judge: &Judge<T>) -> Option<ExitCode> {
    let file = var_os(VARIABLE)?;
    let outcome = judge.read_as_judged(|| ()).and_then(|(input, from_file)| {
        let found = format!("{} {} {}\n{input}", input.extent(), T::LIMIT, T::EXTENT_NAME);
        fs::write(file, found).map_err(|error| format!("cannot write ${VARIABLE}: {error}"))?;
        judge.write_as_judged((input, from_file))
    });
    Some(judge.exit(outcome))
}
