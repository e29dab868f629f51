//! Reading a crate's files, and putting each module's code where it is declared.

use crate::declarations::{Declaration, Declarations};
use crate::paths::{self, FoundPath, Role};
use crate::project::Project;
use crate::source::Source;
use crate::trim::trim;
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::Path;
use syn::spanned::Spanned;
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

/// Where the code of a file's modules goes.
#[derive(PartialEq)]
enum Modules {
    InPlace,
    Apart,
}

impl<'a> Reader<'a> {
    pub fn new(project: &'a Project, owner: &'a Crate, home: Option<&'a str>) -> Self {
        Reader { project, owner, home, paths: Vec::new(), stand_ins: BTreeSet::new() }
    }

    /// The code of a file that is the root of its folder. Its modules are given apart, unless a
    /// macro could make their order matter.
    pub fn root(&mut self, file: &Path) -> Result<(String, Vec<Declaration>)> {
        self.read(file, file.parent().unwrap_or(file), Modules::Apart)
    }

    /// The code of any other file, with its modules in place.
    pub fn whole(&mut self, file: &Path) -> Result<String> {
        let (code, _) = self.read(file, &file.with_extension(""), Modules::InPlace)?;
        Ok(code)
    }

    pub fn module(&mut self, declaration: &Declaration) -> Result<String> {
        let Declaration { name, opening, comment, file, folder, .. } = declaration;
        let (body, _) = self.read(file, folder, Modules::InPlace)?;
        Ok(format!("{opening} {{{comment}\n{}\n}} // mod {name}\n", body.trim_end()))
    }

    /// Returns the file's code, and the modules that were left out of it.
    fn read(
        &mut self,
        file: &Path,
        folder: &Path,
        modules: Modules,
    ) -> Result<(String, Vec<Declaration>)> {
        let mut source = Source::read(file, self.project.show(file))?;
        source.is_traced = self.project.is_traced;
        trim(&mut source)?;
        let syntax: syn::File = source.parse()?;
        let declared = Declarations::of(&syntax);
        self.cut_imports_of_crates(&mut source, &declared)?;
        let own = Vec::from_iter(declared.modules.iter().map(|module| module.name()));
        self.anchor_paths(&mut source, &own)?;

        let has_macros = ["macro_rules", "macro_use"].iter().any(|word| source.text.contains(word));
        let mut apart = Vec::new();
        for module in &declared.modules {
            if self.owner.depends_on(&module.name()) {
                let at = module.item.span().byte_range().start;
                return Err(source.refusal(at, "a module can't have the name of a dependency"));
            }
            if module.item.content.is_some() {
                continue;
            }
            let declaration = Declaration::new(&source, module, folder)?;
            if modules == Modules::Apart && module.is_at_top_of(&syntax) && !has_macros {
                source.cut(declaration.range.clone());
                apart.push(declaration);
            } else {
                let code = self.module(&declaration)?;
                source.replace(declaration.range, code);
            }
        }
        Ok((source.edited(0..source.text.len()), apart))
    }

    /// Every path is about to start from the root, where such an import would clash.
    fn cut_imports_of_crates(&self, source: &mut Source, declared: &Declarations) -> Result<()> {
        for import in &declared.imports {
            if !self.owner.depends_on(&import.name) {
                continue;
            }
            if import.is_renamed {
                let remedy = "write `use` in place of `extern crate`";
                return Err(source.refusal(import.range.start, remedy));
            }
            source.cut(import.range.clone());
        }
        Ok(())
    }

    /// Paths that start with `crate::` are the only ones that mean the same in every edition.
    fn anchor_paths(&mut self, source: &mut Source, own_modules: &[String]) -> Result<()> {
        for path in paths::find(source.parse()?) {
            if let Some(cause) = why_unportable(&path) {
                return Err(source.refusal(path.head.start, &cause));
            }
            let first = &path.segments[0];
            if !path.is_qualified() || own_modules.contains(first) {
                continue;
            }
            if self.owner.depends_on(first) {
                if first != CORE {
                    self.need_stand_in(source, &path)?;
                }
                source.replace(path.head.clone(), format!("crate::{first}"));
            } else if first == "crate" {
                if let Some(home) = self.home {
                    source.replace(path.head.clone(), format!("crate::{home}"));
                }
            }
            self.paths.push(path);
        }
        Ok(())
    }

    fn need_stand_in(&mut self, source: &Source, path: &FoundPath) -> Result<()> {
        let name = &path.segments[0];
        let file = self.project.stand_in(name);
        if !file.is_file() {
            let wanted = self.project.show(&file);
            let cause = format!("the crate {name} has no stand-in, which would be {wanted}");
            return Err(source.refusal(path.head.start, &cause));
        }
        self.stand_ins.insert(name.clone());
        Ok(())
    }
}

/// Why a path would not mean the same in a submission.
fn why_unportable(path: &FoundPath) -> Option<String> {
    let name = path.last();
    match path.role {
        Role::Macro if READS_A_FILE.contains(&name) => {
            Some(format!("{name}! reads a file that the judge will not have"))
        }
        Role::Macro if READS_THE_BUILD.contains(&name) => {
            Some(format!("{name}! would give something else in a submission"))
        }
        Role::FeatureTest => Some("a submission has no Cargo features".to_string()),
        _ => None,
    }
}
