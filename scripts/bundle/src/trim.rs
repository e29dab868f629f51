//! What a submission leaves out: tests, reference docs, and lines marked `// not submitted`.

use crate::source::{literals, Source};
use anyhow::Result;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::ops::Range;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute, Meta, Token};

const MARKER: &str = "// not submitted";

pub fn trim(source: &mut Source) -> Result<()> {
    let file: syn::File = source.parse()?;
    if file.attrs.iter().any(is_for_tests) {
        source.erase(0..source.text.len());
        return Ok(());
    }
    let marked = marked_lines(source)?;
    let mut finder = Finder { source, marked: &marked, cuts: Vec::new(), docs_cut_at: None };
    finder.visit_file(&file);
    for range in finder.cuts {
        source.cut(range);
    }
    for line in marked {
        source.erase(line);
    }
    Ok(())
}

fn marked_lines(source: &Source) -> Result<Vec<Range<usize>>> {
    let literals = literals(source.parse()?);
    let is_in_literal =
        |at: usize| literals.iter().any(|literal| literal.start < at && at < literal.end);
    let mut lines = Vec::new();
    for (at, _) in source.text.match_indices(MARKER) {
        let line = source.line_at(at);
        let ends_its_line = source.text[at..line.end].trim_end() == MARKER;
        // To the parser, a doc comment is a literal too.
        let is_on_a_comment_line = !is_in_literal(line.start)
            && source.text[line.start..at].trim_start().starts_with("//");
        let is_only_text = is_in_literal(at) && !is_on_a_comment_line;
        if !ends_its_line || is_only_text {
            continue;
        }
        if is_in_literal(line.start) {
            return Err(source.refusal(at, "leaving out this line would cut a literal in two"));
        }
        lines.push(line);
    }
    Ok(lines)
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let path = attribute.path();
    if path.is_ident("cfg") {
        return attribute.parse_args().is_ok_and(|meta| without_tests(&meta) == Some(false));
    }
    path.is_ident("test")
}

/// The value of a `cfg` condition outside tests, or `None` if it depends on something else.
fn without_tests(condition: &Meta) -> Option<bool> {
    let Meta::List(list) = condition else {
        return if condition.path().is_ident("test") { Some(false) } else { None };
    };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()?;
    let values: Vec<Option<bool>> = parts.iter().map(without_tests).collect();
    // One part with this value settles the whole.
    let decided_by = |value: bool| {
        if values.contains(&Some(value)) {
            Some(value)
        } else if values.contains(&None) {
            None
        } else {
            Some(!value)
        }
    };
    match &list.path.get_ident()?.to_string()[..] {
        "all" => decided_by(false),
        "any" => decided_by(true),
        "not" => values.first()?.map(|value| !value),
        _ => None,
    }
}

struct Finder<'a> {
    source: &'a Source,
    marked: &'a [Range<usize>],
    cuts: Vec<Range<usize>>,
    /// The line of the last `//!` that was cut.
    docs_cut_at: Option<usize>,
}

impl Finder<'_> {
    /// Cuts a part of the syntax that is not submitted, with its attributes and any comma after it.
    fn keeps(&mut self, node: &impl ToTokens) -> bool {
        let split = |input: ParseStream| {
            Ok((input.call(Attribute::parse_outer)?, input.parse::<TokenStream>()?))
        };
        let Ok((attributes, rest)) = split.parse2(node.to_token_stream()) else { return true };
        let is_marked = |at: usize| self.marked.iter().any(|line| line.contains(&at));
        let is_all_marked = rest.span().byte_range().all(is_marked);
        if !is_all_marked && !attributes.iter().any(is_for_tests) {
            return true;
        }
        let Range { start, end } = node.span().byte_range();
        let after = &self.source.text[end..];
        let comma = after.trim_start().strip_prefix(',').map_or(0, |rest| after.len() - rest.len());
        self.cuts.push(start..end + comma);
        false
    }
}

macro_rules! visit_what_is_kept {
    ($($visit:ident: $node:ident)*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            if self.keeps(node) {
                visit::$visit(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Finder<'_> {
    visit_what_is_kept! {
        visit_item: Item  visit_impl_item: ImplItem  visit_trait_item: TraitItem  visit_stmt: Stmt
        visit_field: Field  visit_field_value: FieldValue  visit_variant: Variant  visit_arm: Arm
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.attrs.iter().any(is_for_tests) {
            self.cuts.push(module.span().byte_range());
        } else {
            visit::visit_item_mod(self, module);
        }
    }

    /// For size, reference docs go. A module keeps the first paragraph of its own.
    fn visit_attribute(&mut self, attribute: &Attribute) {
        if !attribute.path().is_ident("doc") || !matches!(attribute.meta, Meta::NameValue(_)) {
            return;
        }
        let range = attribute.span().byte_range();
        let line = attribute.span().start().line;
        let text = self.source.text[range.clone()].trim_end();
        if matches!(attribute.style, AttrStyle::Inner(_)) && text.starts_with('/') {
            let is_in_first_paragraph = text != "//!" && self.docs_cut_at != Some(line - 1);
            if is_in_first_paragraph {
                return;
            }
            self.docs_cut_at = Some(line);
        }
        self.cuts.push(range);
    }
}
