//! What a crash says, in terms of the user's own file.

use super::Source;
use std::collections::HashSet;

impl Source {
    /// Keeps only the user's frames of any traceback, each once.
    pub fn in_own_terms(&self, stderr: &str) -> String {
        let name = self.names.copy.file_name().unwrap_or_default().to_string_lossy();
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
        self.names.with_own_name(&kept)
    }
}
