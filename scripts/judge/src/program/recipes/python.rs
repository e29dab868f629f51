//! Python.

use super::thread_stack_megabytes;
use crate::process::windows;
use crate::program::build::Build;
use crate::program::error::{unless_refused, Built};
use crate::program::event::Event;
use crate::workdir;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::PathBuf;

/// In the order of choice.
const NAMES: [&str; 3] = ["python3", "python", "py"];

const FIND_PYTHON: &str = "import sys; print(ascii(sys.path[1:])); print(sys.executable)";

const CHECK_PYTHON: &str = "\
import sys, traceback
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)).rstrip())";

/// The start-up hooks of installed packages can take longer than Python itself, so `-S` skips them.
/// This brings back the packages and `exit`, and leaves no name defined that a script would lack.
const START_PYTHON: &str = "\
import os, site, sys
site.setquit()
del sys.argv[0]
__file__ = sys.argv[0]
sys.path[:] = [os.path.dirname(__file__)] + PACKAGES
del os, site, sys
";

const RUN: &str = "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

/// On Windows the main thread's stack is fixed in python.exe, so the script gets another thread.
const RUN_ON_WINDOWS: &str = "\
def start():
    import threading
    del globals()['start']
    failures = []
    def run():
        try:
            exec(compile(open(__file__, 'rb').read(), __file__, 'exec'), globals())
        except BaseException as failure:
            failures.append(failure)
    threading.stack_size(MEGABYTES << 20)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if failures:
        raise failures[0]
start()";

pub(in crate::program) fn python(build: &mut Build) -> Built<Vec<OsString>> {
    obey_or_drop_declaration(build)?;
    let found = find_python(build)?;
    let (packages, python) = found.split_once('\n').context("Python did not say where it is")?;
    build.run(words![python, "-I", "-c", CHECK_PYTHON, build.names.copy])?;
    let mut start = START_PYTHON.replace("PACKAGES", packages.trim_end());
    if windows::is_here() {
        let stack = thread_stack_megabytes(build.settings.megabytes);
        start.push_str(&RUN_ON_WINDOWS.replace("MEGABYTES", &stack.to_string()));
    } else {
        start.push_str(RUN);
    }
    Ok(words![python, "-Xutf8", "-BSc", start, build.entry()])
}

/// What a Python says of itself, which gets past a version manager's script. One that does not work,
/// such as the Microsoft Store's stub, is passed over for as long as there is another.
fn find_python(build: &mut Build) -> Built<String> {
    let mut python = build.tool(&NAMES)?;
    let installed = NAMES.iter().filter_map(|name| which::which(name).ok());
    let question = |python: &PathBuf| words![python, "-Xutf8", "-c", FIND_PYTHON];
    for next in installed.skip(1) {
        if let Some(said) = unless_refused(build.run(question(&python)))? {
            return Ok(said.stdout);
        }
        (build.settings.show)(&Event::PassedOver { tool: &python, task: "run an empty program" });
        python = next;
    }
    Ok(build.run(question(&python))?.stdout)
}

/// Python obeys a comment like `# coding: cp949` in the first two lines. That is right for a file
/// which is still in such an encoding, and wrong for a copy in UTF-8.
fn obey_or_drop_declaration(build: &Build) -> Result<()> {
    let is_declaration = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let declaration = build.text.lines().take(2).find(|line| is_declaration(line));
    let names_an_old_one = declaration.is_some_and(|line| !line.to_lowercase().contains("utf"));
    if let (Some(bytes), true) = (build.old_bytes, names_an_old_one) {
        return workdir::write(&build.names.copy, bytes);
    }
    let lines = build.text.split_inclusive('\n').enumerate();
    let lines = lines.map(|(at, line)| if at < 2 && is_declaration(line) { "#\n" } else { line });
    workdir::write(&build.names.copy, String::from_iter(lines))
}
