//! How a process ended.

use super::system::signal_name;
use super::{windows, FILE_LIMIT_MB};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A shell adds this to the number of the signal that ended one of its programs.
const SHELL_OFFSET: i32 = 128;
const RUST_PANIC: Status = Status::Exited(101);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Status {
    #[default]
    Success,
    Exited(i32),
    /// The signal's number.
    Killed(i32),
}

impl Status {
    pub fn of_exit(code: i32) -> Status {
        match code {
            0 => Status::Success,
            code => Status::Exited(code),
        }
    }

    pub fn signal(self) -> Option<&'static str> {
        match self {
            Status::Killed(number) => signal_name(number),
            Status::Success | Status::Exited(_) => None,
        }
    }

    /// Whether a Rust panic or C's failed `assert` can end so. On Windows that depends on the C library.
    pub fn may_be_of_panic_or_assert(self) -> bool {
        self == RUST_PANIC || self.signal_in_shell() == Some("SIGABRT") || windows::is_here()
    }

    /// Why a run that has failed came to its end.
    pub fn in_words(self, is_a_shells: bool) -> String {
        let too_much = format!("wrote more than {FILE_LIMIT_MB} MB to a file");
        match (self, self.signal_in_shell()) {
            (Status::Killed(_), Some("SIGXFSZ")) => too_much,
            (Status::Exited(_), Some("SIGXFSZ")) if is_a_shells => {
                format!("{self}, which a shell gives if a program {too_much}")
            }
            (Status::Exited(_), Some(signal)) if is_a_shells => {
                format!("{self}, which a shell gives for {signal}")
            }
            _ => self.to_string(),
        }
    }

    /// As [`signal`](Self::signal), for a process that may be a shell.
    pub fn signal_in_shell(self) -> Option<&'static str> {
        match self {
            Status::Exited(code) => signal_name(code.checked_sub(SHELL_OFFSET)?),
            Status::Success | Status::Killed(_) => self.signal(),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.signal()) {
            (Status::Success, _) => write!(f, "exit status 0"),
            (Status::Exited(code), _) => write!(f, "exit status {code}"),
            (Status::Killed(_), Some(name)) => write!(f, "killed by {name}"),
            (Status::Killed(number), None) => write!(f, "killed by signal {number}"),
        }
    }
}
