//! What `--help` prints.

use crate::program::Language;

pub fn help(problems: &str) -> String {
    let extensions = Language::all_extensions();
    format!(
        "\
Usage: judge.sh [OPTION]... [PROBLEM] [PROGRAM]... [CASES]...

With no arguments, it builds our solvers and judges them on all test data.
Problems: {problems}. For any other problem, name none.
A PROGRAM is a source file ({extensions}) or an executable.
Several programs are compared in a table.
CASES are a folder, an input file, or - for an input on stdin. The answer to
NAME.in is NAME.out or NAME.ans. Pairs such as in/1 and out/1 work too.

  -t, --time-limit SECONDS  time for each case
  -m, --memory-limit MB     peak resident memory for each case
      --run 'CMD'           judge this shell command, in the current folder
      --data DIR            take cases from DIR, whatever its name is
      --debug               build with checks that name the line of a bug
  -D NAME[=VALUE]           define a macro in C or C++, as in -DLOCAL
  -U NAME                   undefine one, as in -UONLINE_JUDGE
      --fail-fast           stop at the first case that fails
      --full                cut nothing from what a failure shows
      --stress[=SECONDS]    look for a small failing input (default 20)
      --seed NUMBER         repeat the inputs of an earlier --stress run
  -h, --help                print this help

For our problems:
      --on JUDGE            use the rules of another of the problem's judges

For other problems:
  -e, --error E             let numbers differ by E, or by E times the answer
  -i, --ignore-case         let ASCII letters match in either case
      --checker FILE        let FILE check each output, as on Polygon
      --files NAME          use NAME.in and NAME.out, not stdin and stdout
      --files IN,OUT        use the files IN and OUT, not stdin and stdout
      --gen FILE            for --stress: FILE takes a seed, and prints an input
      --brute FILE          let FILE give the answers that no file gives

Verdicts: AC accepted, WA wrong answer, TLE too slow, MLE too much memory,
RE crashed, CE did not compile, ?? no verdict is sure.
Exit status: 0 if all cases pass, 1 if any does not, 2 if judging failed.
"
    )
}
