//! JavaScript, on Node.

use super::{heap_megabytes, stack_megabytes, thread_stack_megabytes};
use crate::process::windows;
use crate::program::build::Build;
use crate::program::error::Built;
use std::ffi::OsString;

/// Solutions ask this to choose between `/dev/stdin` and a file of their own. Judges run Linux.
const AS_ON_LINUX: &str = "Object.defineProperty(process, 'platform', { value: 'linux' });";
const ON_WINDOWS: &str = include_str!("on-windows.js");

pub(in crate::program) fn javascript(build: &mut Build) -> Built<Vec<OsString>> {
    // What is on the PATH may be a version manager's script, which is slow to start.
    let node =
        build.run(words![build.tool(&["node", "nodejs"])?, "-p", "process.execPath"])?.stdout;
    // Judges run a script. A newer Node would take a file with an `import` for a module.
    build.add("package.json", r#"{"type": "commonjs"}"#)?;
    build.run(words![node, "--check", build.names.copy])?;
    let heap = heap_megabytes(build.settings.megabytes);
    let mut words = words![
        node,
        format!("--max-old-space-size={heap}"),
        format!("--max-semi-space-size={}", (heap / 32).clamp(1, 16)),
        "--require",
        build.add("as-on-linux.js", AS_ON_LINUX)?,
    ];
    if windows::is_here() {
        let stack = thread_stack_megabytes(build.settings.megabytes);
        words.extend(words![build.add("on-windows.js", ON_WINDOWS)?, stack.to_string()]);
    } else {
        let stack = stack_megabytes(build.settings.megabytes);
        words.push(format!("--stack-size={}", stack << 10).into());
    }
    words.push(build.entry().into());
    Ok(words)
}
