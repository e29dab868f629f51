//! Running a program on a terminal.

use rustix::fs::{Mode, OFlags};
use rustix::io::{fcntl_setfd, FdFlags};
use rustix::pty::{grantpt, openpt, ptsname, unlockpt, OpenptFlags};
use rustix::termios::{tcsetwinsize, Winsize};
use std::fs::File;
use std::io::Read;
use std::process::{Command, ExitStatus};

/// Gives a command a new terminal for its three streams, and returns all that the terminal shows.
pub fn on_terminal(command: Command) -> (ExitStatus, String) {
    on_terminal_of(0, 80, command)
}

/// As [`on_terminal`], with a terminal of this size. With 0 rows, it does not report a size.
pub fn on_terminal_of(rows: u16, columns: u16, mut command: Command) -> (ExitStatus, String) {
    let terminal = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    fcntl_setfd(&terminal, FdFlags::CLOEXEC).unwrap();
    grantpt(&terminal).unwrap();
    unlockpt(&terminal).unwrap();
    let name = ptsname(&terminal, Vec::new()).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let stream = || rustix::fs::open(&name, flags, Mode::empty()).unwrap();
    // A terminal may forget its size, or hang up, when its last stream is closed.
    let stdin = stream();
    tcsetwinsize(&stdin, Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
    let mut child = command.stdin(stdin).stdout(stream()).stderr(stream()).spawn().unwrap();
    // It holds the streams too, and reading ends, in an error, once they have all closed.
    drop(command);
    let mut shown = Vec::new();
    let _ = File::from(terminal).read_to_end(&mut shown);
    (child.wait().unwrap(), String::from_utf8_lossy(&shown).into_owned())
}
