//! How much a mirror copies. Every copy is looked at after every case, so their number sets the
//! cost of a case, and must not grow with the number of cases.

use super::files::free_bytes;
use crate::process;
use std::path::Path;

const OWN: Allowance = Allowance { files: 10_000, bytes: 256 << 20 };
const CASES: Allowance = Allowance { files: 128, bytes: 32 << 20 };
const NEARBY: Allowance = Allowance { files: 128, bytes: 32 << 20 };
/// What the smallest file takes on a disk.
const BLOCK: u64 = 4096;

/// Why a file is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// The command names it, or it is in one of the user's own folders.
    Own,
    /// It is one of this run's cases, which the command seldom reads by name.
    Case,
    Nearby,
}

pub struct Budget {
    own: Allowance,
    cases: Allowance,
    nearby: Allowance,
}

struct Allowance {
    files: u64,
    bytes: u64,
}

impl Budget {
    /// On a small disk, the mirrors of all cores together get little more than half of what is free.
    pub fn for_disk_of(scratch: &Path) -> Budget {
        let cores = process::cores() as u64;
        let room = free_bytes(scratch).unwrap_or(u64::MAX) / 2 / cores;
        Budget {
            own: OWN.within(room),
            cases: CASES.within(room / 8),
            nearby: NEARBY.within(room / 8),
        }
    }

    pub fn can_afford(&mut self, claim: Claim, bytes: u64) -> bool {
        let left = self.left(claim);
        left.files > 0 && left.bytes >= bytes.max(BLOCK)
    }

    pub fn spend(&mut self, claim: Claim, bytes: u64) {
        let left = self.left(claim);
        left.files -= 1;
        left.bytes -= bytes.max(BLOCK);
    }

    fn left(&mut self, claim: Claim) -> &mut Allowance {
        match claim {
            Claim::Own => &mut self.own,
            Claim::Case => &mut self.cases,
            Claim::Nearby => &mut self.nearby,
        }
    }
}

impl Allowance {
    fn within(self, room: u64) -> Allowance {
        Allowance { bytes: self.bytes.min(room), ..self }
    }
}
