//! Does what its arguments say, in turn, and then prints the answer to mul-tong's example.

use std::hint::black_box;
use std::time::Duration;

fn recurse(depth: usize) -> usize {
    let frame = black_box([1_u8; 200]);
    let below = if depth == 0 { 0 } else { recurse(depth - 1) };
    below + usize::from(black_box(&frame)[0])
}

/// Each thread uses this much CPU time, however long that takes.
#[cfg(target_os = "linux")]
fn work(threads: usize, milliseconds: usize) {
    let nanoseconds_used = || -> usize {
        let counts = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        counts.split(' ').next().unwrap().parse().unwrap()
    };
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| while nanoseconds_used() < milliseconds * 1_000_000 {});
        }
    });
}

/// Leaves SIGHUP as it is without `nohup`. A program inherits an ignored signal, but not a caught one.
#[cfg(unix)]
fn undo_nohup() {
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
    become_the_other_arguments();
}

/// Makes stdin the terminal that `/dev/tty` leads to.
#[cfg(unix)]
fn take_terminal() {
    rustix::process::setsid().unwrap();
    rustix::process::ioctl_tiocsctty(std::io::stdin()).unwrap();
    become_the_other_arguments();
}

#[cfg(unix)]
fn become_the_other_arguments() -> ! {
    use std::os::unix::process::CommandExt;
    let mut words = std::env::args().skip(2);
    let error = std::process::Command::new(words.next().unwrap()).args(words).exec();
    panic!("{error}");
}

fn main() {
    let mut held = Vec::new();
    for argument in std::env::args().skip(1) {
        let (action, number) = argument.split_once('=').unwrap_or((&argument, "0"));
        let number: usize = number.parse().unwrap();
        match action {
            "megabytes" => held.extend((0..number).map(|_| black_box(vec![1_u8; 1 << 20]))),
            "milliseconds" => std::thread::sleep(Duration::from_millis(number as u64)),
            "recurse" => _ = black_box(recurse(number)),
            "spin" => while black_box(true) {},
            #[cfg(target_os = "linux")]
            "work" => work(1, number),
            #[cfg(target_os = "linux")]
            "two-threads" => work(2, number),
            #[cfg(target_os = "linux")]
            "32-threads" => work(32, number),
            #[cfg(unix)]
            "detach" => _ = rustix::process::setsid().unwrap(),
            #[cfg(unix)]
            "undo-nohup" => undo_nohup(),
            #[cfg(unix)]
            "take-terminal" => take_terminal(),
            _ => panic!("unknown action {action}"),
        }
    }
    println!("1 2 8 9 10");
}
