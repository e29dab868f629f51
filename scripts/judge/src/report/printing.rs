//! Printing a failure, and the lines that close a run.

use super::budget::{self, Layout};
use super::excerpt::Row;
use super::section::{Section, Space};
use super::{notes, Report};
use crate::output::{write, Batch};
use anyhow::Result;
use std::io::Write;
use tool_support::screen::{Size, INDENT};
use tool_support::text::escape;

const GREEN: &str = "\x1b[32m";
const RED: &str = "\x1b[31m";
const PLAIN: &str = "\x1b[0m";

impl Report<'_> {
    /// Prints a line, with anything that could steer a terminal escaped.
    pub fn say(&mut self, text: &str) -> Result<()> {
        write(self.out, &(escape(text) + "\n"))
    }

    pub(super) fn say_verdict(&mut self, line: &str) -> Result<()> {
        if !self.has_colour {
            return self.say(line);
        }
        let (code, rest) = line.split_at(3);
        let colour = if code == "AC " { GREEN } else { RED };
        write(self.out, &format!("{colour}{code}{PLAIN}{}\n", escape(rest)))
    }

    /// For sections that need not fit a screen.
    pub(super) fn say_sections(&mut self, sections: &[Section]) -> Result<()> {
        let space = self.unshared_space();
        if write_rows(self.out, sections.iter().flat_map(|section| section.rows(space)))? {
            self.note(notes::CUT.into());
        }
        Ok(())
    }

    /// `None` for a pipe, or if nothing may be cut.
    pub(super) fn screen_to_fit(&self) -> Option<Size> {
        self.screen.filter(|_| !self.arguments.cuts_nothing)
    }

    pub(super) fn unshared_space(&self) -> Space {
        if self.arguments.cuts_nothing {
            Space::Endless
        } else {
            Space::Pipe
        }
    }

    /// Prints any failure, by its verdict's line and its sections, then the notes, and then `last`.
    pub(super) fn close(
        &mut self,
        failure: Option<(String, Vec<Section>)>,
        last: &[String],
    ) -> Result<()> {
        let mut moved = 0;
        match (failure, self.screen_to_fit()) {
            (Some((verdict, sections)), Some(screen)) => {
                // A blank line stands above the notes, and the prompt below the last line.
                let budget = budget::below(&verdict, 2, screen);
                if budget::fit(&sections, &self.closing(last), budget).has_cut {
                    self.note(notes::CUT.into());
                }
                let closing = self.closing(last);
                let Layout { rows, moved: above, .. } = budget::fit(&sections, &closing, budget);
                moved = above;
                closing[..moved].iter().try_for_each(|line| self.say(line))?;
                self.say_verdict(&verdict)?;
                write_rows(self.out, rows.into_iter())?;
            }
            (Some((verdict, sections)), None) => {
                self.say_verdict(&verdict)?;
                self.say_sections(&sections)?;
            }
            (None, _) => {}
        }
        let closing = self.closing(last);
        self.notes_said = self.notes.len();
        if !closing.is_empty() {
            self.say("")?;
        }
        closing[moved..].iter().try_for_each(|line| self.say(line))
    }

    fn closing(&self, last: &[String]) -> Vec<String> {
        [&self.notes[self.notes_said..], last].concat()
    }
}

/// Returns whether any was cut.
pub fn write_rows<'a>(out: &mut dyn Write, rows: impl Iterator<Item = Row<'a>>) -> Result<bool> {
    let mut has_cut = false;
    let mut batch = Batch::new(out);
    for row in rows {
        has_cut |= row.is_cut;
        batch.add_line(&format!("{:INDENT$}{}", "", row.margin), &row.text)?;
    }
    batch.send()?;
    Ok(has_cut)
}
