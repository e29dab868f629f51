//! What a compiler or a crash says, in terms of the user's own file.

use super::Source;
use std::collections::HashSet;

impl Source {
    /// Puts the user's name for the file in place of the copy's.
    pub(super) fn with_own_name(&self, text: &str) -> String {
        let own = self.path.to_string_lossy();
        let copy = self.copy.to_string_lossy();
        let (folder, name) = copy.split_at(copy.rfind("solution.").unwrap_or(0));
        // A Java frame has only the file's name.
        let text = text.replace(&format!("({name}:"), &format!("({copy}:"));
        Vec::from_iter(text.split(&*copy).map(|piece| piece.replace(folder, ""))).join(&own)
    }

    /// Keeps only the user's frames of any traceback, each once.
    pub fn in_own_terms(&self, stderr: &str) -> String {
        let name = self.copy.file_name().unwrap_or_default().to_string_lossy();
        let mut kept = String::new();
        let mut seen = HashSet::new();
        let mut is_dropped = false;
        for line in stderr.split_inclusive('\n') {
            if self.language.frame_start.is_some_and(|start| line.starts_with(start)) {
                let is_new = seen.insert(line);
                is_dropped = !is_new || !line.contains(&*name);
            } else if !line.starts_with("    ") {
                // Python quotes the code of a frame below it, indented.
                is_dropped = false;
            }
            if !is_dropped {
                kept.push_str(line);
            }
        }
        self.with_own_name(&kept)
    }
}
