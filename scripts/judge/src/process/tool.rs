//! The limits of a *tool*: a program that works for us, such as a compiler.

use super::{long_wait, Limits, Request, Seconds};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const SECONDS: u64 = 30;
const MEGABYTES: u64 = 2048;
const STACK_MEGABYTES: u64 = 64;

impl Limits {
    pub fn of_tool() -> Limits {
        let value = long_wait(Duration::from_secs(SECONDS));
        Limits { time: Seconds { value, text: SECONDS.to_string() }, megabytes: MEGABYTES }
    }
}

impl Request {
    /// It runs in `folder`, and leaves its files there. Tools that share a folder at the same time
    /// need different labels.
    pub fn of_tool(words: Vec<OsString>, folder: &Path, label: &str) -> Request {
        // A tool that is killed leaves its temporary files.
        let temporary = ["TMPDIR", "TEMP", "TMP"].map(|name| (name.into(), folder.into()));
        Request {
            words,
            variables: temporary.into(),
            directory: Some(folder.into()),
            stdin: None,
            stdout: folder.join(format!("{label}.stdout")).into(),
            stderr: folder.join(format!("{label}.stderr")).into(),
            limits: Limits::of_tool(),
            stack_megabytes: STACK_MEGABYTES,
            is_tool: true,
        }
    }
}
