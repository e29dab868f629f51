//! Ordinary Rust keeps its meaning, or is refused with its place and the cause.

use crate::project::Project;
use std::fs;
use std::process::Command;
use tempfile::TempDir;
use test_support::project::root;
use test_support::transcript::Transcript;
use tool_support::workspace::{Crate, Name, Workspace};

/// What a submission's `main` needs. It passes if the crate's `is_right()` is true.
const JUDGE: &str = "
pub struct Probe;
pub const JUDGE: Probe = Probe;
impl Probe {
    pub fn run(&self) -> std::process::ExitCode {
        std::process::ExitCode::from(!is_right() as u8)
    }
}
";

/// A copy of bfs-core, and a solver named `probe`.
struct Probe(TempDir);

impl Probe {
    fn new(library: &str) -> Probe {
        let probe = Probe(tempfile::tempdir().unwrap());
        for file in walkdir::WalkDir::new(root().join("crates/bfs-core")) {
            let file = file.unwrap().into_path();
            if let Ok(code) = fs::read_to_string(&file) {
                probe.write(file.strip_prefix(root()).unwrap().to_str().unwrap(), &code);
            }
        }
        probe.write("crates/probe/src/lib.rs", &format!("{library}{JUDGE}"));
        probe
    }

    fn write(&self, name: &str, code: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, code).unwrap();
    }

    /// Adds a line at the end of a module of bfs-core. Returns its number.
    fn add_to_core(&self, module: &str, line: &str) -> usize {
        let name = format!("crates/bfs-core/src/{module}.rs");
        let code = fs::read_to_string(self.0.path().join(&name)).unwrap();
        self.write(&name, &format!("{code}{line}\n"));
        code.lines().count() + 1
    }

    fn code(&self) -> anyhow::Result<String> {
        let root = self.0.path();
        let package = |(name, uses): (&str, &str)| {
            let dependency = |name: &str| Name { name: name.into(), rename: None };
            let dependencies = uses.split(' ').map(dependency).collect();
            let folder = root.join("crates").join(name);
            Crate { name: name.into(), folder, dependencies, ..Crate::default() }
        };
        let crates = [("bfs-core", "bitvec fxhash lexopt"), ("probe", "bfs-core lexopt")];
        let crates = crates.map(package).into();
        let workspace = Workspace { root: root.into(), target: root.join("target"), crates };
        crate::rust::code(&Project::new(&workspace)?, &workspace.crates[1])
    }

    /// The bundled code, which must compile in this edition and be right.
    #[track_caller]
    fn submission(&self, edition: &str) -> String {
        let code = self.code().unwrap();
        self.write("probe.rs", &code);
        let mut rustc = Command::new("rustc");
        Transcript::of(rustc.args(["--edition", edition, "probe.rs"]).current_dir(&self.0))
            .expect(0, &[]);
        Transcript::of(&mut Command::new(self.0.path().join("probe"))).expect(0, &[]);
        code
    }

    #[track_caller]
    fn assert_refused(&self, start: &str) {
        let message = self.code().unwrap_err().to_string().replace('\\', "/");
        assert!(message.starts_with(start), "{message}");
    }
}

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
        assert_eq!(Probe::new(&library).submission("2021").matches(text).count(), 3);
    }
}

#[test]
fn literals_in_bfs_core_stay_the_same_too() {
    let probe =
        Probe::new(r#"fn is_right() -> bool { bfs_core::search::TEXT == "crate::a\n    b" }"#);
    probe.add_to_core("search", "pub const TEXT: &str = \"crate::a\n    b\";");
    assert_holds(&probe.submission("2021"), &["\"crate::a\n    b\""], &[]);
}

#[test]
fn modules_are_found_however_they_are_declared() {
    let probe = Probe::new(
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
        probe.write(&format!("crates/probe/src/{file}"), code);
    }
    let kept = [
        "// Above.\nmod one { // why\n",
        "pub mod two { // nested\n",
        "pub(crate) mod a {",
        "#[allow(unused)]\npub mod r#type {",
    ];
    assert_holds(&probe.submission("2021"), &kept, &[]);
}

#[test]
fn a_module_stays_in_its_place_among_macros() {
    let probe = Probe::new(
        "macro_rules! n { () => { 1 } }\nmod early;\nmacro_rules! n { () => { 2 } }\nfn is_right() -> bool { early::N + n!() == 3 }",
    );
    probe.write("crates/probe/src/early.rs", "pub const N: u8 = n!();");
    assert_holds(&probe.submission("2021"), &["mod early {"], &[]);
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
        Probe::new(&library).submission("2015");
        let submission = Probe::new(&library).submission("2021");
        assert_holds(
            &submission,
            &["mod dense", "mod bitvec"],
            &["mod search", "mod paths", "mod sparse", "mod fxhash"],
        );
    }
}

#[test]
fn tests_docs_and_marked_lines_go_wherever_they_are() {
    let probe = Probe::new(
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
        &probe.submission("2021"),
        &kept,
        &["gone", "cfg(test)", "windows", "should_panic"],
    );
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
        let probe = Probe::new("mod part;");
        probe.write("crates/probe/src/part.rs", &format!("/// Cut.\nfn first() {{}}\n{code}\n"));
        probe.assert_refused(&format!("crates/probe/src/part.rs:3: {cause}"));
    }
    Probe::new("use bfs_core::cli;")
        .assert_refused("crates/bfs-core/src/cli.rs:6: the crate lexopt");
    Probe::new("const A: &str = \"\n\"; // not submitted\n")
        .assert_refused("crates/probe/src/lib.rs:2: leaving out this line would cut a literal");
}

#[test]
fn a_solvers_exported_macros_are_carried_over() {
    let probe = Probe::new("mod a;\nmod b;\n#[macro_export]\nmacro_rules! two { () => { $crate::one!() * 2 } }\nfn is_right() -> bool { b::f() == one!() + 2 }");
    probe.write("crates/probe/src/a.rs", "/// One.\n#[macro_export]\nmacro_rules! one { () => { bfs_core::dense::DenseSet::new(1).insert(0) as u8 } }");
    probe.write(
        "crates/probe/src/b.rs",
        "use crate::two;\npub fn f() -> u8 { two!() + crate::one!() }",
    );
    assert_holds(&probe.submission("2021"), &["#[macro_export]", "mod dense"], &[]);
}

#[test]
fn a_macro_that_bfs_core_exports_is_refused_however_it_is_used() {
    let exported = "#[macro_export] macro_rules! yes { () => { true } }";
    for (module, library) in [
        ("lib", "fn is_right() -> bool { bfs_core::yes!() }"),
        ("search", "use bfs_core::yes as y; fn is_right() -> bool { y!() }"),
        ("dense", "#[macro_use] extern crate bfs_core; fn is_right() -> bool { yes!() }"),
    ] {
        let probe = Probe::new(library);
        let line = probe.add_to_core(module, exported);
        probe.assert_refused(&format!(
            "crates/bfs-core/src/{module}.rs:{line}: #[macro_export] would move"
        ));
    }
}

#[test]
fn every_line_of_a_real_submission_is_traced_to_the_line_that_it_came_from() {
    let workspace = Workspace::load(root(), test_support::cargo::target_dir()).unwrap();
    let project = Project::new(&workspace).unwrap();
    let valet = workspace.problems().find(|problem| problem.name == "valet").unwrap();
    let code = crate::rust::code(&project, valet).unwrap();
    let traced = crate::rust::traced(&project, valet).unwrap();
    let bare = |line: &str| {
        let line = line.replace("crate::", "").replace("bfs_core::", "");
        line.trim().trim_end_matches([';', '{', ' ']).to_string()
    };
    for (number, line) in (1..).zip(code.lines()).filter(|(_, line)| !line.is_empty()) {
        let Some(origin) = crate::origins::origin(&code, number, &traced) else {
            let ours = ["mod ", "fn main", "JUDGE.run", "}", "Support code"];
            assert!(ours.iter().any(|part| line.contains(part)), "no origin for {line}");
            continue;
        };
        let (file, place) = origin.split_once(':').unwrap();
        let source = fs::read_to_string(root().join(file)).unwrap();
        let original = source.lines().nth(place.parse::<usize>().unwrap() - 1).unwrap();
        assert_eq!(bare(line), bare(original), "{origin}");
    }
}
