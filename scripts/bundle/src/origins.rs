//! Where a line of a submission comes from.
//!
//! The code is put together once more, *traced*: with a mark on each line that names its file and
//! its number there. That text is only read here, so no mark can reach a submission.

const MARK: char = '\0';

/// Marks each line of `text` that is not blank. Its first is line `first` of `file`.
pub fn traced(text: &str, file: &str, first: usize) -> String {
    let mut traced = String::new();
    for (number, line) in (first..).zip(text.split_inclusive('\n')) {
        let (code, ending) = line.split_at(line.trim_end().len());
        traced.push_str(code);
        if !code.is_empty() {
            traced.push_str(&format!("{MARK}{file}:{number}{MARK}"));
        }
        traced.push_str(ending);
    }
    traced
}

/// Such as `crates/valet/src/lot.rs:7`, for a line of `code`. `None` if the bundler wrote that line.
pub fn origin<'a>(code: &str, line: usize, traced: &'a str) -> Option<&'a str> {
    // The two texts differ in their blank lines.
    let is_filled = |line: &&str| !line.trim().is_empty();
    let above = code.lines().take(line.checked_sub(1)?).filter(is_filled).count();
    traced.lines().filter(is_filled).nth(above)?.split(MARK).nth(1)
}
