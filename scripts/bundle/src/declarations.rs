//! The modules and crates that a file declares, and where each module's own file is.

use crate::paths;
use crate::source::{is_plain_comment, Source};
use anyhow::Result;
use quote::ToTokens;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod};

#[derive(Default)]
pub struct Declarations<'ast> {
    pub modules: Vec<Module<'ast>>,
    pub imports: Vec<Import>,
    /// The inline modules around the place being visited.
    around: Vec<&'ast ItemMod>,
}

pub struct Module<'ast> {
    pub item: &'ast ItemMod,
    /// The inline modules around it.
    around: Vec<&'ast ItemMod>,
}

/// A `use NAME;` or an `extern crate NAME;`.
pub struct Import {
    pub name: String,
    pub range: Range<usize>,
    pub is_renamed: bool,
}

/// A `mod NAME;`.
pub struct Declaration {
    pub name: String,
    /// Its text up to the semicolon.
    pub opening: String,
    /// What stands after the semicolon.
    pub comment: String,
    pub file: PathBuf,
    /// Where the files of its own modules are.
    pub folder: PathBuf,
    /// The declaration, with the comments just above and beside it.
    pub range: Range<usize>,
}

impl<'ast> Declarations<'ast> {
    pub fn of(file: &'ast syn::File) -> Self {
        let mut declarations = Declarations::default();
        declarations.visit_file(file);
        declarations
    }
}

impl<'ast> Visit<'ast> for Declarations<'ast> {
    fn visit_item_mod(&mut self, item: &'ast ItemMod) {
        self.modules.push(Module { item, around: self.around.clone() });
        self.around.push(item);
        visit::visit_item_mod(self, item);
        self.around.pop();
    }

    fn visit_item_use(&mut self, item: &'ast syn::ItemUse) {
        if let syn::UseTree::Name(name) = &item.tree {
            let name = name.ident.to_string();
            self.imports.push(Import { name, range: item.span().byte_range(), is_renamed: false });
        }
    }

    fn visit_item_extern_crate(&mut self, item: &'ast syn::ItemExternCrate) {
        self.imports.push(Import {
            name: item.ident.to_string(),
            range: item.span().byte_range(),
            is_renamed: item.rename.is_some(),
        });
    }
}

impl Module<'_> {
    pub fn name(&self) -> String {
        self.item.ident.to_string()
    }

    /// Whether it is neither in another module nor in a function.
    pub fn is_at_top_of(&self, file: &syn::File) -> bool {
        file.items.iter().any(|item| matches!(item, Item::Mod(top) if std::ptr::eq(top, self.item)))
    }
}

impl Declaration {
    /// Finds a module's file by the compiler's rules, from the `folder` of the file's modules.
    pub fn new(source: &Source, module: &Module, folder: &Path) -> Result<Declaration> {
        let Range { start, end } = module.item.span().byte_range();
        let mut folder = folder.to_owned();
        for item in module.around.iter().chain([&module.item]) {
            if item.attrs.iter().any(sets_path) {
                let cause = "#[path] is not followed; put the module's file in its usual place";
                return Err(source.refusal(start, cause));
            }
            folder.push(item.ident.unraw().to_string());
        }
        let name = module.item.ident.unraw().to_string();
        let mut files = vec![folder.with_extension("rs"), folder.join("mod.rs")];
        files.retain(|file| file.is_file());
        let [file] = &files[..] else {
            return Err(
                source.refusal(start, &format!("expected either {name}.rs or {name}/mod.rs"))
            );
        };

        let start = start_of_comments_above(source, start);
        let beside = source.text[end..source.line_at(end).end].trim_end();
        let comment = if is_plain_comment(beside.trim_start()) { beside } else { "" };
        Ok(Declaration {
            name,
            opening: source.edited(start..end - 1),
            comment: comment.to_string(),
            file: file.clone(),
            folder,
            range: start..end + comment.len(),
        })
    }
}

fn sets_path(attribute: &Attribute) -> bool {
    paths::find(attribute.to_token_stream()).iter().any(|path| path.segments == ["path"])
}

fn start_of_comments_above(source: &Source, mut start: usize) -> usize {
    while let Some(line_end) = source.line_at(start).start.checked_sub(1) {
        let above = source.line_at(line_end);
        let line = source.text[above.clone()].trim();
        let follows_other_code = !source.text[above.end..start].trim().is_empty();
        let may_end_a_literal_or_block = line.contains(['"', '*']);
        if follows_other_code || !is_plain_comment(line) || may_end_a_literal_or_block {
            break;
        }
        start = above.start;
    }
    start
}
