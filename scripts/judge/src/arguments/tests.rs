use super::{Arguments, Subject};
use crate::samples::{folder, problem};
use std::ffi::OsString;

/// `@` stands for a folder that holds a few files.
fn parse(line: &str) -> Result<Arguments<'static>, String> {
    let top = folder(&["a.rs", "b.PY", "c.c++", "1.in", "no-answer.txt"]);
    let word = |word: &str| OsString::from(word.replace('@', top.path().to_str().unwrap()));
    let problems = Vec::leak(vec![problem("jugs", "")]);
    let parsed =
        Arguments::parse("judge.sh".as_ref(), &Vec::from_iter(line.split(' ').map(word)), problems);
    parsed.map(Option::unwrap).map_err(|error| error.to_string())
}

#[test]
fn a_bad_argument_is_an_error_that_names_its_cause() {
    for (line, cause) in [
        ("jugs absent.in", "no such case"),
        ("jags", "neither a problem (jugs)"),
        ("jugs mine.go", ".c .cpp .java .js .py .rs"),
        ("jugs ./a.out", "use --run 'CMD'"),
        ("--data absent", "no such folder"),
        ("--run a --run b", "given twice"),
        ("jugs absent.py", "no such source file"),
        ("jugs @/a.rs --run true", "programs or --run, not both"),
        ("--fast", "unknown option '--fast'"),
        ("--fail-fast=yes", "yes"),
        ("--run", "needs a value"),
        ("--data=", "needs a value"),
        ("-t 0.0", "seconds above 0"),
        ("-t 1e3", "seconds above 0"),
        ("-m 1GB", "whole megabytes"),
        ("-m 0", "whole megabytes"),
        ("-e 0", "a number above 0"),
        ("-e -1e-6", "a number above 0"),
        ("--error inf", "a number above 0"),
        ("--error nan", "a number above 0"),
        ("-e 1e6", "and below 1"),
        ("-e 1", "and below 1"),
        ("--checker @/a.rs -i", "replaces the comparison"),
        ("-e .1 --checker @/a.rs", "replaces the comparison"),
        ("--checker @/a.rs --checker @/b.PY", "--checker was given twice"),
        ("--checker absent", "no such file: absent"),
        ("--checker @/1.in", "1.in is neither"),
        ("--files ../a", "no folder in them"),
        ("--files /a,b", "no folder in them"),
        ("--files a,..", "no folder in them"),
        ("--files a/,b", "no folder in them"),
        (r"--files a\b", "no folder in them"),
        ("--files a,", "plain file names"),
        ("--files a,A", "two different names"),
        ("--files a,b,c", "or two names"),
        ("--files paint.in", "takes NAME for NAME.in"),
        ("jugs --stress", "needs a source file, an executable or --run"),
        ("jugs @/a.rs @/b.PY --stress", "--stress takes one program"),
        ("jugs @/a.rs --stress=0", "seconds above 0"),
        ("jugs @/a.rs --stress --seed x", "whole number"),
        ("jugs --debug", "a source file is built, so it needs one"),
        ("jugs --debug --run true", "nothing is built for --run"),
        ("jugs -DLOCAL", "need a C or C++ source file"),
        ("@/a.rs @/b.PY -U A", "need a C or C++ source file"),
        ("--run true -DLOCAL", "need a C or C++ source file"),
        ("@/a.rs --checker @/c.c++ -DLOCAL", "need a C or C++ source file"),
        ("@/c.c++ -D", "-D needs a value"),
        ("@/c.c++ -D -O0", "-D takes a macro's NAME or NAME=VALUE"),
        ("@/c.c++ -D @/1.in", "-D takes a macro's"),
        ("@/c.c++ -D1", "-D takes a macro's"),
        ("@/c.c++ -D =1", "-D takes a macro's"),
        ("@/c.c++ -UA=1", "-U takes a macro's NAME,"),
        ("@/a.rs --gen @/b.PY", "--gen needs --stress"),
        ("--brute absent.py", "--brute: no such file"),
        ("jugs --seed 1", "needs --stress"),
    ] {
        let error = parse(line).err().unwrap_or_default();
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn options_take_their_values_in_either_form() {
    let arguments =
        parse("--data=. --time-limit=9.5 -m 064 --run=true --fail-fast -- jugs").unwrap();
    assert_eq!(arguments.time_limit.unwrap().value.as_millis(), 9500);
    assert_eq!((arguments.megabytes, arguments.folders), (Some(64), vec![".".into()]));
    assert!(arguments.fails_fast && arguments.problems.len() == 1);
    assert_eq!(arguments.repeated, ["--time-limit", "9.5", "-m", "064", "--run", "true"]);
}

#[test]
fn macros_keep_their_order_with_or_without_a_space() {
    let arguments = parse("-DA -U A @/c.c++ -D B=1=2 -UC -Df(x)=x -DE=").unwrap();
    assert_eq!(arguments.macros, ["-DA", "-UA", "-DB=1=2", "-UC", "-Df(x)=x", "-DE="]);
}

#[test]
fn names_are_sorted_into_problems_sources_and_cases() {
    let Arguments { problems, subject, inputs, folders, .. } =
        parse("@/a.rs jugs @/1.in @/b.PY jugs @/no-answer.txt @ @/c.c++").unwrap();
    assert!(matches!(subject, Subject::Files(sources) if sources.len() == 3));
    assert_eq!((problems.len(), inputs.len(), folders.len()), (1, 2, 1));
}
