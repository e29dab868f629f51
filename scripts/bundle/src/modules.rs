//! Reading a crate's files, and putting each module's code where it is declared.

use crate::paths::{self, FoundPath, Role};
use crate::project::Project;
use crate::source::{is_plain_comment, Source};
use crate::trim::trim;
use anyhow::Result;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::ItemMod;
use tool_support::workspace::Crate;

pub const CORE: &str = "bfs_core";

const READS_A_FILE: [&str; 3] = ["include", "include_str", "include_bytes"];
const READS_THE_BUILD: [&str; 6] = ["env", "option_env", "file", "line", "column", "module_path"];

/// Reads files of one crate, and remembers what they name.
pub struct Reader<'a> {
    project: &'a Project<'a>,
    owner: &'a Crate,
    /// The module that the crate becomes, unless it is the submission's root.
    home: Option<&'a str>,
    /// Each path that may name a module, unless its own file declares that module.
    pub paths: Vec<FoundPath>,
    pub stand_ins: BTreeSet<String>,
}

/// A `mod NAME;`.
pub struct Declaration {
    pub name: String,
    /// Its text up to the semicolon, and the comment after it.
    opening: String,
    comment: String,
    file: PathBuf,
    /// Where the files of its own modules are.
    folder: PathBuf,
    /// The declaration and the comment after it.
    range: Range<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(project: &'a Project, owner: &'a Crate, home: Option<&'a str>) -> Self {
        Reader { project, owner, home, paths: Vec::new(), stand_ins: BTreeSet::new() }
    }

    /// The code of a file that is the root of its folder. Its modules are given apart, unless a
    /// macro could make their order matter.
    pub fn root(&mut self, file: &Path) -> Result<(String, Vec<Declaration>)> {
        self.read(file, file.parent().unwrap_or(file), true)
    }

    /// The code of any other file, with its modules in place.
    pub fn whole(&mut self, file: &Path) -> Result<String> {
        Ok(self.read(file, &file.with_extension(""), false)?.0)
    }

    pub fn module(&mut self, declaration: &Declaration) -> Result<String> {
        let Declaration { name, opening, comment, file, folder, .. } = declaration;
        let (body, _) = self.read(file, folder, false)?;
        Ok(format!("{opening} {{{comment}\n{}\n}} // mod {name}\n", body.trim_end()))
    }

    fn read(
        &mut self,
        file: &Path,
        folder: &Path,
        is_root: bool,
    ) -> Result<(String, Vec<Declaration>)> {
        let mut source = Source::read(file, self.project.show(file))?;
        trim(&mut source)?;
        let syntax: syn::File = source.parse()?;
        let mut finder = Finder::default();
        finder.visit_file(&syntax);
        for import in finder.imports.into_iter().filter(|(name, _)| self.owner.depends_on(name)) {
            // Every path is about to start from the root, where this import would clash.
            source.cut(import.1);
        }
        if let Some(import) = finder
            .renamed_crates
            .iter()
            .find(|import| self.owner.depends_on(&import.ident.to_string()))
        {
            return Err(source.refusal(
                import.span().byte_range().start,
                "write `use` in place of `extern crate`",
            ));
        }
        let own: Vec<String> =
            finder.found.iter().map(|(_, module)| module.ident.to_string()).collect();
        self.anchor_paths(&mut source, &own)?;

        let has_macros = ["macro_rules", "macro_use"].iter().any(|word| source.text.contains(word));
        let mut moved = Vec::new();
        for (inline, module) in finder.found {
            if self.owner.depends_on(&module.ident.to_string()) {
                return Err(source.refusal(
                    module.span().byte_range().start,
                    "a module can't have the name of a dependency",
                ));
            } else if module.content.is_some() {
                continue;
            }
            let is_top = syntax
                .items
                .iter()
                .any(|item| matches!(item, syn::Item::Mod(top) if std::ptr::eq(top, module)));
            let declaration = declare(&source, module, folder, &inline)?;
            if is_root && is_top && !has_macros {
                source.cut(declaration.range.clone());
                moved.push(declaration);
            } else {
                let code = self.module(&declaration)?;
                source.replace(declaration.range, code);
            }
        }
        Ok((source.edited(0..source.text.len()), moved))
    }

    /// Paths that start with `crate::` are the only ones that mean the same in every edition.
    fn anchor_paths(&mut self, source: &mut Source, own_modules: &[String]) -> Result<()> {
        for path in paths::find(source.parse()?) {
            let (first, last) = (&path.segments[0], &path.segments[path.segments.len() - 1]);
            let refuse = |cause: String| Err(source.refusal(path.head.start, &cause));
            match path.role {
                Role::Macro if READS_A_FILE.contains(&&last[..]) => {
                    return refuse(format!("{last}! reads a file that the judge will not have"))
                }
                Role::Macro if READS_THE_BUILD.contains(&&last[..]) => {
                    return refuse(format!("{last}! would give something else in a submission"))
                }
                Role::FeatureTest => {
                    return refuse("a submission has no Cargo features".to_string())
                }
                _ if !path.is_qualified() || own_modules.contains(first) => continue,
                _ => {}
            }
            if self.owner.depends_on(first) {
                if first != CORE && !self.project.stand_in(first).is_file() {
                    let wanted = self.project.show(&self.project.stand_in(first));
                    return refuse(format!(
                        "the crate {first} has no stand-in, which would be {wanted}"
                    ));
                }
                self.stand_ins.extend(Some(first.clone()).filter(|name| name != CORE));
                source.replace(path.head.clone(), format!("crate::{first}"));
            } else if let (Some(home), "crate") = (self.home, &first[..]) {
                source.replace(path.head.clone(), format!("crate::{home}"));
            }
            self.paths.push(path);
        }
        Ok(())
    }
}

/// Finds a module's file by the compiler's rules. `inline` holds the modules around it.
fn declare(
    source: &Source,
    module: &ItemMod,
    folder: &Path,
    inline: &[&ItemMod],
) -> Result<Declaration> {
    let Range { mut start, end } = module.span().byte_range();
    let sets_path = |attribute: &syn::Attribute| {
        paths::find(quote::ToTokens::to_token_stream(attribute))
            .iter()
            .any(|path| path.segments == ["path"])
    };
    if inline.iter().chain([&module]).flat_map(|module| &module.attrs).any(sets_path) {
        return Err(source
            .refusal(start, "#[path] is not followed; put the module's file in its usual place"));
    }
    let name = module.ident.unraw().to_string();
    let mut folder = folder.to_owned();
    folder.extend(inline.iter().map(|outer| outer.ident.unraw().to_string()).chain([name.clone()]));
    let mut files = vec![folder.with_extension("rs"), folder.join("mod.rs")];
    files.retain(|file| file.is_file());
    let Ok([file]) = <[PathBuf; 1]>::try_from(files) else {
        return Err(source.refusal(start, &format!("expected either {name}.rs or {name}/mod.rs")));
    };

    // The comments just above and beside it go with it.
    while let Some(above) = source.line_at(start).start.checked_sub(1).map(|at| source.line_at(at))
    {
        let line = source.text[above.clone()].trim();
        if !source.text[above.end..start].trim().is_empty()
            || !is_plain_comment(line)
            || line.contains(['"', '*'])
        {
            break;
        }
        start = above.start;
    }
    let beside = source.text[end..source.line_at(end).end].trim_end();
    let comment = if is_plain_comment(beside.trim_start()) { beside } else { "" }.to_string();
    Ok(Declaration {
        opening: source.edited(start..end - 1),
        range: start..end + comment.len(),
        comment,
        name,
        file,
        folder,
    })
}

#[derive(Default)]
struct Finder<'ast> {
    inline: Vec<&'ast ItemMod>,
    /// Every module, with the inline modules around it.
    found: Vec<(Vec<&'ast ItemMod>, &'ast ItemMod)>,
    /// Each `use NAME;` and `extern crate NAME;`.
    imports: Vec<(String, Range<usize>)>,
    renamed_crates: Vec<&'ast syn::ItemExternCrate>,
}

impl<'ast> Visit<'ast> for Finder<'ast> {
    fn visit_item_mod(&mut self, module: &'ast ItemMod) {
        self.found.push((self.inline.clone(), module));
        self.inline.push(module);
        visit::visit_item_mod(self, module);
        self.inline.pop();
    }

    fn visit_item_use(&mut self, import: &'ast syn::ItemUse) {
        if let syn::UseTree::Name(name) = &import.tree {
            self.imports.push((name.ident.to_string(), import.span().byte_range()));
        }
    }

    fn visit_item_extern_crate(&mut self, import: &'ast syn::ItemExternCrate) {
        match import.rename {
            None => self.imports.push((import.ident.to_string(), import.span().byte_range())),
            Some(_) => self.renamed_crates.push(import),
        }
    }
}
