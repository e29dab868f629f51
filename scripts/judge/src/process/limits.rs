//! The limits of a run, and when it has broken one.

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// However busy the machine is, a run ends after this many times its limit on the clock.
const CLOCK_FACTOR: u32 = 10;

/// A length of time, and how it was written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seconds {
    pub value: Duration,
    pub text: String,
}

impl Seconds {
    /// `None` unless it is a plain decimal in a sensible range.
    pub fn parse(text: &str) -> Option<Seconds> {
        let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let number: f64 = text.parse().ok()?;
        if !is_decimal || !(1e-6..1e6).contains(&number) {
            return None;
        }
        Some(Seconds { value: Duration::from_secs_f64(number), text: text.to_string() })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub time: Seconds,
    pub megabytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Limit {
    Time,
    Memory,
}

/// What all of a program's processes have used together.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub clock: Duration,
    pub cpu: Duration,
    /// The time in which every thread slept of its own accord, where the system tells.
    pub asleep: Option<Duration>,
    /// The peak, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The time that counts: the CPU time of all threads, plus any time in which all of them slept.
    /// Neither part depends on the machine's cores or load.
    pub fn time(&self) -> Duration {
        match self.asleep {
            Some(asleep) => self.cpu + asleep,
            None => self.cpu.max(self.clock),
        }
    }
}

impl Limits {
    pub const MEGABYTES: std::ops::Range<u64> = 1..1_000_000_000;

    pub fn broken_by(&self, usage: &Usage) -> Option<Limit> {
        if usage.time() >= self.time.value || usage.clock >= self.time.value * CLOCK_FACTOR {
            Some(Limit::Time)
        } else if usage.memory > self.megabytes << 20 {
            Some(Limit::Memory)
        } else {
            None
        }
    }

    /// Whether a busy machine may be why the time ran out, on a system that can't tell.
    pub fn is_doubtful(&self, usage: &Usage) -> bool {
        let was_working = usage.cpu >= self.time.value.mul_f64(0.9);
        self.broken_by(usage) == Some(Limit::Time) && usage.asleep.is_none() && !was_working
    }
}
