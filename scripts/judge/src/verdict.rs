//! The verdicts, and the reasons that a run alone can give for one.

use crate::project::Limits;
use crate::run::{signal_name, Limit, Measured, FILE_LIMIT_MB};
use crate::text::escape;

/// In the order of the summary.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    Wrong,
    TooSlow,
    TooLarge,
    Crashed,
    NoAnswer,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::Wrong => "WA",
            Verdict::TooSlow => "TLE",
            Verdict::TooLarge => "MLE",
            Verdict::Crashed => "RE",
            Verdict::NoAnswer => "??",
        }
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub measured: Option<Measured>,
    /// The reason for a failure, and what the program read and wrote.
    pub lines: Vec<String>,
    /// Advice that is given once, however many cases call for it.
    pub hint: Option<String>,
}

impl Outcome {
    pub fn without_answer(reason: &str) -> Outcome {
        Outcome {
            verdict: Verdict::NoAnswer,
            measured: None,
            lines: vec![escape(reason.as_bytes())],
            hint: None,
        }
    }
}

/// The failure that a run is, whatever its output holds.
pub fn of_run(
    measured: &Measured,
    limits: &Limits,
    heap_is_full: bool,
) -> Option<(Verdict, Vec<String>)> {
    Some(match (measured.passed, measured.status) {
        (Some(Limit::Time), _) => {
            let reason = format!("over the time limit of {} s", limits.time.text);
            (Verdict::TooSlow, vec![reason, describe_cpu_time(measured)])
        }
        (None, 0) => return None,
        (None, status) if !heap_is_full => (Verdict::Crashed, vec![describe_status(status)]),
        _ => (Verdict::TooLarge, vec![format!("over the memory limit of {} MB", limits.megabytes)]),
    })
}

fn describe_cpu_time(measured: &Measured) -> String {
    let running = measured.cpu.as_secs_f64() / measured.wall.as_secs_f64();
    let cause = match measured.ready_share {
        _ if running > 0.8 => "",
        Some(ready) if ready < 0.5 => "; the program was mostly waiting",
        Some(ready) if ready - running > 0.2 => {
            "; the machine was busy, so try again when it is idle"
        }
        None if running < 0.5 => "; the program was mostly waiting, or the machine was busy",
        _ => "",
    };
    format!("CPU time {:.3} s{cause}", measured.cpu.as_secs_f64())
}

/// As in a shell, a signal is 128 plus its number.
fn describe_status(status: i32) -> String {
    match status.checked_sub(128).and_then(signal_name) {
        Some("SIGXFSZ") => format!("wrote more than {FILE_LIMIT_MB} MB to a file"),
        Some(signal) => format!("exit status {status} ({signal})"),
        None => format!("exit status {status}"),
    }
}
