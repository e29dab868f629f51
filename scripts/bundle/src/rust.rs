//! A Rust submission: a solver crate at the root of the file, then the parts of bfs-core that it
//! uses, then the stand-ins that those need.

use crate::declarations::Declaration;
use crate::modules::{Reader, CORE};
use crate::paths::{self, FoundPath, Role};
use crate::project::Project;
use crate::source::{tidy, Source};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use tool_support::workspace::Crate;
use walkdir::WalkDir;

pub fn code(project: &Project, problem: &Crate) -> Result<String> {
    refuse_exported_macros(project)?;
    tidy(&assemble(project, problem)?)
}

/// The same lines, each with a mark of [where it comes from](crate::origins).
pub fn traced(project: &Project, problem: &Crate) -> Result<String> {
    assemble(&Project { is_traced: true, ..*project }, problem)
}

fn assemble(project: &Project, problem: &Crate) -> Result<String> {
    let mut solver = Reader::new(project, problem, None);
    let (root, modules) = solver.root(&problem.folder.join("src/lib.rs"))?;
    let mut code = root + "\n\nfn main() -> std::process::ExitCode {\n    JUDGE.run()\n}\n";
    for module in &modules {
        write!(code, "\n{}", solver.module(module)?)?;
    }

    let mut core = Reader::new(project, project.core, Some(CORE));
    let named = core_modules_named(&solver.paths, &modules);
    let support = core_code(project, &mut core, named)?;
    write!(code, "\n// Support code, shared with other solvers.\npub mod {CORE} {{\n{support}}} // mod {CORE}\n")?;
    for name in solver.stand_ins.union(&core.stand_ins) {
        let stand_in =
            Reader::new(project, project.core, Some(name)).whole(&project.stand_in(name))?;
        write!(code, "\nmod {name} {{\n{}\n}} // mod {name}\n", stand_in.trim_end())?;
    }
    Ok(code)
}

/// `#[macro_export]` puts a macro at the root of its crate. A solver is the root of its submission,
/// so its own macros carry over. bfs-core and the stand-ins become modules, so theirs don't.
fn refuse_exported_macros(project: &Project) -> Result<()> {
    let files = ["src", "stand-ins"].map(|folder| WalkDir::new(project.core.folder.join(folder)));
    let files = files.into_iter().flatten().flatten().map(|entry| entry.into_path());
    for file in files.filter(|file| file.extension() == Some("rs".as_ref())) {
        let Ok(source) = Source::read(&file, project.show(&file)) else { continue };
        let found = source.parse().map(paths::find).unwrap_or_default();
        if let Some(export) = found.iter().find(|path| path.segments == ["macro_export"]) {
            let cause = "#[macro_export] would move this macro out of its crate's module";
            let remedy = "make it a function, or define it in the solver";
            return Err(source.refusal(export.head.start, &format!("{cause}; {remedy}")));
        }
    }
    Ok(())
}

/// The root of bfs-core with only the modules named, and those that they name in turn.
fn core_code(project: &Project, core: &mut Reader, mut named: BTreeSet<String>) -> Result<String> {
    let (root, declared) = core.root(&project.core.folder.join("src/lib.rs"))?;
    let mut modules = BTreeMap::new();
    loop {
        named.extend(core.paths.drain(..).filter_map(|path| first_name(&path).cloned()));
        let is_missing = |module: &&Declaration| {
            named.contains(&module.name) && !modules.contains_key(&module.name)
        };
        let Some(module) = declared.iter().find(is_missing) else { break };
        modules.insert(&module.name, core.module(module)?);
    }
    // The root's summary describes the whole crate, which this is not.
    let root: String =
        root.split_inclusive('\n').skip_while(|line| line.starts_with("//!")).collect();
    Ok(modules.values().fold(root, |code, module| code + "\n" + module))
}

fn first_name(path: &FoundPath) -> Option<&String> {
    path.segments.iter().find(|segment| !["crate", "self", "super"].contains(&&segment[..]))
}

/// The names that a solver may be taking from bfs-core.
fn core_modules_named(paths: &[FoundPath], own_modules: &[Declaration]) -> BTreeSet<String> {
    let mut core_names = vec![CORE];
    let mut has_glob = false;
    for path in paths.iter().filter(|path| path.segments[0] == CORE) {
        match (path.segments.get(1).map(String::as_str), &path.role) {
            (None | Some("self"), Role::Import(Some(alias))) => core_names.push(alias),
            (Some("*"), _) => has_glob = true,
            _ => {}
        }
    }
    let mut named = BTreeSet::new();
    for path in paths {
        let Some(first) = first_name(path) else { continue };
        if core_names.contains(&&first[..]) {
            let mut from_core = path.segments.iter().skip_while(|&segment| segment != first);
            if let Some(module) = from_core.nth(1) {
                named.insert(module.clone());
            }
            continue;
        }
        let is_anchored = *first != path.segments[0];
        let is_own = is_anchored && own_modules.iter().any(|module| module.name == *first);
        if has_glob && !is_own {
            named.insert(first.clone());
        }
    }
    named
}
