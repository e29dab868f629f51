//! A user's source file, and telling a fault of its own from one of its tools.

use super::build::{Build, Settings};
use super::error::{BuildError, Built};
use super::{Kind, Language};
use crate::cases::has_extension;
use crate::problem::Problem;
use crate::workdir::Scratch;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use tool_support::text::{decode, read, with_plain_line_ends};

pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// The dialect that it was built in, unless that is the first choice.
    pub dialect: Option<String>,
    /// The copy that is compiled. Under a fixed name, it can't upset a tool or hide a module.
    pub(super) copy: PathBuf,
}

impl Source {
    pub fn new(path: &Path, language: &'static Language, scratch: &Scratch) -> Result<Source> {
        let copy = scratch.new_folder()?.join("solution").with_extension(language.extensions[0]);
        Ok(Source { path: path.into(), language, dialect: None, copy })
    }

    /// Returns the command that runs it.
    pub(super) fn compile(
        &mut self,
        problem: &Problem,
        settings: Settings,
    ) -> Built<(Kind, Vec<OsString>)> {
        let text = with_plain_line_ends(decode(&read(&self.path)?));
        let driver = self.copy_drivers(problem)?;
        let kind = if driver.is_some() { Kind::Function } else { Kind::Executable };
        let mut build = Build::new(self, problem, settings, &text, driver)?;
        match build.compile() {
            Ok(words) => {
                self.dialect = build.dialect;
                Ok((kind, words))
            }
            Err(BuildError::Refused(mut error)) => {
                build.check_tools()?;
                error.is_garbled = text.contains('\u{fffd}');
                Err(BuildError::Refused(error))
            }
            Err(trouble) => Err(trouble),
        }
    }

    /// Puts the problem's drivers beside the copy. Returns the one for this language.
    fn copy_drivers(&self, problem: &Problem) -> Result<Option<PathBuf>> {
        let mut own = None;
        for file in problem.drivers() {
            let copy = self.copy.with_file_name(file.file_name().unwrap_or_default());
            fs::copy(&file, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
            if has_extension(&copy, &self.language.extensions[..1]) {
                own = Some(copy);
            }
        }
        Ok(own)
    }
}
