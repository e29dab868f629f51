//! The lines below a verdict, and how texts are laid out in them.

use super::excerpt::{Excerpt, Focus, Room, Row, Text};
use super::screen::{printed, width, COLUMNS, INDENT};

/// A text of this many lines is shown whole, which a drawing of a small input needs.
pub const TEXT_LINES: usize = 12;
const LABEL_COLUMNS: usize = 8;
const SCREEN_COLUMNS: usize = COLUMNS - INDENT - LABEL_COLUMNS;
const PIPE_COLUMNS: usize = 100;
const QUOTED_COLUMNS: usize = 2 * COLUMNS - INDENT;
const GAP: &str = "    ";

#[derive(Default)]
pub struct Details {
    pub lines: Vec<String>,
    pub has_cut: bool,
    /// Whether nothing may be cut.
    pub cuts_nothing: bool,
    pub is_on_screen: bool,
    /// Whether it shares that screen with the end of a longer report.
    pub is_brief: bool,
    /// Whether a text is cut to the width of a screen.
    pub is_narrow: bool,
}

impl Details {
    /// An empty one that cuts as this one does.
    pub fn blank(&self) -> Details {
        Details { lines: Vec::new(), has_cut: false, ..*self }
    }

    pub fn append(&mut self, other: Details) {
        self.lines.extend(other.lines);
        self.has_cut |= other.has_cut;
    }

    pub fn line(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    /// The columns that a labelled text gets.
    pub fn columns(&self) -> usize {
        if self.is_narrow {
            SCREEN_COLUMNS
        } else {
            PIPE_COLUMNS
        }
    }

    pub fn room(&self, lines: usize, columns: usize) -> Room {
        if self.cuts_nothing {
            return Room::ENDLESS;
        }
        Room { lines, columns }
    }

    /// What a tool has said, with no label.
    pub fn quote(&mut self, said: &str) {
        if !said.is_empty() {
            let excerpt = Text::new(said.as_bytes(), Focus::Nothing)
                .excerpt(self.room(TEXT_LINES, QUOTED_COLUMNS));
            self.add_rows(excerpt, |row| row.text);
        }
    }

    pub fn text(&mut self, label: &str, bytes: &[u8], lines: usize) {
        let room = self.room(lines, self.columns());
        self.labelled(label, Text::new(bytes, Focus::Nothing).excerpt(room));
    }

    pub fn labelled(&mut self, label: &str, excerpt: Excerpt) {
        self.add_rows(excerpt, |row| format!("{label:LABEL_COLUMNS$}{}", row.text));
    }

    /// Two texts of one line each stand one above the other. Longer ones are numbered and fit a screen,
    /// side by side if no line has to be cut for that. Each then gets this many `lines`.
    pub fn pair(&mut self, labels: [&str; 2], texts: &[Text; 2], lines: usize) {
        if !is_numbered(texts) {
            for (label, text) in labels.into_iter().zip(texts) {
                self.labelled(label, text.excerpt(self.room(1, self.columns())));
            }
            return;
        }
        self.is_narrow = true;
        let digits = texts[0].lines.max(texts[1].lines).to_string().len();
        let sides = [0, 1].map(|side| texts[side].excerpt(self.room(lines, COLUMNS)));
        if let Some(lines) = side_by_side(labels, &sides, digits) {
            self.lines.extend(lines);
            self.has_cut |= sides.iter().any(|side| side.lacks_lines);
            return;
        }
        let margin = margin(Some(1), false, digits).len();
        let room = self.room(lines / 2, SCREEN_COLUMNS - margin);
        for (label, text) in labels.into_iter().zip(texts) {
            self.add_rows(text.excerpt(room), |row| {
                format!("{label:LABEL_COLUMNS$}{}", numbered(&row, digits))
            });
        }
    }

    fn add_rows(&mut self, excerpt: Excerpt, line: impl Fn(Row) -> String) {
        self.has_cut |= excerpt.lacks_lines || excerpt.lacks_columns;
        for row in excerpt.rows {
            self.line(line(row).trim_end_matches([' ', '\t']));
        }
    }
}

pub fn is_numbered(texts: &[Text; 2]) -> bool {
    texts.iter().any(|text| text.lines > 1)
}

/// The two marked rows stand in one line. `None` if the sides do not fit.
fn side_by_side(labels: [&str; 2], sides: &[Excerpt; 2], digits: usize) -> Option<Vec<String>> {
    let marked = |side: &Excerpt| side.rows.iter().position(|row| row.has_focus).unwrap_or(0);
    let marked_line = marked(&sides[0]).max(marked(&sides[1]));
    let [left, right] = [0, 1].map(|side| {
        let mut cells = vec![labels[side].to_string()];
        cells.resize(1 + marked_line - marked(&sides[side]), String::new());
        cells.extend(sides[side].rows.iter().map(|row| printed(numbered(row, digits).trim_end())));
        cells
    });
    let widest = |cells: &[String]| cells.iter().map(|cell| width(cell)).max().unwrap_or(0);
    let left_width = widest(&left);
    let is_too_wide = INDENT + left_width + GAP.len() + widest(&right) > COLUMNS;
    if is_too_wide || sides.iter().any(|side| side.lacks_columns) {
        return None;
    }
    let line = |place: usize| {
        let [left, right] =
            [&left, &right].map(|cells| cells.get(place).map_or("", String::as_str));
        let padding = " ".repeat(left_width - width(left));
        format!("{left}{padding}{GAP}{right}").trim_end().to_string()
    };
    Some((0..left.len().max(right.len())).map(line).collect())
}

fn numbered(row: &Row, digits: usize) -> String {
    margin(row.number, row.has_focus, digits) + &row.text
}

/// The bar keeps a line's number apart from the numbers in it.
fn margin(number: Option<usize>, is_marked: bool, digits: usize) -> String {
    let mark = if is_marked { '>' } else { ' ' };
    match number {
        Some(number) => format!("{mark} {number:digits$} | "),
        None => format!("{mark} "),
    }
}
