use super::diagnostics::Diagnostics;
use super::names::Names;
use super::{Language, Source};

fn in_own_terms(path: &str, stderr: &str) -> String {
    let language = Language::of(path.as_ref()).unwrap();
    let copy = format!("/tmp/x/solution.{}", language.extensions[0]).into();
    let names = Names { own: path.into(), copy };
    Source { language, facts: Default::default(), names }.in_own_terms(stderr)
}

#[test]
fn a_python_traceback_keeps_only_the_users_frames() {
    let raw = "Traceback (most recent call last):\n  File \"<string>\", line 7, in <module>\n  \
        File \"/tmp/x/driver.py\", line 15, in play\n    value = solution(maze)\n            ^^^^\n  \
        File \"/tmp/x/solution.py\", line 2, in solution\n    return maze[9]\nIndexError: 9\n";
    let own = "Traceback (most recent call last):\n  File \"a/mine.py\", line 2, in solution\n    \
        return maze[9]\nIndexError: 9\n";
    assert_eq!(in_own_terms("a/mine.py", raw), own);
}

#[test]
fn a_java_trace_names_the_users_file_and_gives_each_frame_once() {
    let frame = "\tat Main.dfs(solution.java:4)\n";
    let raw = format!("Error\n\tat java.base/Scanner.next(Scanner.java:9)\n{frame}{frame}\tat JudgeDriver.main(JudgeDriver.java:3)\n");
    assert_eq!(in_own_terms("Mine.java", &raw), "Error\n\tat Main.dfs(Mine.java:4)\n");
}

#[test]
fn a_node_trace_and_a_rust_panic_name_the_users_file() {
    let raw = "/tmp/x/solution.js:2\n    a.b;\nTypeError\n    at f (/tmp/x/solution.js:2:3)\n    at Module._load (node:internal/x:1:2)\n";
    assert_eq!(in_own_terms("a.js", raw), "a.js:2\n    a.b;\nTypeError\n    at f (a.js:2:3)\n");
    let raw = "panicked at /tmp/x/solution.rs:1:9:\nnote: run with `RUST_BACKTRACE=1` to see\n";
    assert_eq!(in_own_terms("a.rs", raw), "panicked at a.rs:1:9:\n");
}

#[test]
fn a_users_own_words_and_path_stay_as_they_are() {
    let printed = "    at depth 3\nmy solution.py\n";
    assert_eq!(in_own_terms("a.py", printed), printed);
    assert_eq!(in_own_terms("/tmp/x/b/solution.py", "/tmp/x/solution.py"), "/tmp/x/b/solution.py");
}

#[test]
fn a_dialect_fits_better_only_if_it_is_worse_in_no_way() {
    let at =
        |lines: &[u32]| String::from_iter(lines.iter().map(|n| format!("a.cc:{n}:1: error: x\n")));
    let unlinked = "a.cc:(.text+0x5): undefined reference to `f'\ncollect2: error: ld returned 1";
    let unknown = "g++: error: unrecognized command-line option '-std=gnu++2b'";
    let rustc = "error[E0425]: x\n  --> a.cc:12:5\n12 | let a: b;\nerror: aborting due to 1 error";
    for (one, other, is_better) in [
        (&at(&[9])[..], &at(&[4, 9])[..], true),
        (&at(&[4]), &at(&[4, 9]), true),
        (&at(&[9]), &at(&[4]), true),
        (unlinked, &at(&[4]), true),
        (rustc, &at(&[4]), true),
        (&at(&[4]), &at(&[4]), false),
        (&at(&[1]), &at(&[4, 9]), false),
        (&at(&[8, 9]), &at(&[4]), false),
        (
            &at(&[4, 6, 9]),
            &(at(&[4, 9]) + &"/usr/include/ostream:7:5: error: x\n".repeat(5)),
            false,
        ),
        (&at(&[4]), &at(&[4, 4]), false),
        (unknown, &at(&[4, 9]), false),
    ] {
        let [parsed, other_parsed] = [one, other].map(|text| Diagnostics::parse(text, "a.cc"));
        assert_eq!(parsed.fit_better_than(&other_parsed), is_better, "{one}\nagainst\n{other}");
    }
}

#[test]
fn a_private_copy_outlives_its_original_and_goes_when_dropped() {
    let top = crate::samples::folder(&["solver"]);
    let copy = super::private_copy(&top.path().join("solver")).unwrap();
    std::fs::remove_file(top.path().join("solver")).unwrap();
    assert_eq!(std::fs::read_to_string(&copy).unwrap(), "solver");
    drop(copy);
    assert_eq!(top.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_failed_check_is_named_only_as_far_as_it_is_known() {
    let abort = "AddressSanitizer:DEADLYSIGNAL\n==1==ERROR: AddressSanitizer: ABRT on unknown\n#4 a.cc:9:3\n";
    let hardening =
        "/absent/vector.h:4: libc++ Hardening assertion __n < size() failed: vector[] index\n";
    for (said, what) in [
        ("", "the program aborted (ABRT)"),
        (hardening, "assertion __n < size() failed: vector[] index"),
    ] {
        let stderr = format!("mine\n{said}{abort}");
        let report = super::sanitizers::first_report(&stderr, "a.cc").unwrap();
        assert_eq!((report.before, &report.what[..], report.line), ("mine\n", what, Some(9)));
    }
}

#[test]
fn a_traceback_is_told_from_other_stderr() {
    for stderr in [
        "  File \"./slow\", line 3, in main\nZeroDivisionError",
        "java.io.IOException\n\tat Main.run(Main.java:4)\n",
        "Exception in thread \"\" java.lang.StackOverflowError\n",
        "Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread \"\"",
        "TypeError\n    at f (/a/slow.js:2:3)\n",
        "thread '<unnamed>' panicked at slow.rs:1:9:\nno\n",
    ] {
        assert!(super::crash::has_traceback(stderr), "{stderr}");
    }
    for stderr in ["", "    at depth 3", "\tat cell (1,2): 7", "slow.py:3: SyntaxWarning: Error"] {
        assert!(!super::crash::has_traceback(stderr), "{stderr}");
    }
}
