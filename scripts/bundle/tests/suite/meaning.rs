//! Ordinary Rust keeps its meaning, or is refused with its place and the cause.

use crate::copy::ProjectCopy;

#[track_caller]
fn assert_holds(submission: &str, kept: &[&str], gone: &[&str]) {
    for (text, is_wanted) in
        kept.iter().map(|text| (text, true)).chain(gone.iter().map(|text| (text, false)))
    {
        assert_eq!(submission.contains(text), is_wanted, "{text:?} in:\n{submission}");
    }
}

#[test]
fn literals_stay_byte_for_byte_the_same() {
    let text = "one\n    four spaces\n\n\n   \n/// no doc\n//!\nbfs_core::search crate::x\nmod a;\n#[cfg(test)]\nx // not submitted\n물통 ";
    let library = format!(
        "macro_rules! same {{ ($text:expr) => {{ $text }} }}\n\
         fn is_right() -> bool {{\n    [\"{text}\", r#\"{text}\"#, same!(\"{text}\")] == [{text:?}; 3]\n\
         && b\"\n    a\" == b\"\\n    a\" && '\"' == '\\\"' && stringify!(bfs_core::x).starts_with('b')\n}}\n"
    );
    for library in [library.clone(), format!("\u{feff}{}", library.replace('\n', "\r\n"))] {
        assert_eq!(ProjectCopy::with_probe(&library).submission("probe").matches(text).count(), 3);
    }
}

#[test]
fn literals_in_bfs_core_stay_the_same_too() {
    let copy = ProjectCopy::with_probe(
        r#"fn is_right() -> bool { bfs_core::search::TEXT == "crate::a\n    b" }"#,
    );
    copy.edit(
        "crates/bfs-core/src/search.rs",
        "/// A search under",
        "pub const TEXT: &str = \"crate::a\n    b\";\n/// A search under",
    );
    assert_holds(&copy.submission("probe"), &["\"crate::a\n    b\""], &[]);
}

#[test]
fn modules_are_found_however_they_are_declared() {
    let copy = ProjectCopy::with_probe(
        "// Above.\nmod one; // why\npub(crate) mod a;\n#[allow(unused)]\npub mod r#type; mod inline { pub mod inner; }\n\
         fn is_right() -> bool { one::two::N + a::b::c::N + r#type::N + inline::inner::N == 10 }",
    );
    for (file, code) in [
        ("one.rs", "pub mod two; // nested"),
        ("one/two.rs", "pub const N: u8 = 1; // no line end"),
        ("a/mod.rs", "pub mod b { pub mod c; }"),
        ("a/b/c/mod.rs", "pub const N: u8 = 2;"),
        ("type.rs", "pub const N: u8 = 3;"),
        ("inline/inner.rs", "#![allow(unused)]\npub const N: u8 = 4;"),
    ] {
        copy.write(&format!("crates/probe/src/{file}"), code);
    }
    let kept = [
        "// Above.\nmod one { // why\n",
        "pub mod two { // nested\n",
        "pub(crate) mod a {",
        "#[allow(unused)]\npub mod r#type {",
    ];
    assert_holds(&copy.submission("probe"), &kept, &[]);
}

#[test]
fn a_module_stays_in_its_place_among_macros() {
    let copy = ProjectCopy::with_probe(
        "macro_rules! n { () => { 1 } }\nmod early;\nmacro_rules! n { () => { 2 } }\nfn is_right() -> bool { early::N + n!() == 3 }",
    );
    copy.write("crates/probe/src/early.rs", "pub const N: u8 = n!();");
    assert_holds(&copy.submission("probe"), &["mod early {"], &[]);
}

#[test]
fn only_the_modules_needed_are_taken_however_they_are_imported() {
    for (import, path) in [
        ("use bfs_core::*;", "dense::DenseSet"),
        ("use bfs_core::*; use self::dense::DenseSet;", "DenseSet"),
        ("use bfs_core::{dense::{self, DenseSet as _}};", "dense::DenseSet"),
        ("use {bfs_core::dense::*, std::mem as _};", "DenseSet"),
        ("use bfs_core as shared;", "shared::dense::DenseSet"),
        ("use bfs_core::{self as shared};", "shared::dense::DenseSet"),
        ("use bfs_core;", "bfs_core::dense::DenseSet"),
        ("extern crate bfs_core;", "::bfs_core::dense::DenseSet"),
        ("// bfs_core::sparse::SparseSet", "bfs_core :: dense :: DenseSet"),
    ] {
        let library = format!("{import}\nfn is_right() -> bool {{ let (search, paths) = (1, vec![{path}::new(9)]); paths.len() == search }}");
        let submission = ProjectCopy::with_probe(&library).submission("probe");
        assert_holds(
            &submission,
            &["mod dense", "mod bitvec", "2015"],
            &["mod search", "mod paths", "mod sparse", "mod fxhash"],
        );
    }
}

#[test]
fn tests_docs_and_marked_lines_go_wherever_they_are() {
    let copy = ProjectCopy::with_probe(
        "//! Summary,\n//! in two lines.\n//!\n//! gone\n\n\
         /// gone\nmod inline {\n    #[cfg(test)]\n    mod gone { fn a() { let _ = \"\n}\"; } }\n    // A reason.\n    pub fn kept() {}\n}\n\
         #[test]\n#[should_panic]\nfn gone() { include_str!(\"absent\"); }\n\
         #[cfg(all(test, unix))] mod gone_too;\n\
         #[cfg(not(test))]\nfn outside_tests() {}\n\
         #[cfg(any(test, unix))]\nfn on_unix() {}\n\
         #[cfg(windows)]\nuse lexopt::gone; // not submitted\n\
         struct Pair {\n    /** gone */ a: u8,\n    #[cfg(test)]\n    gone: u8,\n}\n\
         impl Pair { #[cfg(test)] fn gone() {} }\n\
         fn is_right() -> bool {\n    #[cfg(test)]\n    gone();\n    gone(); // not submitted\n\
         inline::kept(); outside_tests(); on_unix();\n    Pair { #[cfg(test)] gone: 0, a: 1 }.a == 1\n}",
    );
    let kept = ["//! Summary,\n//! in two lines.\n\n", "\t// A reason.\n\tpub fn kept"];
    assert_holds(
        &copy.submission("probe"),
        &kept,
        &["gone", "cfg(test)", "windows", "should_panic"],
    );
}

#[test]
fn the_header_claims_only_the_editions_that_passed() {
    for (body, editions) in [
        ("true", "in editions 2015, 2018, 2021"),
        // `TryFrom` is in the prelude from 2021, and `gen` is a keyword in 2024.
        ("let gen = u8::try_from(1); gen.is_ok()", "in edition 2021."),
        // This compiles everywhere, but gives references before 2021.
        (
            "let gen = [0u8].into_iter().next().unwrap(); std::mem::size_of_val(&gen) == 1",
            "in edition 2021.",
        ),
    ] {
        let submission = ProjectCopy::with_probe(&format!("fn is_right() -> bool {{ {body} }}"))
            .submission("probe");
        assert_holds(
            submission.lines().nth(1).unwrap(),
            &[editions, "Checked with rustc 1."],
            &["any edition"],
        );
    }
}

#[test]
fn what_cannot_be_carried_over_is_refused_with_its_file_and_line() {
    for (code, cause) in [
        ("const A: &str = include_str!(\"a.txt\");", "include_str! reads a file"),
        (
            "fn a() { println!(\"{:?}\", std::include_bytes!(\"a\")); }",
            "include_bytes! reads a file",
        ),
        ("const A: &str = env!(\"CARGO_PKG_NAME\");", "env! would give something else"),
        ("const A: u32 = line!();", "line! would give something else"),
        ("const A: bool = cfg!(not(feature = \"a\"));", "a submission has no Cargo features"),
        ("use lexopt::Parser;", "the crate lexopt has no stand-in"),
        ("fn a() { lexopt::Parser::from_env(); }", "the crate lexopt has no stand-in"),
        ("mod absent;", "expected either absent.rs or absent/mod.rs"),
        ("#[path = \"lib.rs\"] mod other;", "#[path] is not followed"),
        ("mod bfs_core {}", "a module can't have the name of a dependency"),
        ("fn 7() {}", "expected identifier"),
    ] {
        let copy = ProjectCopy::with_probe("mod part;");
        copy.write("crates/probe/src/part.rs", format!("/// Cut.\nfn first() {{}}\n{code}\n"));
        copy.bundle(&["probe"])
            .expect(1, &[&format!("crates/probe/src/part.rs:3: {cause}"), "not written"]);
        assert_eq!(copy.submitted(), [""; 0]);
    }
    let copy = ProjectCopy::with_probe("use bfs_core::cli;");
    copy.bundle(&["probe"]).expect(1, &["crates/bfs-core/src/cli.rs:", "lexopt has no stand-in"]);
    let copy = ProjectCopy::with_probe("const A: &str = \"\n\"; // not submitted\n");
    copy.bundle(&["probe"]).expect(1, &["lib.rs:2: leaving out this line would cut a literal"]);
}
