//! A signal only raises a flag. Waiting code looks at it and returns an error, so that programs are
//! killed and temporary files removed in the usual way.

use anyhow::{ensure, Result};
use signal_hook::consts::signal::*;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

/// SIGPIPE, which Windows lacks.
const CLOSED_PIPE: usize = 13;

fn flag() -> &'static Arc<AtomicUsize> {
    static FLAG: OnceLock<Arc<AtomicUsize>> = OnceLock::new();
    FLAG.get_or_init(Arc::default)
}

/// Starts to catch the signals that would end a program at once.
pub fn listen() -> Result<()> {
    catch(SIGINT)?;
    catch(SIGTERM)?;
    #[cfg(unix)]
    {
        for signal in [SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU] {
            catch(signal)?;
        }
        if !is_under_nohup() {
            catch(SIGHUP)?;
        }
    }
    Ok(())
}

fn catch(signal: i32) -> Result<()> {
    signal_hook::flag::register_usize(signal, Arc::clone(flag()), signal as usize)?;
    Ok(())
}

#[cfg(target_os = "linux")]
fn is_under_nohup() -> bool {
    let status = procfs::process::Process::myself().and_then(|me| me.status());
    let hang_up_bit = 1 << (SIGHUP - 1);
    status.is_ok_and(|status| status.sigign & hang_up_bit != 0)
}

/// Other systems don't tell a safe program which signals it ignores.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_under_nohup() -> bool {
    false
}

/// Rust ignores SIGPIPE. This counts a closed pipe as that signal, unless another came first.
pub fn note_closed_pipe() {
    let _ = flag().compare_exchange(0, CLOSED_PIPE, Ordering::SeqCst, Ordering::SeqCst);
}

/// The signal that has arrived, if any has.
pub fn received() -> Option<u8> {
    match flag().load(Ordering::SeqCst) {
        0 => None,
        signal => Some(signal as u8),
    }
}

/// Fails once a signal has arrived.
pub fn check() -> Result<()> {
    ensure!(received().is_none(), "interrupted");
    Ok(())
}
