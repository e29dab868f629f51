//! Python.

use crate::program::build::Build;
use crate::program::error::Built;
use crate::workdir;
use anyhow::{Context, Result};
use std::ffi::OsString;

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
exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

pub(in crate::program) fn python(build: &mut Build) -> Built<Vec<OsString>> {
    obey_or_drop_declaration(build)?;
    // As with Node, this gets past a version manager's script.
    let found =
        build.run(words![build.tool(&["python3", "python"])?, "-Xutf8", "-c", FIND_PYTHON])?;
    let (packages, python) =
        found.stdout.split_once('\n').context("Python did not say where it is")?;
    build.run(words![python, "-I", "-c", CHECK_PYTHON, build.names.copy])?;
    let start = START_PYTHON.replace("PACKAGES", packages.trim_end());
    Ok(words![python, "-Xutf8", "-BSc", start, build.entry()])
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
