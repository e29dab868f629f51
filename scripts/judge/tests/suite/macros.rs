//! `-D` and `-U`.

use crate::kept::wrap;
use crate::sandbox::{Sandbox, Transcript};
use crate::toolchains::every_path;

const TOP_LINE: &str = ", so this is not the build that a judge would make.\n";

/// It prints the names that are defined, and the answer is that none is.
const NAMES: &str = r#"#include <stdio.h>
int main() {
#ifdef ONLINE_JUDGE
    printf("online ");
#endif
#ifdef BOJ
    printf("boj ");
#endif
#ifdef LOCAL
    printf("local ");
#endif
#ifdef TEXT
    printf("%s ", TEXT);
#endif
    puts("end");
}"#;

fn with_names() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", NAMES);
    sandbox.write("a.cpp", NAMES);
    sandbox.write("t.in", "1");
    sandbox.write("t.out", "end");
    sandbox
}

#[test]
fn they_follow_the_judges_names_in_their_order_and_a_rerun_repeats_them() {
    let sandbox = with_names();
    for (arguments, output) in [
        (&["a.c", "t.in", "-DLOCAL"][..], "online local end"),
        (&["a.cpp", "t.in", "-D", "LOCAL", "-U", "LOCAL"], "online end"),
        (&["a.cpp", "t.in", "-ULOCAL", "-DLOCAL", "-UONLINE_JUDGE", "--debug"], "local end"),
        (&["a.c", "mul-tong", "cases", "-UONLINE_JUDGE"], "boj end"),
        (&["a.c", "t.in", r#"-DTEXT="it's $(a) -o b;*""#], "online it's $(a) -o b;* end"),
    ] {
        let shown = [&format!("output: {output}\n")[..], TOP_LINE];
        let report = sandbox.judge(arguments).expect(1, &shown);
        assert!(report.text.starts_with("C and C++ get "), "{}", report.text);
        sandbox.paste(&report, "rerun:").expect(1, &shown);
    }
    sandbox.judge(&["a.c", "t.in"]).expect(1, &["output: online end"]).lacks(TOP_LINE);
}

#[test]
fn no_helper_gets_them_and_no_program_is_rerun_with_an_option_that_it_cannot_take() {
    let sandbox = with_names();
    sandbox.write("typed", "1");
    sandbox
        .judge(&["a.c", "typed", "--brute", "a.cpp", "-DLOCAL"])
        .expect(1, &["answer: online end\n", "output: online local end\n"]);

    sandbox.write_script("wrong", "echo 7");
    let report = sandbox.judge(&["wrong", "a.c", "t.in", "-DLOCAL", "--debug"]).once(TOP_LINE);
    sandbox.paste(&report, "rerun:").expect(1, &["found '7'"]);
}

#[test]
fn a_macro_that_breaks_the_file_is_no_fault_of_the_compilers() {
    let sandbox = with_names();
    for path in every_path(&sandbox) {
        let mut judge = sandbox.command(&["a.c", "t.in", "-Dint=+"]);
        Transcript::of(judge.env("PATH", path)).expect(1, &["CE ", TOP_LINE]).lacks("passed over");
    }
}

#[test]
fn a_name_that_changes_the_library_takes_effect_and_a_header_beside_the_source_is_found() {
    let sandbox = with_names();
    let code = r#"#include <bits/stdc++.h>
        #ifdef LOCAL
        #include "debug.h"
        #endif
        int main() {
            assert(std::printf("checked "));
            std::puts(sizeof(std::vector<int>) > 3 * sizeof(int *) ? "debug" : "plain");
        }"#;
    sandbox.write("src/a.cpp", code);
    sandbox.write("src/debug.h", r#"int shown = std::printf("local ");"#);
    sandbox.judge(&["src/a.cpp", "t.in"]).expect(1, &["output: checked plain\n"]);
    sandbox.judge(&["src/a.cpp", "t.in", "-DNDEBUG"]).expect(1, &["output: plain\n"]);
    sandbox.judge(&["src/a.cpp", "t.in", "-D_GLIBCXX_DEBUG"]).expect(1, &["checked debug\n"]);
    sandbox.judge(&["src/a.cpp", "t.in", "-DLOCAL"]).expect(1, &["local checked plain\n"]);
}

#[test]
fn the_sources_folder_is_named_without_a_final_separator_as_mingw_needs() {
    let sandbox = with_names();
    let path = wrap(&sandbox, "gcc", r#"case "$*" in *'/ -isystem'*) exit 1; esac"#);
    let report = Transcript::of(sandbox.command(&["a.c", "t.in"]).env("PATH", path));
    report.expect(1, &["output: online end"]).lacks("passed over");
}
