//! The two names of a source file: the user's, and that of the copy which is compiled.

use std::path::{Path, PathBuf};

pub struct Names {
    pub own: PathBuf,
    /// Under a fixed name, it can't upset a tool or hide a module.
    pub copy: PathBuf,
}

impl Names {
    /// Where the copy is, with all that is made from it.
    pub fn folder(&self) -> &Path {
        self.copy.parent().expect("it is in a folder")
    }

    /// Puts the user's name for the file in place of the copy's.
    pub fn with_own_name(&self, text: &str) -> String {
        let own = self.own.to_string_lossy();
        let copy = self.copy.to_string_lossy();
        let (folder, name) = copy.split_at(copy.rfind("solution.").unwrap_or(0));
        // A Java frame has only the file's name.
        let text = text.replace(&format!("({name}:"), &format!("({copy}:"));
        Vec::from_iter(text.split(&*copy).map(|piece| piece.replace(folder, ""))).join(&own)
    }
}
