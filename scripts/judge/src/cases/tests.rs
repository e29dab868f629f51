use super::{clean, Request, Selection, Signature};
use crate::case_text::NoAnswer;
use crate::program::is_source;
use crate::samples::{disk_tells_capitals, folder, jugs, write};
use std::path::{Path, PathBuf};

/// Each path is a folder if it ends in `/`.
fn try_select(top: &Path, paths: &str) -> Result<Selection<'static>, String> {
    let (folders, files): (Vec<_>, Vec<_>) = paths.split(' ').partition(|it| it.ends_with('/'));
    let [files, folders] = &[files, folders]
        .map(|names| Vec::from_iter(names.iter().map(|name| top.join(name.trim_matches('/')))));
    let (mut selection, problem) = (Selection::default(), jugs());
    let added = selection.add(Request { files, folders, is_source, owner: &mut |_| problem });
    added.map(|()| selection).map_err(|error| error.to_string())
}

fn select(top: &Path) -> Selection<'static> {
    try_select(top, "/").unwrap()
}

fn names(top: &Path, files: &[PathBuf]) -> String {
    let names = files.iter().map(|file| file.strip_prefix(top).unwrap().to_str().unwrap());
    Vec::from_iter(names).join(" ").replace('\\', "/")
}

/// Each case of a folder with these files, as `INPUT: ANSWERS`.
fn pairs(files: &str) -> Vec<String> {
    pairs_among(files, "/")
}

fn pairs_among(files: &str, named: &str) -> Vec<String> {
    let top = folder(&Vec::from_iter(files.split(' ')));
    let pair = |case: super::Case| {
        format!("{}: {}", names(top.path(), &[case.input]), names(top.path(), &case.answers))
    };
    try_select(top.path(), named).unwrap().cases.into_iter().map(pair).collect()
}

#[test]
fn every_layout_is_read_from_a_folder_and_by_its_inputs_name() {
    for (input, answer) in [
        ("a.in", "a.out"),
        ("a.in", "a.ok"),
        ("a.b.in", "a.b.ans"),
        ("a.in", "a.sol"),
        ("01", "01.a"),
        ("first", "first.a"),
        ("input1.txt", "output1.txt"),
        ("in1.txt", "out1.txt"),
        ("in1.txt", "ans1.txt"),
        ("sample_input.txt", "sample_output.txt"),
        ("main_input_2.txt", "main_output_2.txt"),
        ("in/a", "out/a"),
        ("in/a.txt", "out/a.txt"),
        ("in/a.in", "out/a.out"),
        ("input/input00.txt", "output/output00.txt"),
        ("secret/group/2.in", "secret/group/2.ans"),
        ("secret/in/2", "secret/out/2"),
        ("input.5", "output.5"),
        ("input1", "output1"),
        ("2.IN", "2.OUT"),
        ("2.IN", "2.out"),
        ("A.in", "a.Ans"),
        ("01", "01.A"),
        ("Input3.txt", "Output3.txt"),
        ("INPUT3.TXT", "output3.txt"),
        ("INPUT.10", "OUTPUT.10"),
        ("IN/A.TXT", "Out/a.txt"),
        ("t.dummy.in.1", "t.dummy.out.1"),
        ("t.in.1a", "t.out.1a"),
        ("grader.in.1", "grader.expect.1"),
        ("I.1", "O.1"),
        ("001.dat", "001.ans"),
        ("SUM.INP", "SUM.OUT"),
        ("1.input", "1.expected"),
        ("no-input.in", "no-input.out"),
        ("1.in", "1.a"),
        ("input.txt", "expected_output.txt"),
        ("test_in/a.txt", "test_out/a.txt"),
        ("IN/sample/1.txt", "out/sample/1.txt"),
        ("inputs/in1", "expected_output/exp1"),
        ("in/x.in", "out/x.in"),
    ] {
        let files = format!("{input} {answer}");
        for named in ["/", input, &files, &format!("{answer} {input} {input} / /")] {
            assert_eq!(pairs_among(&files, named), [format!("{input}: {answer}")], "{named}");
        }
        let error = try_select(folder(&[input, answer]).path(), answer).err().unwrap_or_default();
        let error = error.replace('\\', "/");
        assert!(error.ends_with(&format!("{input}; name that input instead")), "{answer}: {error}");
    }
}

#[test]
fn names_that_only_resemble_a_case_are_none() {
    for files in [
        "input.tex output.tex",
        "main.txt maout.txt",
        "inner.txt outner.txt",
        "bin/a.txt bout/a.txt",
        "in_use/a.txt out_use/a.txt",
        "in/a.py out/a.py in/b.go out/b.go",
        "I.txt O.txt",
        "data/invalid_input/1.in",
    ] {
        assert!(pairs(files).is_empty(), "{files}");
    }
    assert_eq!(pairs("no-input.in no-output.in"), ["no-input.in: ", "no-output.in: "]);
    assert_eq!(pairs("1.in 1.dat 1.ans 2 2.in 2.a"), ["1.in: 1.ans", "2.in: 2.a"]);
    assert_eq!(pairs("in/t/in1.txt in/t/out1.txt in/t/notes.txt"), ["in/t/in1.txt: in/t/out1.txt"]);
    assert_eq!(pairs_among("in/a out/a b/1.txt", "in/../b/1.txt"), ["in/../b/1.txt: "]);
}

#[test]
fn folders_may_be_named_as_a_shell_lists_them() {
    let top = folder(&["in/1", "out/1", "invalid_input/2.in", "notes/a"]);
    let selection = try_select(top.path(), "in/ invalid_input/ notes/ out/").unwrap();
    assert_eq!(selection.cases.len(), 1);
    assert_eq!(names(top.path(), &selection.barren), "notes");
    assert_eq!(names(top.path(), &selection.unused), "invalid_input notes/a");
    assert_eq!(pairs_among("invalid_input/2.in", "invalid_input/"), ["invalid_input/2.in: "]);
}

#[test]
fn names_that_differ_only_in_capitals_keep_to_their_own_answers() {
    if disk_tells_capitals() {
        assert_eq!(pairs("a.in A.in a.out A.out"), ["A.in: A.out", "a.in: a.out"]);
        assert_eq!(pairs("a.in A.in a.out"), ["A.in: ", "a.in: a.out"]);
        assert_eq!(pairs("1.in 1.IN 1.out 1.OUT"), ["1.IN: 1.OUT", "1.in: 1.out"]);
        assert_eq!(pairs("1.in 1.out 1.OUT"), ["1.in: 1.out"]);
    }
}

#[test]
fn a_sure_answer_wins_over_a_programs_old_output() {
    for [input, answer, old] in [
        ["input.txt", "expected_output.txt", "output.txt"],
        ["1.in", "1.expected", "1.out"],
        ["1.in", "1.a", "1.output"],
        ["in2.txt", "ans2.txt", "out2.txt"],
        ["in/1", "exp/1", "out/1"],
    ] {
        assert_eq!(pairs(&format!("{input} {answer} {old}")), [format!("{input}: {answer}")]);
    }
    let files = "1.in 1.ans 1.out 2.IN 2.OK 2.out";
    assert_eq!(pairs(files), ["1.in: 1.ans", "2.IN: 2.OK"]);
    let top = folder(&Vec::from_iter(files.split(' ')));
    let Selection { outranked, unused, .. } = select(top.path());
    assert_eq!([names(top.path(), &outranked), names(top.path(), &unused)], ["1.out 2.out", ""]);
}

#[test]
fn an_old_output_gives_way_in_any_folder() {
    for [input, old, answer] in [
        ["in/1.in", "in/1.out", "ans/1.ans"],
        ["in/1.in", "in/1.out", "ans/1.out"],
        ["in/1.in", "in/1.out", "out/1.ans"],
        ["in/a.in", "in/a.out", "out/a.ans"],
        ["in/1.in", "ans/1.out", "ans/1.ans"],
        ["ok/in/in1.txt", "ok/in/out1.txt", "ok/expected_output/in1.txt"],
    ] {
        let files = format!("{input} {old} {answer}");
        for named in ["/", input] {
            assert_eq!(pairs_among(&files, named), [format!("{input}: {answer}")]);
        }
    }
    assert_eq!(pairs("in/1.in in/1.out in/1.sol ans/1.ans"), ["in/1.in: in/1.sol ans/1.ans"]);
}

#[test]
fn answers_that_disagree_are_not_guessed_between() {
    for [input, one, other] in [
        ["2.in", "2.ans", "2.ok"],
        ["2.in", "2.out", "2.sol"],
        ["in2.txt", "out2.txt", "answer2.txt"],
        ["in/1.in", "in/1.out", "answers/1.out"],
        ["input/2.in", "input/2.out", "output/2.out"],
        ["in/1.in", "in/1.ok", "ans/1.ans"],
    ] {
        let top = folder(&[input]);
        let files = [one, other].map(|name| top.path().join(name));
        let answer = || select(top.path()).cases[0].read().unwrap().answer;
        write(&files[0], "1 2\n");
        write(&files[1], "\u{feff}1\r\n2");
        assert_eq!(answer().unwrap(), b"1 2\n");
        write(&files[1], "7");
        assert_eq!(answer(), Err(NoAnswer::Differ(files.clone())));
    }
}

#[test]
fn an_input_that_lacks_the_answer_that_its_set_has_is_still_a_case() {
    for [input, answer, lone] in [
        ["1.in", "1.out", "sub/2.IN"],
        ["01", "01.a", "02"],
        ["in1.txt", "out1.txt", "in2.txt"],
        ["input.1", "output.1", "input.2"],
        ["input1", "output1", "input2"],
        ["in/a", "out/a", "in/b"],
        ["in/t/a", "out/t/a", "in/t/b"],
        ["t.in.1a", "t.out.1a", "t.in.1b"],
    ] {
        let expected = [format!("{input}: {answer}"), format!("{lone}: ")];
        assert_eq!(pairs(&format!("{input} {answer} {lone}")), expected);
    }
}

#[test]
fn other_files_are_unused_and_hidden_ones_and_caches_are_passed_over() {
    let files = "1.in 1.out 8 a.out main.txt libm.a ._1.in .git/2.in target/CACHEDIR.TAG target/3.in input.txt";
    let top = folder(&Vec::from_iter(files.split(' ')));
    #[cfg(unix)]
    for (target, link) in [(".", "loop"), ("absent", "broken")] {
        std::os::unix::fs::symlink(target, top.path().join(link)).unwrap();
    }
    let selection = select(top.path());
    let unused = names(top.path(), &selection.unused).replace("broken ", "");
    assert_eq!((selection.cases.len(), &unused[..]), (1, "8 input.txt a.out libm.a main.txt"));
}

#[test]
#[cfg(unix)]
fn an_unreadable_file_is_an_error() {
    for name in ["1.ans", "2.in"] {
        let top = folder(&["1.in", "1.out"]);
        std::os::unix::fs::symlink("absent", top.path().join(name)).unwrap();
        let error = try_select(top.path(), "/").err().unwrap();
        assert_eq!(error, format!("cannot read {}", top.path().join(name).display()));
    }
}

#[test]
fn cases_come_in_natural_order() {
    let order = "1 2 10 100 a a-b a2 a10 ab b/9 b/10";
    let files = Vec::from_iter(order.split(' ').map(|name| format!("{name}.in")));
    let top = folder(&Vec::from_iter(files.iter().map(String::as_str)));
    let found = Vec::from_iter(select(top.path()).cases.into_iter().map(|case| case.name));
    assert_eq!(names("".as_ref(), &found), order);
}

#[test]
fn a_file_as_people_save_it_becomes_the_clean_text() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter("\u{feff}2 3\r\n.cX\r\n".encode_utf16().flat_map(bytes))
    };
    let forms = ["2 3\n.cX", "2 3\r.cX\r", "\u{feff}2 3\r\n.cX\r\n\x1a", "2\u{a0}3\n.cX\n"];
    for saved in
        forms.map(Vec::from).into_iter().chain([u16::to_le_bytes, u16::to_be_bytes].map(utf16))
    {
        assert_eq!(clean(saved.clone()).bytes, b"2 3\n.cX\n", "{}", saved.escape_ascii());
    }
    for (saved, wanted) in [
        (&b"8 9 1\x1a0\x1a\r\n"[..], &b"8 9 1\x1a0\n"[..]),
        (b"", b""),
        (b" a \n\n", b" a \n\n"),
        // In an old encoding, the bytes of a no-break space are something else.
        (b"\xe4\xc2\xa0\r\n\xec\x1a", b"\xe4\xc2\xa0\n\xec\n"),
    ] {
        assert_eq!(clean(saved.into()).bytes, wanted, "{}", saved.escape_ascii());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf_8_are_sorted_with_the_rest() {
    use std::os::unix::ffi::OsStrExt;
    let top = folder(&[]);
    for number in 1..200 {
        for ending in [&b".in"[..], b"\xff.in"] {
            let name = [number.to_string().as_bytes(), ending].concat();
            write(&top.path().join(std::ffi::OsStr::from_bytes(&name)), "");
        }
    }
    let cases = select(top.path()).cases;
    assert_eq!((cases.len(), &cases[18].name), (398, &"10".into()));
}

#[test]
fn an_executable_is_never_an_answer() {
    let top = folder(&["a.in"]);
    for (start, is_answer) in [
        (&b"\x7fELF\x02"[..], false),
        (b"MZ\x90\0", false),
        (b"#!/usr/bin/ocamlrun\n", false),
        (b"MZ\n", true),
        (b"#!.#\n./.#\n", true),
    ] {
        write(&top.path().join("a.out"), start);
        let found = select(top.path()).cases[0].answers.len();
        assert_eq!(found, usize::from(is_answer), "{}", start.escape_ascii());
    }
}

#[test]
fn each_systems_object_files_are_told_from_its_binaries() {
    let header = |start: &[u8], at: usize, kind: u8| {
        let mut bytes = start.to_vec();
        bytes.resize(32, 0);
        bytes[at] = kind;
        Signature::of_start(&bytes)
    };
    for (start, at, system) in [(b"\x7fELF", 16, "Linux"), (b"\xcf\xfa\xed\xfe", 12, "macOS")] {
        assert_eq!(header(start, at, 1), Some(Signature::Object));
        assert_eq!(header(start, at, 2), Some(Signature::Binary(system)));
    }
    assert_eq!(header(b"\x64\x86", 2, 7), Some(Signature::Object));
    // A Java class starts as a Mac's binary for several processors does.
    assert_eq!(header(b"\xca\xfe\xba\xbe", 7, 61), None);
}
