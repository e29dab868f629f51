//! Choosing the verdict: the first cause that applies.

use super::outcome::{Cause, Run};
use super::spacing::first_misspacing;
use super::tokens::first_difference;
use crate::problem::Comparison;
use crate::process::{Limit, Limits, Measured, Status};

/// A stack is to blame for an `MLE` if it holds this share of the limit.
const LARGE_STACK_SHARE: u64 = 4;

/// `output_file` is the name of the file that the program had to write, if there is one.
pub fn choose(
    run: &Run,
    answer: &str,
    limits: &Limits,
    comparison: Comparison,
    output_file: Option<String>,
) -> Cause {
    let Measured { broken, status, stack, .. } = run.measured;
    // Writing the report takes time and memory, which the program is not to blame for.
    if let Some(finding) = &run.finding {
        return Cause::Found(finding.clone());
    }
    if broken == Some(Limit::Time) {
        return Cause::OverTime(limits.time.clone());
    }
    let died_of_a_full_heap = status != Status::Success && run.is_heap_full;
    if broken == Some(Limit::Memory) || died_of_a_full_heap {
        let is_large = stack >= (limits.megabytes << 20) / LARGE_STACK_SHARE;
        let stack = if is_large { Some(stack) } else { None };
        return Cause::OverMemory { megabytes: limits.megabytes, stack };
    }
    if status != Status::Success {
        return Cause::Crashed(status);
    }
    let Some(output) = &run.output else {
        return output_file.map_or(Cause::NotReturned, Cause::NotWritten);
    };
    let expected = answer.as_bytes();
    if let Some(difference) = first_difference(expected, output) {
        return match &run.refusal {
            Some(reason) => Cause::Refused(reason.clone()),
            None => Cause::Differs(difference),
        };
    }
    first_misspacing(expected, output, comparison).map_or(Cause::Right, Cause::Misspaced)
}
