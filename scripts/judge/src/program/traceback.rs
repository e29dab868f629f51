//! What a compiler or a crash says, in terms of the user's own file.

use super::Source;
use std::collections::HashSet;

impl Source {
    /// Puts the user's name for the file in place of the copy's.
    pub(super) fn with_own_name(&self, text: &str) -> String {
        let (own, copy) = (self.path.to_string_lossy(), self.copy.to_string_lossy());
        let (folder, name) = copy.split_at(copy.rfind("solution.").unwrap_or(0));
        // A Java frame has only the file's name.
        let text = text.replace(&format!("({name}:"), &format!("({copy}:"));
        Vec::from_iter(text.split(&*copy).map(|piece| piece.replace(folder, ""))).join(&own)
    }

    /// Keeps only the user's frames of any traceback, each once.
    pub fn in_own_terms(&self, stderr: &str) -> String {
        let name = self.copy.file_name().unwrap_or_default().to_string_lossy();
        let (mut kept, mut seen, mut is_dropped) = (String::new(), HashSet::new(), false);
        for line in stderr.split_inclusive('\n') {
            if self.language.frame_start.is_some_and(|start| line.starts_with(start)) {
                is_dropped = !line.contains(&*name) || !seen.insert(line);
            } else {
                // Python quotes the code of a frame below it.
                is_dropped &= line.starts_with("    ");
            }
            if !is_dropped {
                kept.push_str(line);
            }
        }
        self.with_own_name(&kept)
    }
}
