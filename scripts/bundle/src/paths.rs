//! The paths in a file. They are read from tokens, so that those inside macros are found too.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;

pub struct FoundPath {
    /// `use a::{b, c::*}` gives `a b` and `a c *`.
    pub segments: Vec<String>,
    /// The first segment, with any `::` before it.
    pub head: Range<usize>,
    pub role: Role,
}

#[derive(PartialEq)]
pub enum Role {
    /// With the name after `as`, if there is one.
    Import(Option<String>),
    Macro,
    /// A `cfg` that asks about a Cargo feature.
    FeatureTest,
    Other,
}

impl FoundPath {
    pub fn last(&self) -> &str {
        &self.segments[self.segments.len() - 1]
    }

    /// Whether its first segment could name a crate or a module, and not only a value.
    pub fn is_qualified(&self) -> bool {
        self.segments.len() > 1 || matches!(self.role, Role::Import(_))
    }
}

pub fn find(tokens: TokenStream) -> Vec<FoundPath> {
    let mut found = Vec::new();
    walk(tokens, None, false, &mut found);
    found
}

/// `prefix` is the path before the braces of a `use`.
fn walk(
    tokens: TokenStream,
    prefix: Option<&FoundPath>,
    in_import: bool,
    found: &mut Vec<FoundPath>,
) {
    let tokens = Vec::from_iter(tokens);
    let mut rest = &tokens[..];
    let mut is_import = in_import;
    while let [first, after @ ..] = rest {
        let start = after_colons(rest).unwrap_or(rest);
        let is_glob = |token| prefix.is_some() && is_punct(token, '*');
        if start.first().is_some_and(|token| is_segment(token) || is_glob(token)) {
            rest = read_path(first, start, prefix, is_import, found);
            continue;
        }
        rest = after;
        match first {
            TokenTree::Group(group) => {
                let is_import_list = is_import && group.delimiter() == Delimiter::Brace;
                walk(group.stream(), prefix, is_import_list, found);
            }
            TokenTree::Ident(word) if word == "use" => is_import = true,
            _ if is_punct(first, ';') => is_import = false,
            _ if is_punct(first, '$') => rest = after_macro_variable(after),
            _ => {}
        }
    }
}

/// Takes the tokens after a `$`. A macro's variable may have any name, but `$crate` starts a path.
fn after_macro_variable(tokens: &[TokenTree]) -> &[TokenTree] {
    match tokens {
        [name, rest @ ..] if is_segment(name) && name.to_string() != "crate" => rest,
        _ => tokens,
    }
}

/// Returns the tokens after the path. `first` is its first token, which may be part of a `::`.
fn read_path<'a>(
    first: &TokenTree,
    tokens: &'a [TokenTree],
    prefix: Option<&FoundPath>,
    is_import: bool,
    found: &mut Vec<FoundPath>,
) -> &'a [TokenTree] {
    let head = first.span().byte_range().start..tokens[0].span().byte_range().end;
    let mut path = FoundPath { segments: Vec::new(), head, role: Role::Other };
    if let Some(prefix) = prefix {
        path.segments.clone_from(&prefix.segments);
        path.head = prefix.head.clone();
    }
    path.segments.push(tokens[0].to_string());
    let mut rest = &tokens[1..];
    while let Some([next, after @ ..]) = after_colons(rest) {
        if let TokenTree::Group(group) = next {
            walk(group.stream(), Some(&path), true, found);
            return after;
        }
        if !is_segment(next) && !is_punct(next, '*') {
            break;
        }
        path.segments.push(next.to_string());
        rest = after;
    }

    path.role = role(path.last(), is_import, rest);
    // An alias is no path, and what `stringify!` is given is text, like a literal.
    let is_aliased = matches!(path.role, Role::Import(Some(_)));
    let is_stringify = path.role == Role::Macro && path.last() == "stringify";
    if is_aliased || is_stringify {
        rest = &rest[2..];
    }
    found.push(path);
    rest
}

/// Takes a path's last segment, and the tokens after it.
fn role(name: &str, is_import: bool, after: &[TokenTree]) -> Role {
    match after {
        [word, alias, ..] if is_import && word.to_string() == "as" => {
            Role::Import(Some(alias.to_string()))
        }
        _ if is_import => Role::Import(None),
        [TokenTree::Group(group), ..] | [_, TokenTree::Group(group), ..]
            if ["cfg", "cfg_attr"].contains(&name) && asks_for_feature(group.stream()) =>
        {
            Role::FeatureTest
        }
        [bang, TokenTree::Group(_), ..] if is_punct(bang, '!') => Role::Macro,
        _ => Role::Other,
    }
}

fn asks_for_feature(condition: TokenStream) -> bool {
    find(condition).iter().any(|path| path.segments == ["feature"])
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    match tokens {
        [TokenTree::Punct(one), other, rest @ ..]
            if one.as_char() == ':' && one.spacing() == Spacing::Joint && is_punct(other, ':') =>
        {
            Some(rest)
        }
        _ => None,
    }
}

fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// A name, or one of the keywords that a path may hold.
fn is_segment(token: &TokenTree) -> bool {
    let TokenTree::Ident(word) = token else { return false };
    ["crate", "self", "super", "Self"].iter().any(|keyword| word == keyword)
        || syn::parse2::<syn::Ident>(token.clone().into()).is_ok()
}
