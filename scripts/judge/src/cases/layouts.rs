//! How people name their inputs and answers. A new layout goes here. These rules look only at
//! names, and capitals make no difference to them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// What takes the place of `.in`.
pub const ANSWER_EXTENSIONS: [&str; 4] = ["ans", "ok", "out", "sol"];
/// In the name of a folder, of a `.txt` file, or of one that ends in a number or has no extension.
const INPUT_WORDS: [&str; 3] = ["inputs", "input", "in"];
const ANSWER_WORDS: [&str; 6] = ["outputs", "output", "out", "answers", "answer", "ans"];

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|end| is_one_of(end, extensions))
}

fn has_answer_extension(path: &Path) -> bool {
    has_extension(path, &ANSWER_EXTENSIONS) || has_extension(path, &["a"])
}

pub fn is_input_folder(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| is_one_of(name, &INPUT_WORDS))
}

/// Whether its name alone suggests an input.
pub fn looks_like_input(path: &Path) -> bool {
    let is_answer = has_answer_extension(path);
    let has_input_name = path.extension().is_some() && !answers_beside(path).is_empty();
    let is_in_input_folder = path.parent().is_some_and(is_input_folder) && !is_answer;
    let is_numbered = path.file_name().is_some_and(is_number) || is_word_and_number(path);
    has_input_name || is_in_input_folder || is_numbered
}

/// Such as `input1`.
fn is_word_and_number(path: &Path) -> bool {
    let name = path.file_name().and_then(OsStr::to_str).unwrap_or("");
    is_one_of(name.trim_end_matches(|c: char| c.is_ascii_digit()).as_ref(), &INPUT_WORDS)
}

/// Whether it has the name that one of the layouts gives to an answer.
pub fn looks_like_answer(path: &Path) -> bool {
    if has_answer_extension(path) {
        return true;
    }
    let name = path.file_name().and_then(OsStr::to_str).unwrap_or("");
    name.split(|c: char| !c.is_alphabetic()).any(|word| is_one_of(word.as_ref(), &ANSWER_WORDS))
}

/// What the inputs of one set have in common: their folder, and any extension that is no number.
pub fn set_of(input: &Path) -> (Option<&Path>, Option<&OsStr>) {
    (input.parent(), input.extension().filter(|end| !is_number(end)))
}

/// Where the answer may be in the input's own folder.
pub fn answers_beside(input: &Path) -> Vec<PathBuf> {
    match input.extension() {
        None => [vec![input.with_extension("a")], with_answer_words(input)].concat(),
        Some(end) if is_one_of(end, &["in"]) => {
            ANSWER_EXTENSIONS.map(|new| input.with_extension(spelled_like(new, end))).into()
        }
        Some(end) if is_one_of(end, &["txt"]) || is_number(end) => with_answer_words(input),
        Some(_) => Vec::new(),
    }
}

/// For `in/1.in`: `out`, `output` and so on.
pub fn answer_folders(input: &Path) -> Vec<PathBuf> {
    match input.parent() {
        Some(folder) if is_input_folder(folder) => with_answer_words(folder),
        _ => Vec::new(),
    }
}

/// A `NAME.out` beside `NAME.ans` or `NAME.ok` is some program's own output.
pub fn outranks(answer: &Path, other: &Path) -> bool {
    has_extension(answer, &["ans", "ok"])
        && has_extension(other, &["out"])
        && answer.parent() == other.parent()
}

/// For `sample_input1.txt`: `sample_output1.txt`, `sample_ans1.txt` and so on.
fn with_answer_words(input: &Path) -> Vec<PathBuf> {
    let name = input.file_name().and_then(OsStr::to_str).unwrap_or("");
    let mut answers = Vec::new();
    let mut start = 0;
    for piece in name.split_inclusive(|c: char| !c.is_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        if is_one_of(word.as_ref(), &INPUT_WORDS) {
            let before = &name[..start];
            let after = &name[start + word.len()..];
            let renamed = |new| format!("{before}{}{after}", spelled_like(new, word.as_ref()));
            answers.extend(ANSWER_WORDS.map(|new| input.with_file_name(renamed(new))));
        }
        start += piece.len();
    }
    answers
}

/// `out` becomes `Out` after `In`, and `OUT` after `IN`.
fn spelled_like(word: &str, model: &OsStr) -> String {
    match model.as_encoded_bytes() {
        [_, b'N', ..] => word.to_uppercase(),
        [b'I', ..] => word[..1].to_uppercase() + &word[1..],
        _ => word.to_string(),
    }
}

fn is_one_of(text: &OsStr, words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

fn is_number(text: &OsStr) -> bool {
    !text.is_empty() && text.as_encoded_bytes().iter().all(u8::is_ascii_digit)
}
