//! Choosing the verdict: the first cause that applies.

use super::outcome::{Cause, Run};
use super::spacing::first_misspacing;
use crate::cases::NoAnswer;
use crate::problem::Rules;
use crate::process::{Limit, Limits, Measured, Status};
use tool_support::tokens::{first_difference, gap};

/// A stack is to blame for an `MLE` if it holds this share of the limit.
const LARGE_STACK_SHARE: u64 = 4;

/// `output_file` is the name of the file that the program had to write, if there is one.
pub fn choose(
    run: &Run,
    answer: &Result<String, NoAnswer>,
    limits: &Limits,
    rules: &Rules,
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
    let expected = match answer {
        Ok(answer) => answer.as_bytes(),
        Err(why) => return Cause::NoAnswer(why.clone()),
    };
    if let Some(difference) = first_difference(expected, output, rules.error) {
        let gap = gap(&expected[difference.expected.clone()], &output[difference.found.clone()]);
        return match (&run.refusal, gap) {
            (Some(reason), _) => Cause::Refused(reason.clone()),
            (None, Some(gap)) if rules.error.is_some() => Cause::TooFar(difference, gap),
            (None, _) => Cause::Differs(difference),
        };
    }
    first_misspacing(expected, output, rules.comparison).map_or(Cause::Right, Cause::Misspaced)
}
