//! Sharing a screen among a failure's sections, so that its verdict stays in sight.

use super::excerpt::Row;
use super::section::{Section, Space, INPUT, TEXT_LINES};
use tool_support::screen::{rows, Size, INDENT};

/// The rows that a text and a message need, to be of any use.
const LEAST_OF_A_TEXT: usize = 3;
const LEAST_OF_A_MESSAGE: usize = 5;

pub struct Layout<'a> {
    /// How many of the first closing lines must stand above the verdict instead.
    pub moved: usize,
    pub rows: Vec<Row<'a>>,
    pub has_cut: bool,
}

struct Claim {
    place: usize,
    need: usize,
    least: usize,
}

/// The part of a screen that a heading, and this many other rows, leave free.
pub fn below(heading: &str, other_rows: usize, screen: Size) -> Size {
    let taken = rows(heading, 0, screen.columns) + other_rows;
    Size { rows: screen.rows.saturating_sub(taken), ..screen }
}

/// The sections and the `closing` lines together get a part of the screen of this size.
pub fn fit<'a>(sections: &'a [Section], closing: &[String], size: Size) -> Layout<'a> {
    let Size { rows: budget, columns } = size;
    let mut parts =
        Vec::from_iter(sections.iter().map(|it| Vec::from_iter(it.rows(Space::Screen(budget)))));
    let mut claims = Vec::new();
    let mut fixed: usize = closing.iter().map(|line| rows(line, 0, columns)).sum();
    for (place, section) in sections.iter().enumerate() {
        let need = height(&parts[place], columns);
        match least_of(section) {
            Some(least) => claims.push(Claim { place, need, least: least.min(need) }),
            None => fixed += need,
        }
    }
    let mut moved = 0;
    while fixed + reserved(&claims) > budget && moved + 1 < closing.len() {
        fixed -= rows(&closing[moved], 0, columns);
        moved += 1;
    }

    let mut spare = budget.saturating_sub(fixed);
    let slack = spare.checked_sub(reserved(&claims));
    for claim in &mut claims {
        let Some(slack) = slack else {
            claim.least = 0;
            continue;
        };
        if is_a_small_input(&sections[claim.place]) && claim.need <= claim.least + slack {
            claim.least = claim.need;
        }
    }
    // The smallest go first, so that the rows which they leave go to the larger ones.
    claims.sort_by_key(|claim| claim.need);
    let mut has_cut = parts.iter().flatten().any(|row| row.is_cut);
    for (turn, claim) in claims.iter().enumerate() {
        let fair = spare / (claims.len() - turn);
        let share = fair.max(claim.least).min(spare - reserved(&claims[turn + 1..]));
        if claim.need > share {
            parts[claim.place] = within(&sections[claim.place], share, columns);
            has_cut = true;
        }
        spare -= height(&parts[claim.place], columns);
    }
    Layout { moved, rows: parts.into_iter().flatten().collect(), has_cut }
}

/// `None` if it can't be cut.
fn least_of(section: &Section) -> Option<usize> {
    match section {
        Section::Line(_) => None,
        Section::Quote(_) | Section::Errors(_) => Some(LEAST_OF_A_MESSAGE),
        Section::Stderr(it) if !it.run.measured.has_succeeded() => Some(LEAST_OF_A_MESSAGE),
        _ => Some(LEAST_OF_A_TEXT),
    }
}

fn is_a_small_input(section: &Section) -> bool {
    matches!(section, Section::Labelled(INPUT, text, _) if text.lines <= TEXT_LINES)
}

fn reserved(claims: &[Claim]) -> usize {
    claims.iter().map(|claim| claim.least).sum()
}

/// As much of it as fits in `share` rows, which may be nothing.
fn within<'a>(section: &'a Section, share: usize, columns: usize) -> Vec<Row<'a>> {
    let mut tries = (0..=share).rev().map(|lines| section.rows(Space::Screen(lines)).collect());
    tries.find(|rows: &Vec<Row>| height(rows, columns) <= share).unwrap_or_default()
}

fn height(all: &[Row], columns: usize) -> usize {
    all.iter().map(|row| rows(&row.to_line(), INDENT, columns)).sum()
}
