//! A signal only raises a flag. Waiting code looks at it and returns an error, so that programs are
//! killed and temporary files removed in the usual way.

use anyhow::{ensure, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

const SIGHUP: i32 = 1;
const SIGPIPE: usize = 13;

fn flag() -> &'static Arc<AtomicUsize> {
    static FLAG: OnceLock<Arc<AtomicUsize>> = OnceLock::new();
    FLAG.get_or_init(Arc::default)
}

/// Starts to catch the signals that ask a program to stop.
pub fn listen() -> Result<()> {
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
        signal_hook::flag::register_usize(signal, Arc::clone(flag()), signal as usize)?;
    }
    Ok(())
}

/// SIGHUP, unless `nohup` is known to have asked for it to be ignored.
fn hang_up() -> Option<i32> {
    #[cfg(target_os = "linux")]
    if procfs::process::Process::myself()
        .and_then(|me| me.status())
        .is_ok_and(|me| me.sigign & 1 != 0)
    {
        return None;
    }
    cfg!(unix).then_some(SIGHUP)
}

/// Rust ignores SIGPIPE. This counts a closed pipe as that signal, unless another came first.
pub fn note_closed_pipe() {
    let _ = flag().compare_exchange(0, SIGPIPE, Ordering::SeqCst, Ordering::SeqCst);
}

/// The signal that has arrived, if any has.
pub fn received() -> Option<u8> {
    Some(flag().load(Ordering::SeqCst) as u8).filter(|&signal| signal != 0)
}

/// Fails once a signal has arrived.
pub fn check() -> Result<()> {
    ensure!(received().is_none(), "interrupted");
    Ok(())
}
