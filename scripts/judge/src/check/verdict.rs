//! Choosing the verdict: the first cause that applies.

use super::outcome::Cause;
use super::spacing::first_misspacing;
use crate::case_text::CaseText;
use crate::problem::{JudgeFiles, Rules};
use crate::process::{Limit, Limits, Measured, Status};
use crate::run::Run;
use tool_support::tokens::{first_difference, gap};

/// A stack is to blame for an `MLE` if it holds this share of the limit.
const LARGE_STACK_SHARE: u64 = 4;

/// The output of a run that has ended well, or else why it has not. `files` are those that it had to
/// use.
pub fn output_of<'a>(
    run: &'a Run,
    limits: &Limits,
    files: Option<&JudgeFiles>,
) -> Result<&'a [u8], Cause> {
    let Measured { broken, status, stack, .. } = run.measured;
    // Writing the report takes time and memory, which the program is not to blame for.
    if let Some(finding) = &run.finding {
        return Err(Cause::Found(finding.clone()));
    }
    if broken == Some(Limit::Time) {
        return Err(Cause::OverTime(limits.time.clone()));
    }
    if broken == Some(Limit::Memory) || run.ran_out_of_heap {
        let is_large = stack >= (limits.megabytes << 20) / LARGE_STACK_SHARE;
        let stack = if is_large { Some(stack) } else { None };
        return Err(Cause::OverMemory { megabytes: limits.megabytes, stack });
    }
    if status != Status::Success {
        return Err(Cause::Crashed(status));
    }
    match (&run.output, files) {
        (Some(output), _) => Ok(output),
        (None, Some(files)) => Err(Cause::NotWritten(files.output.clone())),
        (None, None) => Err(Cause::NotReturned),
    }
}

/// `refusal` is a driver's reason why the output can't be right.
pub fn compare(case: &CaseText, output: &[u8], refusal: Option<&str>, rules: &Rules) -> Cause {
    let Ok(answer) = &case.answer else { return Cause::NoAnswer };
    let difference_from = |answer| first_difference(answer, output, rules.tolerance);
    let Some(difference) = difference_from(answer) else {
        let misspacing = first_misspacing(answer, output, rules.comparison);
        return misspacing.map_or(Cause::Right, Cause::Misspaced);
    };
    if case.saved_answers.iter().any(|saved| difference_from(saved).is_none()) {
        return Cause::Right;
    }
    let gap = gap(&answer[difference.expected.clone()], &output[difference.found.clone()]);
    match (refusal, gap) {
        (Some(reason), _) => Cause::Refused(reason.into()),
        (None, Some(gap)) if rules.tolerance.error.is_some() => Cause::TooFar(difference, gap),
        (None, _) => Cause::Differs(difference),
    }
}
