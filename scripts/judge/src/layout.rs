//! How people name their inputs and answers.

use crate::compare::same_answers;
use anyhow::Result;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// What takes the place of `.in`.
const ANSWER_EXTENSIONS: [&str; 4] = ["ans", "ok", "out", "sol"];
/// In the name of a folder or of a `.txt` file.
const INPUT_WORDS: [&str; 3] = ["inputs", "input", "in"];
const ANSWER_WORDS: [&str; 6] = ["outputs", "output", "out", "answers", "answer", "ans"];

/// The files that may hold the answer to one input.
pub struct Answers {
    /// Those that exist, and count.
    pub files: Vec<PathBuf>,
    /// A `NAME.out` beside `NAME.ans` or `NAME.ok`, which is some program's own output.
    pub ignored: Vec<PathBuf>,
}

impl Answers {
    pub fn of(input: &Path) -> Answers {
        let exists = |file: &PathBuf| file.symlink_metadata().is_ok() && !file.is_dir();
        let mut files: Vec<_> = names_beside(input).into_iter().filter(exists).collect();
        if files.is_empty() {
            files.extend(names_in_answer_folders(input).into_iter().filter(exists));
        }
        let is_outranked = |file: &PathBuf| {
            let has_twin = |end| files.contains(&file.with_extension(end));
            has_extension(file, "out") && (has_twin("ans") || has_twin("ok"))
        };
        let (ignored, files) = files.iter().cloned().partition(is_outranked);
        Answers { files, ignored }
    }

    /// The answer file, or the reason why the case has none.
    pub fn choose(&self, input: &Path) -> Result<Result<PathBuf, String>> {
        let Some((first, others)) = self.files.split_first() else {
            return Ok(Err(match has_extension(input, "in") {
                true => format!(
                    "no readable answer file: {}, .ok or .ans",
                    input.with_extension("out").display()
                ),
                false => format!("no readable answer file for {}", input.display()),
            }));
        };
        for other in others {
            if !same_answers(first, other)? {
                let [first, other] = [first, other].map(|file| file.display());
                return Ok(Err(format!(
                    "{first} and {other} differ, and either could be the answer"
                )));
            }
        }
        Ok(Ok(first.clone()))
    }
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension() == Some(extension.as_ref())
}

/// Whether the path has the name of an input. A bare name counts only beside its `.a` file, or if
/// it is a number.
pub fn may_be_input(path: &Path) -> bool {
    let is_number =
        path.file_name().is_some_and(|name| name.as_encoded_bytes().iter().all(u8::is_ascii_digit));
    has_extension(path, "in")
        || !answer_texts(path).is_empty()
        || is_in_input_folder(path)
            && !ANSWER_EXTENSIONS.iter().any(|end| has_extension(path, end))
            && !has_extension(path, "a")
        || path.extension().is_none()
            && (path.with_extension("a").is_file() || is_number && path.is_file())
}

fn is_in_input_folder(path: &Path) -> bool {
    let folder = path.parent().and_then(Path::file_name);
    folder.is_some_and(|name| INPUT_WORDS.iter().any(|word| name == *word))
}

fn names_beside(input: &Path) -> Vec<PathBuf> {
    match input.extension() {
        Some(end) if end == "in" => ANSWER_EXTENSIONS.map(|end| input.with_extension(end)).into(),
        Some(_) => answer_texts(input),
        None => vec![input.with_extension("a")],
    }
}

/// For `in/1.in`: `out/1.in`, `out/1.out` and so on.
fn names_in_answer_folders(input: &Path) -> Vec<PathBuf> {
    let Some(top) = input.parent().and_then(Path::parent).filter(|_| is_in_input_folder(input))
    else {
        return Vec::new();
    };
    let beside = names_beside(input);
    let names = beside.iter().map(AsRef::as_ref).chain([input]).filter_map(Path::file_name);
    names.flat_map(|name| ANSWER_WORDS.map(|folder| top.join(folder).join(name))).collect()
}

/// For `sample_input1.txt`: `sample_output1.txt`, `sample_ans1.txt` and so on.
fn answer_texts(input: &Path) -> Vec<PathBuf> {
    let Some(name) =
        input.file_name().and_then(OsStr::to_str).filter(|name| name.ends_with(".txt"))
    else {
        return Vec::new();
    };
    let pieces: Vec<&str> = name.split_inclusive(|c: char| !c.is_alphabetic()).collect();
    let mut answers = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        if INPUT_WORDS.contains(&word) {
            let (before, after) = (pieces[..at].concat(), pieces[at..].concat());
            let renamed = |new| OsString::from(format!("{before}{new}{}", &after[word.len()..]));
            answers.extend(ANSWER_WORDS.map(|new| input.with_file_name(renamed(new))));
        }
    }
    answers
}
