//! What a checker may print as it accepts. Any other words may be its real verdict, such as `WRONG`.

/// Each of these approves only as a whole line, unlike `OK`. `Correct answer is 2` is a refusal.
const WHOLE_LINES: [&str; 3] = ["ac", "accepted", "correct"];

/// Silence is approval too.
pub fn is_approval(printed: &str) -> bool {
    printed.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).all(approves)
}

fn approves(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let pieces = line.split(|letter: char| letter.is_whitespace() || letter.is_ascii_punctuation());
    let mut words = pieces.filter(|word| !word.is_empty());
    match words.next() {
        Some("ok") => true,
        Some(word) => WHOLE_LINES.contains(&word) && words.next().is_none(),
        None => false,
    }
}
