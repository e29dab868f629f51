//! What Windows needs, as far as another system can compile it and test it.

#[cfg(any(windows, test))]
const CRASHES: [(u32, &str); 10] = [
    (0xC000_0005, "an access violation"),
    (0xC000_001D, "an illegal instruction"),
    (0xC000_008E, "a division by zero"),
    (0xC000_0094, "a division by zero"),
    (0xC000_0095, "an integer overflow"),
    (0xC000_00FD, STACK_OVERFLOW),
    (0xC000_0135, "a missing DLL"),
    (0xC000_0139, "a DLL of the wrong version"),
    (0xC000_0374, "a corrupted heap"),
    (0xC000_0409, "an abort, or an overrun of the stack's buffers"),
];

pub const STACK_OVERFLOW: &str = "a stack overflow";

/// Whether to build and run programs as Windows needs. A test's build for another system does so too,
/// if `JUDGE_AS_ON_WINDOWS` is set. A user's build never does.
pub fn is_here() -> bool {
    cfg!(windows) || (cfg!(debug_assertions) && std::env::var_os("JUDGE_AS_ON_WINDOWS").is_some())
}

/// Windows gives the cause of a crash as the exit status.
#[cfg(any(windows, test))]
pub fn crash_name(status: i32) -> Option<&'static str> {
    CRASHES.iter().find(|&&(code, _)| code == status as u32).map(|&(_, name)| name)
}
