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
    let (mut rest, mut is_import) = (&tokens[..], in_import);
    while let [first, after @ ..] = rest {
        let start = after_colons(rest).unwrap_or(rest);
        if start
            .first()
            .is_some_and(|token| is_segment(token) || prefix.is_some() && is_punct(token, '*'))
        {
            rest = read_path(first, start, prefix, is_import, found);
            continue;
        }
        rest = after;
        match (first, after) {
            (TokenTree::Group(group), _) => walk(
                group.stream(),
                prefix,
                is_import && group.delimiter() == Delimiter::Brace,
                found,
            ),
            (TokenTree::Ident(word), _) if word == "use" => is_import = true,
            // A macro's variable may have any name.
            (_, [name, more @ ..])
                if is_punct(first, '$') && is_segment(name) && name.to_string() != "crate" =>
            {
                rest = more
            }
            _ if is_punct(first, ';') => is_import = false,
            _ => {}
        }
    }
}

/// Returns the tokens after the path.
fn read_path<'a>(
    first: &TokenTree,
    tokens: &'a [TokenTree],
    prefix: Option<&FoundPath>,
    is_import: bool,
    found: &mut Vec<FoundPath>,
) -> &'a [TokenTree] {
    let head = first.span().byte_range().start..tokens[0].span().byte_range().end;
    let (mut segments, head) =
        prefix.map_or((Vec::new(), head), |path| (path.segments.clone(), path.head.clone()));
    let mut rest = &tokens[1..];
    segments.push(tokens[0].to_string());
    while let Some([next, after @ ..]) = after_colons(rest) {
        match next {
            TokenTree::Group(group) => {
                walk(
                    group.stream(),
                    Some(&FoundPath { segments, head, role: Role::Other }),
                    true,
                    found,
                );
                return after;
            }
            _ if is_segment(next) || is_punct(next, '*') => segments.push(next.to_string()),
            _ => break,
        }
        rest = after;
    }

    let name = &segments[segments.len() - 1][..];
    let (role, rest) = match rest {
        [word, alias, rest @ ..] if is_import && word.to_string() == "as" => {
            (Role::Import(Some(alias.to_string())), rest)
        }
        _ if is_import => (Role::Import(None), rest),
        [TokenTree::Group(group), ..] | [_, TokenTree::Group(group), ..]
            if ["cfg", "cfg_attr"].contains(&name) && asks_for_feature(group.stream()) =>
        {
            (Role::FeatureTest, rest)
        }
        // What `stringify!` is given is text, like a literal.
        [bang, TokenTree::Group(_), after @ ..] if is_punct(bang, '!') => {
            (Role::Macro, if name == "stringify" { after } else { rest })
        }
        _ => (Role::Other, rest),
    };
    found.push(FoundPath { segments, head, role });
    rest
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
