//! From a source file, as someone published it, to a program.

mod encoding;
mod languages;

use crate::folder::{check_space, Scratch};
use crate::interrupt;
use crate::layout::has_extension;
use crate::program::Kind;
use crate::project::Problem;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fmt, fs};

pub const EXTENSIONS: &str = ".c .cpp .java .js .py .rs";

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
    Rust,
}

/// Each language, its key in a manifest, and its extensions, the usual one first.
const LANGUAGES: [(Language, &str, &[&str]); 6] = [
    (Language::C, "c", &["c"]),
    (Language::Cpp, "cpp", &["cpp", "cc", "cxx"]),
    (Language::Java, "java", &["java"]),
    (Language::JavaScript, "javascript", &["js"]),
    (Language::Python, "python", &["py"]),
    (Language::Rust, "rust", &["rs"]),
];

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|(_, _, known)| known.contains(&&extension[..]))
            .map(|&(language, ..)| language)
    }

    pub fn key(self) -> &'static str {
        LANGUAGES[self as usize].1
    }

    fn extension(self) -> &'static str {
        LANGUAGES[self as usize].2[0]
    }
}

/// The source is at fault, which is a verdict and no error of the judge's.
#[derive(Debug)]
pub struct CompileError {
    pub source: PathBuf,
    pub message: String,
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for CompileError {}

/// Returns the command that runs it.
pub fn compile(
    original: &Path,
    problem: &Problem,
    megabytes: u64,
    scratch: &Scratch,
) -> Result<(Kind, Vec<OsString>)> {
    let language = Language::of(original).expect("it was taken as a source for its extension");
    let bytes =
        fs::read(original).with_context(|| format!("cannot read {}", original.display()))?;
    let folder = scratch.new_folder()?;
    // Under a fixed name, it can't upset a compiler or hide a standard module.
    let solution = folder.join("solution").with_extension(language.extension());
    let mut build = Build { original, problem, megabytes, folder, solution, driver: None };
    build.write(&build.solution, &encoding::for_compiler(&bytes, language))?;
    for file in problem.drivers() {
        let copy = build.folder.join(file.file_name().unwrap_or_default());
        fs::copy(&file, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
        if has_extension(&copy, language.extension()) {
            build.driver = Some(copy);
        }
    }
    let kind = if build.driver.is_some() { Kind::Function } else { Kind::Executable };
    Ok((kind, languages::compile(language, &build)?))
}

struct Build<'a> {
    original: &'a Path,
    problem: &'a Problem,
    megabytes: u64,
    folder: PathBuf,
    /// The copy that is compiled.
    solution: PathBuf,
    driver: Option<PathBuf>,
}

impl Build<'_> {
    /// The file in which the program starts.
    fn entry(&self) -> &Path {
        self.driver.as_ref().unwrap_or(&self.solution)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let written =
            fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::write(path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    /// The first of these programs that is installed.
    fn tool(&self, names: &[&str]) -> Result<PathBuf> {
        let found = names.iter().find_map(|name| which::which(name).ok());
        found.with_context(|| {
            format!("{} is missing, and {} needs it", names[0], self.original.display())
        })
    }

    fn output(&self, command: &mut Command) -> Result<Output> {
        let output = command.output();
        interrupt::check()?;
        output.with_context(|| format!("cannot run {}", Path::new(command.get_program()).display()))
    }

    /// Runs a step whose failure is no fault of the source. Returns its stdout.
    fn prepare(&self, command: &mut Command) -> Result<String> {
        let Output { status, stdout, stderr } = self.output(command)?;
        let name = Path::new(command.get_program()).display();
        anyhow::ensure!(
            status.success(),
            "{name} does not work:\n{}",
            String::from_utf8_lossy(&stderr)
        );
        Ok(String::from_utf8_lossy(&stdout).trim_end().to_string())
    }

    /// Tries each way to compile until one works. If none does, the first one's message is shown.
    fn compile(&self, attempts: impl IntoIterator<Item = Command>) -> Result<()> {
        let mut first = None;
        for mut command in attempts {
            let output = self.output(&mut command)?;
            if output.status.success() {
                return Ok(());
            }
            first.get_or_insert(String::from_utf8_lossy(&output.stderr).into_owned());
        }
        let message = first.unwrap_or_default();
        // A compiler removes what it had written, so the disk may have room again.
        anyhow::ensure!(
            !message.contains("No space left on device"),
            "the disk is full:\n{message}"
        );
        check_space(&self.folder)?;
        let message =
            message.replace(&*self.solution.to_string_lossy(), &self.original.to_string_lossy());
        let message = message.replace(&*self.folder.join("").to_string_lossy(), "");
        Err(CompileError { source: self.original.file_name().unwrap_or_default().into(), message }
            .into())
    }
}
