use super::environment::is_passed_on;
use super::{Limit, Usage};
use crate::samples::limits;
use std::time::Duration;

/// In milliseconds.
fn usage(clock: u64, cpu: u64, asleep: Option<u64>) -> Usage {
    let [clock, cpu] = [clock, cpu].map(Duration::from_millis);
    Usage { clock, cpu, asleep: asleep.map(Duration::from_millis), memory: 0 }
}

#[test]
fn the_work_of_all_threads_and_their_sleep_count_and_waiting_for_a_core_does_not() {
    for (what, usage, counted, is_over) in [
        ("on a busy machine", usage(5000, 900, Some(0)), 900, false),
        ("working for too long", usage(9000, 2400, Some(0)), 2400, true),
        ("sleeping", usage(2001, 1, Some(1999)), 2000, true),
        ("just in time", usage(1999, 1999, Some(0)), 1999, false),
        ("with threads on one core", usage(3000, 3000, Some(0)), 3000, true),
        ("with threads on two cores", usage(1500, 3000, Some(0)), 3000, true),
        ("starved until the looser limit", usage(20_000, 500, Some(0)), 500, true),
        ("with threads, where the system can't tell", usage(1500, 3000, None), 3000, true),
        ("where the system can't tell", usage(2000, 900, None), 2000, true),
    ] {
        assert_eq!(usage.time().as_millis(), counted, "{what}");
        assert_eq!(limits().broken_by(&usage), is_over.then_some(Limit::Time), "{what}");
    }
}

#[test]
fn a_timeout_is_doubtful_only_if_the_system_cannot_explain_its_idle_time() {
    assert!(limits().is_doubtful(&usage(2000, 900, None)));
    for certain in [usage(2000, 1990, None), usage(2000, 900, Some(1100)), usage(1000, 10, None)] {
        assert!(!limits().is_doubtful(&certain));
    }
}

#[test]
fn memory_may_reach_its_limit_but_not_pass_it() {
    let broken = |memory| limits().broken_by(&Usage { memory, ..Usage::default() });
    assert_eq!([broken(128 << 20), broken((128 << 20) + 1)], [None, Some(Limit::Memory)]);
}

#[test]
fn only_variables_that_find_tools_and_packages_are_passed_on() {
    for name in ["PATH", "Path", "HOME", "PYTHONPATH", "RUSTUP_TOOLCHAIN", "PYENV_VERSION"] {
        assert!(is_passed_on(name), "{name}");
    }
    let upsetting = "FORCE_COLOR JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS CLASSPATH \
        PYTHONOPTIMIZE PYTHONWARNINGS NODE_OPTIONS LC_ALL LANG LD_PRELOAD RUST_MIN_STACK PATHS ";
    assert_eq!(upsetting.split(' ').find(|name| is_passed_on(name)), None);
}

#[test]
fn a_crash_on_windows_has_a_name_and_a_plain_exit_status_has_none() {
    let names =
        [-1_073_741_819, -1_073_741_571, -1_073_741_676, -1, 3].map(super::windows::crash_name);
    let expected = ["an access violation", "a stack overflow", "a division by zero"].map(Some);
    assert_eq!(names[..], [&expected[..], &[None, None]].concat());
}
