//! The bundler behind `scripts/bundle.sh`. It edits the original text at the places that a parser
//! finds, so comments and layout survive, and it refuses what it can't carry over unchanged.

mod arguments;
mod declarations;
mod editions;
mod javascript;
mod modules;
mod origins;
mod paths;
mod project;
mod rust;
mod source;
mod submissions;
#[cfg(test)]
mod tests;
mod trim;
mod workshop;

use crate::arguments::Arguments;
use crate::project::Project;
use crate::workshop::Workshop;
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use tool_support::workspace::Workspace;

const NAME: &str = "bundle.sh";

fn main() -> ExitCode {
    tool_support::main(NAME, 1, bundle)
}

/// Returns the exit status.
fn bundle(workspace: &Workspace, _script: &Path, words: &[OsString]) -> Result<u8> {
    let arguments = match Arguments::parse(words, workspace) {
        Ok(Some(arguments)) => arguments,
        Ok(None) => {
            tool_support::print(&arguments::help(workspace))?;
            return Ok(0);
        }
        Err(error) => {
            tool_support::complain(NAME, &error.to_string());
            return Ok(2);
        }
    };
    let project = Project::new(workspace)?;
    let wanted = arguments.wanted();
    submissions::remove_stale(&project, &wanted)?;
    let workshop = Workshop::new(&project)?;
    let all_is_well = submissions::write(&workshop, &wanted, arguments.language)?;
    Ok(if all_is_well { 0 } else { 1 })
}
