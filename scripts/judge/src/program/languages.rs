//! The languages. A new one is a row of [`LANGUAGES`], a recipe, and a name for manifests.

use super::build::Build;
use super::error::Built;
use super::recipes;
use crate::cases::has_extension;
use crate::problem::LanguageKey;
use std::ffi::OsString;
use std::path::Path;

pub struct Language {
    pub key: LanguageKey,
    pub name: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    pub(super) recipe: fn(&mut Build) -> Built<Vec<OsString>>,
    pub(super) empty_program: &'static str,
    /// How each frame of a traceback starts.
    pub(super) frame_start: Option<&'static str>,
    /// What it may say when its heap, which is sized to fit the limit, is full.
    pub full_heap: &'static [&'static str],
}

pub const LANGUAGES: [Language; 6] = [
    Language {
        key: LanguageKey::C,
        name: "C",
        extensions: &["c"],
        recipe: recipes::c,
        empty_program: recipes::C.empty_program,
        frame_start: None,
        full_heap: &[],
    },
    Language {
        key: LanguageKey::Cpp,
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        recipe: recipes::cpp,
        empty_program: recipes::CPP.empty_program,
        frame_start: None,
        full_heap: &[],
    },
    Language {
        key: LanguageKey::Java,
        name: "Java",
        extensions: &["java"],
        recipe: recipes::java,
        empty_program: "class Main { public static void main(String[] a) {} }",
        frame_start: Some("\tat "),
        // With no room left to print the first, it prints the second.
        full_heap: &["OutOfMemoryError: Java heap space", "OutOfMemoryError thrown from the"],
    },
    Language {
        key: LanguageKey::JavaScript,
        name: "JavaScript",
        extensions: &["js"],
        recipe: recipes::javascript,
        empty_program: "",
        frame_start: Some("    at "),
        full_heap: &["heap out of memory"],
    },
    Language {
        key: LanguageKey::Python,
        name: "Python",
        extensions: &["py"],
        recipe: recipes::python,
        empty_program: "",
        frame_start: Some("  File \""),
        full_heap: &[],
    },
    Language {
        key: LanguageKey::Rust,
        name: "Rust",
        extensions: &["rs"],
        recipe: recipes::rust,
        empty_program: "fn main() {}",
        // This advice stands in place of the frames, and the short environment would ignore it.
        frame_start: Some("note: run with `RUST_BACKTRACE"),
        full_heap: &[],
    },
];

/// The extensions of source files that can't be built or started here.
const OTHER_EXTENSIONS: [&str; 28] = [
    "class", "cjs", "cs", "d", "dart", "fs", "go", "h", "hpp", "hs", "jar", "jl", "kt", "kts",
    "lua", "mjs", "ml", "nim", "pas", "php", "pl", "r", "rb", "scala", "sh", "swift", "ts", "zig",
];

/// In any language, ours or not.
pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() || has_extension(path, &OTHER_EXTENSIONS)
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        if path.extension() == Some("C".as_ref()) {
            return Language::with_key(LanguageKey::Cpp);
        }
        LANGUAGES.iter().find(|language| has_extension(path, language.extensions))
    }

    /// To GCC, `a.C` is C++. On DOS it was C, so that is its second choice.
    pub fn second_of(path: &Path) -> Option<&'static Language> {
        if path.extension() == Some("C".as_ref()) {
            return Language::with_key(LanguageKey::C);
        }
        None
    }

    /// Whether it is C or C++.
    pub fn is_native(&self) -> bool {
        matches!(self.key, LanguageKey::C | LanguageKey::Cpp)
    }

    fn with_key(key: LanguageKey) -> Option<&'static Language> {
        LANGUAGES.iter().find(|language| language.key == key)
    }

    /// For a message.
    pub fn all_extensions() -> String {
        LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(" ")
    }
}
