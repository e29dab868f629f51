//! The choices that take a whole build each: a file's language, and whether to define `ONLINE_JUDGE`.

use super::build::Settings;
use super::error::{unless_refused, BuildError, Built};
use super::event::{Show, QUIET};
use super::{Kind, Language, Program, Source, Terms};
use crate::problem::LanguageKey;
use crate::workdir::Scratch;
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;

/// Makes a program of a source file or an executable.
pub struct ProgramBuilder<'a, 'b> {
    pub path: &'b Path,
    pub scratch: &'b Scratch,
    pub is_debug: bool,
    pub macros: &'b [OsString],
    pub show: Show,
    pub terms: &'b dyn Fn(Option<LanguageKey>) -> Result<Terms<'a>>,
    /// Runs a program, and tells how many of its judge's two files it has used.
    pub count_files_used: &'b dyn Fn(&Program) -> Result<u8>,
}

impl ProgramBuilder<'_, '_> {
    /// Tries the language of the file's name, and then any other that the name may stand for. A file
    /// in no language is an executable.
    pub fn build(&self) -> Built<Program> {
        let Some(first) = Language::of(self.path) else {
            return Ok(Program::executable((self.terms)(None)?, self.path)?);
        };
        let compiled = self.compile_as(first);
        let Some(second) = Language::second_of(self.path) else { return compiled };
        let Err(mut failure) = compiled else { return compiled };
        if matches!(&failure, BuildError::Refused(error) if error.excess.is_some()) {
            return Err(failure);
        }
        match (self.compile_as(second), &mut failure) {
            (Ok(mut program), _) => {
                let source = program.source.as_mut().expect("it was compiled");
                source.facts.dialect.get_or_insert(second.name.into());
                return Ok(program);
            }
            (Err(BuildError::Refused(other)), BuildError::Refused(best)) => {
                best.yield_to_better_fit(*other, second.name);
            }
            (Err(_), _) => {}
        }
        Err(failure)
    }

    fn compile_as(&self, language: &'static Language) -> Built<Program> {
        let online = self.compile(language, true, self.show)?;
        let has_defines = !matches!(language.key, LanguageKey::JavaScript | LanguageKey::Python);
        if !has_defines || online.rules.files.is_none() || online.kind == Kind::Function {
            return Ok(online);
        }
        // `#ifndef ONLINE_JUDGE` usually hides a local file, but it may hide the judge's own.
        let used_online = (self.count_files_used)(&online)?;
        if used_online == 2 {
            return Ok(online);
        }
        let Some(mut offline) = unless_refused(self.compile(language, false, QUIET))? else {
            return Ok(online);
        };
        let used_offline = (self.count_files_used)(&offline)?;
        if used_offline <= used_online {
            return Ok(online);
        }
        offline.source.as_mut().expect("it was compiled").facts.is_offline = true;
        Ok(offline)
    }

    fn compile(&self, language: &'static Language, is_online: bool, show: Show) -> Built<Program> {
        let terms = (self.terms)(Some(language.key))?;
        let mut defines = Vec::new();
        if is_online {
            defines.push("ONLINE_JUDGE".into());
            defines.extend(terms.rules.defines.iter().cloned());
        }
        let megabytes = terms.limits.megabytes;
        let rules = terms.rules.source.clone();
        let macros = self.macros.to_vec();
        let settings =
            Settings { megabytes, defines, macros, rules, is_debug: self.is_debug, show };
        let source = Source::new(self.path, language, self.scratch)?;
        Program::compile(terms, source, settings)
    }
}
