//! A case as a program meets it, with all that bears on how sure its verdict is.

use std::path::PathBuf;

/// An input as a program gets it, and what is known of it.
pub struct CaseText {
    pub input: Vec<u8>,
    /// For a function: the input in the form that the drivers read, if they have one.
    pub arguments: Option<String>,
    pub answer: Result<Vec<u8>, NoAnswer>,
    /// The answer as its file has it, where cleaning has changed a token. These pass too.
    pub saved_answers: Vec<Vec<u8>>,
    /// Whether the answer is spaced as the judge spaces it. An answer file may be spaced in any
    /// way.
    pub is_spacing_known: bool,
    pub doubt: Option<Doubt>,
    pub notes: Vec<AnswerNote>,
    /// Whether our solver answers the input, and so can explain it.
    pub is_solved: bool,
}

/// Why a case has no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer {
    /// There is no answer file, and our solver's answer is not to be used.
    Missing,
    /// There is no answer file, and nothing to give the answer. Only such a case is still run.
    NoSolver,
    /// There is no answer file, and this is why our solver has no answer either.
    Unsolved(String),
    /// Only our solver could give the answer, but it differs from this stored case.
    Unconfirmed(PathBuf),
    /// Why the input can't be put into the form that the drivers read.
    UnfitForCall(String),
    Differ([PathBuf; 2]),
    /// An answer file, what it holds, and our solver's answer.
    Disputed {
        file: PathBuf,
        theirs: Vec<u8>,
        ours: Vec<u8>,
    },
}

/// Why a failure would prove nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// `name` is what the judge limits, such as `a capacity`.
    BeyondLimit { name: String, extent: u64, limit: u64 },
    /// No validator has compared the input with this limit of the judge's.
    Unmeasured { limit: u64 },
    /// Some of this file's bytes could not be decoded.
    Garbled(PathBuf),
    /// Why our solver refuses the input.
    Refused(String),
    /// Why the input is as it was typed, though the validator would rewrite it.
    AsTyped(String),
    /// The validator has rewritten the input, and would rewrite this stored case too.
    Format(PathBuf),
    /// Only the output's white space is wrong, and the answer's is not known.
    Spacing,
}

/// What the user is to be told about an answer, whatever the verdict is.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerNote {
    /// There is no file, and this program has given it.
    Supplied(String),
    /// The answer file was not checked, and this is why our solver has no answer.
    FileAlone(String),
    /// This file was not taken for the answer to that input.
    OldOutput { file: PathBuf, input: PathBuf },
}

impl CaseText {
    pub fn new(input: Vec<u8>) -> CaseText {
        CaseText {
            input,
            arguments: None,
            answer: Err(NoAnswer::Missing),
            saved_answers: Vec::new(),
            is_spacing_known: false,
            doubt: None,
            notes: Vec::new(),
            is_solved: false,
        }
    }

    pub fn can_be_run(&self) -> bool {
        matches!(self.answer, Ok(_) | Err(NoAnswer::NoSolver))
    }

    /// Whether a failure on it counts.
    pub fn is_sure(&self) -> bool {
        self.can_be_run() && self.doubt.is_none()
    }
}
