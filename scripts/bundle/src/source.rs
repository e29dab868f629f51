//! One Rust file, and the edits that are to be made to its text.

use crate::origins;
use anyhow::{anyhow, Context, Error, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;
use std::path::Path;

pub struct Source {
    name: String,
    /// The file, with spaces for what has been cut. Every place in it is where it was.
    pub text: String,
    edits: Vec<(Range<usize>, String)>,
    pub is_traced: bool,
}

impl Source {
    pub fn read(path: &Path, name: String) -> Result<Source> {
        let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        // The compiler does the same, inside literals too.
        let text = text.strip_prefix('\u{feff}').unwrap_or(&text).replace("\r\n", "\n");
        Ok(Source { name, text, edits: Vec::new(), is_traced: false })
    }

    pub fn refusal(&self, at: usize, cause: &str) -> Error {
        anyhow!("{}:{}: {cause}", self.name, self.line_number(at))
    }

    fn line_number(&self, at: usize) -> usize {
        self.text[..at].matches('\n').count() + 1
    }

    pub fn parse<T: syn::parse::Parse>(&self) -> Result<T> {
        syn::parse_str(&self.text).map_err(|error| {
            let place = error.span().byte_range();
            let is_at_the_end = place == (0..0);
            let at = if is_at_the_end { self.text.trim_end().len() } else { place.start };
            self.refusal(at, &error.to_string())
        })
    }

    pub fn replace(&mut self, range: Range<usize>, text: String) {
        self.edits.push((range, text));
    }

    /// Removes a range. If nothing but a comment would be left of its lines, they go too.
    pub fn cut(&mut self, range: Range<usize>) {
        let start = self.line_at(range.start).start;
        let end = self.line_at(range.end).end;
        let after = self.text[range.end..end].trim();
        let is_alone = self.text[start..range.start].trim().is_empty()
            && (after.is_empty() || is_plain_comment(after));
        self.erase(if is_alone { start..end } else { range });
    }

    /// Removes exactly this range.
    pub fn erase(&mut self, range: Range<usize>) {
        let blank: String = self.text[range.clone()]
            .bytes()
            .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
            .collect();
        self.text.replace_range(range.clone(), &blank);
        self.replace(range, String::new());
    }

    /// The line that holds a place, with its line end.
    pub fn line_at(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        start..self.text[at..].find('\n').map_or(self.text.len(), |end| at + end + 1)
    }

    /// A part of the text with its edits made. An edit inside a larger one is dropped.
    pub fn edited(&self, part: Range<usize>) -> String {
        let mut edits: Vec<_> =
            self.edits.iter().filter(|(range, _)| part.contains(&range.start)).collect();
        edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let mut text = String::new();
        let mut done = part.start;
        for (range, replacement) in edits {
            if range.start >= done {
                text.push_str(&self.unedited(done..range.start));
                text.push_str(replacement);
            }
            done = done.max(range.end).min(part.end);
        }
        text + &self.unedited(done..part.end)
    }

    fn unedited(&self, part: Range<usize>) -> String {
        let text = &self.text[part.clone()];
        if !self.is_traced {
            return text.into();
        }
        origins::traced(text, &self.name, self.line_number(part.start))
    }
}

/// Whether a line, less its indentation, is a `//` comment and no documentation.
pub fn is_plain_comment(line: &str) -> bool {
    line.starts_with("//") && !line.starts_with("///") && !line.starts_with("//!")
}

/// Where the literals are. A doc comment is one too.
pub fn literals(tokens: TokenStream) -> Vec<Range<usize>> {
    let within = |token| match token {
        TokenTree::Group(group) => literals(group.stream()),
        TokenTree::Literal(literal) => Vec::from([literal.span().byte_range()]),
        _ => Vec::new(),
    };
    tokens.into_iter().flat_map(within).collect()
}

/// Indents with tabs, which read as well as spaces in a quarter of the bytes, and leaves no two
/// blank lines together. A line that starts inside a literal stays as it is.
pub fn tidy(code: &str) -> Result<String> {
    let literals = literals(syn::parse_str(code).context("the bundled code is not Rust")?);
    let mut tidied = String::new();
    let mut at = 0;
    for line in code.split_inclusive('\n') {
        if literals.iter().any(|literal| literal.start < at && at < literal.end) {
            tidied.push_str(line);
        } else if !line.trim().is_empty() {
            let tabs = (line.len() - line.trim_start_matches(' ').len()) / 4;
            tidied.push_str(&"\t".repeat(tabs));
            tidied.push_str(&line[4 * tabs..]);
        } else if !tidied.ends_with("\n\n") {
            tidied.push('\n');
        }
        at += line.len();
    }
    Ok(tidied)
}
