//! A user's source file, and telling a fault of its own from one of its tools.

use super::build::{Build, BuildFacts, Settings};
use super::error::{BuildError, Built};
use super::event::QUIET;
use super::names::Names;
use super::{header, Kind, Language};
use crate::cases::has_extension;
use crate::problem::{Problem, SourceRules};
use crate::workdir::{self, Scratch};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use tool_support::text::{decode, is_garbled, read, with_plain_line_ends};

pub struct Source {
    pub language: &'static Language,
    pub facts: BuildFacts,
    pub(super) names: Names,
}

impl Source {
    pub fn new(path: &Path, language: &'static Language, scratch: &Scratch) -> Result<Source> {
        let copy = scratch.new_folder()?.join("solution").with_extension(language.extensions[0]);
        Ok(Source {
            language,
            facts: BuildFacts::default(),
            names: Names { own: path.into(), copy },
        })
    }

    pub fn path(&self) -> &Path {
        &self.names.own
    }

    /// As it was compiled.
    pub fn text(&self) -> String {
        with_plain_line_ends(decode(&fs::read(&self.names.copy).unwrap_or_default()))
    }

    /// Returns the command that runs it.
    pub(super) fn compile(
        &mut self,
        problem: &Problem,
        settings: Settings,
    ) -> Built<(Kind, Vec<OsString>)> {
        let saved = read(self.path())?;
        let text = with_plain_line_ends(decode(&saved));
        header::check(&text, self.language.key, &settings.rules)?;
        let driver = self.copy_drivers(problem)?;
        let kind = if driver.is_some() { Kind::Function } else { Kind::Executable };
        let mut build = Build::new(&self.names, problem, settings, &text, driver)?;
        // UTF-16 is the one encoding with zero bytes.
        if std::str::from_utf8(&saved).is_err() && !saved.contains(&0) {
            build.old_bytes = Some(&saved);
        }
        match self.follow_recipe(&mut build) {
            Ok(words) => {
                self.facts = build.facts;
                Ok((kind, words))
            }
            Err(BuildError::Refused(mut error)) => {
                self.check_tools(build)?;
                error.is_garbled = is_garbled(&text);
                Err(BuildError::Refused(error))
            }
            Err(trouble) => Err(trouble),
        }
    }

    fn follow_recipe(&self, build: &mut Build) -> Built<Vec<OsString>> {
        workdir::write(&self.names.copy, build.text)?;
        (self.language.recipe)(build)
    }

    /// The source is at fault only if the same tools can build an empty program.
    fn check_tools(&self, mut build: Build) -> Result<()> {
        workdir::check_space(build.folder())?;
        if build.has_sound_tools {
            return Ok(());
        }
        build.text = self.language.empty_program;
        build.old_bytes = None;
        build.driver = None;
        build.settings.rules = SourceRules::default();
        build.settings.is_debug = false;
        build.settings.macros.clear();
        build.settings.show = QUIET;
        match self.follow_recipe(&mut build) {
            Ok(_) => Ok(()),
            Err(BuildError::Refused(error)) => Err(error.blame_the_tool()),
            Err(BuildError::Trouble(error)) => Err(error),
        }
    }

    /// Puts the problem's drivers beside the copy. Returns the one for this language.
    fn copy_drivers(&self, problem: &Problem) -> Result<Option<PathBuf>> {
        let mut own = None;
        for file in &problem.drivers {
            let copy = self.names.copy.with_file_name(file.file_name().unwrap_or_default());
            fs::copy(file, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
            if has_extension(&copy, &self.language.extensions[..1]) {
                own = Some(copy);
            }
        }
        Ok(own)
    }
}
