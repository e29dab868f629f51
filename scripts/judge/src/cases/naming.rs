//! An answer has its input's path, with an input word replaced by an answer word. This rule looks only
//! at names, and capitals make no difference to it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
const ANSWER_WORDS: [&str; 12] = [
    "ans",
    "ok",
    "out",
    "sol",
    "answer",
    "answers",
    "output",
    "outputs",
    "exp",
    "expect",
    "expected",
    "expected_output",
];
/// The extensions of an input and its answer, in the forms that lack such words.
const EXTENSIONS: [[&str; 2]; 3] = [["", "a"], ["in", "a"], ["dat", "ans"]];
/// The letters before the number in the names of an input and its answer, as in `I.1` and `O.1`.
const LETTERS: [&str; 2] = ["i", "o"];

/// What a file is taken for, while the other file of its case is looked for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Input,
    Answer,
}

impl Role {
    /// Takes something of an input and of an answer, and puts this role's first.
    fn own_and_other<T>(self, [of_input, of_answer]: [T; 2]) -> [T; 2] {
        match self {
            Role::Input => [of_input, of_answer],
            Role::Answer => [of_answer, of_input],
        }
    }

    /// The names that the other file may have, as paths beside this one.
    pub fn other_files(self, file: &Path) -> Vec<PathBuf> {
        let [own_words, other_words] = self.own_and_other([&INPUT_WORDS[..], &ANSWER_WORDS]);
        let end = file.extension().unwrap_or_default();
        let mut others = Vec::new();
        if is_one_of(end, own_words) {
            others
                .extend(other_words.iter().map(|new| file.with_extension(spelled_like(new, end))));
        } else if end.is_empty() || is_one_of(end, &["txt"]) || is_numbered(file) {
            others.extend(self.renamed(file, |_| true));
        }
        for [own, other] in EXTENSIONS.map(|pair| self.own_and_other(pair)) {
            if is_one_of(end, &[own]) {
                others.push(file.with_extension(spelled_like(other, end)));
            }
        }
        let [own, other] = self.own_and_other(LETTERS);
        if let Some(stem) = file.file_stem().filter(|it| is_numbered(file) && is_one_of(it, &[own]))
        {
            others.push(file.with_file_name(spelled_like(other, stem)).with_extension(end));
        }
        others
    }

    /// The names that the other file's folder may have in place of this one.
    pub fn other_folders(self, folder: &Path) -> Vec<PathBuf> {
        self.renamed(folder, str::is_empty)
    }

    /// Replaces each whole word of this role, if the rest of the name after it `will_do`.
    fn renamed(self, path: &Path, will_do: fn(&str) -> bool) -> Vec<PathBuf> {
        let [own_words, other_words] = self.own_and_other([&INPUT_WORDS[..], &ANSWER_WORDS]);
        let name = path.file_name().and_then(OsStr::to_str).unwrap_or("");
        let small = name.to_ascii_lowercase();
        let mut paths = Vec::new();
        for (start, word) in own_words.iter().flat_map(|word| small.match_indices(word)) {
            let (before, rest) = name.split_at(start);
            let (old, after) = rest.split_at(word.len());
            let is_part =
                before.ends_with(char::is_alphabetic) || after.starts_with(char::is_alphabetic);
            if !is_part && will_do(after) {
                let name = |new| format!("{before}{}{after}", spelled_like(new, old.as_ref()));
                paths.extend(other_words.iter().map(|new| path.with_file_name(name(new))));
            }
        }
        paths
    }
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|end| is_one_of(end, extensions))
}

/// Whether its extension alone makes it an input. `input.txt` or `8` may be anything.
pub fn is_plainly_an_input(file: &Path) -> bool {
    has_extension(file, &["in", "inp"])
}

/// Whether its name suggests an input. A bare word does not, though it could have an answer.
pub fn looks_like_input(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().as_encoded_bytes();
    let is_bare_word = file.extension().is_none() && !name.iter().all(u8::is_ascii_digit);
    Role::Input.other_files(file).len() > usize::from(is_bare_word)
}

/// What the inputs of one set have in common: their folder, and any extension that is no number.
pub fn set_of(input: &Path) -> (Option<&Path>, Option<&OsStr>) {
    (input.parent(), input.extension().filter(|_| !is_numbered(input)))
}

/// `out` becomes `Out` after `In`, and `OUT` after `IN`.
fn spelled_like(word: &str, model: &OsStr) -> String {
    match model.as_encoded_bytes() {
        [.., b'A'..=b'Z'] => word.to_uppercase(),
        [b'A'..=b'Z', ..] if !word.is_empty() => word[..1].to_uppercase() + &word[1..],
        _ => word.to_string(),
    }
}

fn is_one_of(text: &OsStr, words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether its extension starts with a digit.
fn is_numbered(file: &Path) -> bool {
    matches!(file.extension().unwrap_or_default().as_encoded_bytes(), [b'0'..=b'9', ..])
}
