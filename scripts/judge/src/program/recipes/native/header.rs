//! `<bits/stdc++.h>`, precompiled. GCC itself passes over it where it would change a file's meaning.

use super::compilers::{system_flag, Compiler, AS_JUDGED};
use super::family::CPP;
use crate::program::build::Build;
use crate::program::error::unless_refused;
use crate::program::kept::Kept;
use crate::workdir;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;

const NAME: &str = "bits/stdc++.h";
/// As `mended-stdc++.h` has it.
const SOURCE: &str = "#include <bits/stdc++.h>\n#include <cassert>\n";

/// One way to precompile it.
pub struct Variant<'a> {
    /// The name of its folder in the target directory.
    pub shelf: &'a str,
    pub what: &'a str,
    pub flags: &'a [&'a str],
    /// What stands before the header.
    pub prelude: &'a str,
}

pub const PLAIN: Variant = Variant {
    shelf: "cpp-headers",
    what: "a precompiled <bits/stdc++.h>",
    flags: &AS_JUDGED,
    prelude: "",
};

/// The folder to put first on the path of headers, for the first standard. `None` if the file has no
/// use for one, or there is none to be had.
pub fn precompiled(
    build: &mut Build,
    compiler: &Compiler,
    variant: &Variant,
) -> Result<Option<Kept>> {
    let includes_it = |line: &str| line.trim_start().starts_with('#') && line.contains(NAME);
    let is_for_gpp = compiler.family.extension == CPP.extension && !compiler.is_clang;
    // A driver has to include other headers first.
    if !is_for_gpp || build.driver.is_some() || !build.text.lines().any(includes_it) {
        return Ok(None);
    }
    let mut gpp = words![compiler.path, CPP.standards[0].flag, "-xc++-header"];
    gpp.extend(variant.flags.iter().map(Into::into));
    gpp.push(system_flag().into());
    // It answers with its version, its flags and where it looks for headers.
    let question = [gpp.clone(), words!["-E", "-v", "-"]].concat();
    let Some(version) = unless_refused(build.run(question))? else { return Ok(None) };

    let text = format!("{}{SOURCE}", variant.prelude);
    let kept = Kept::new(build, variant.shelf, &compiler.path, version.stderr + &text);
    let is_whole = kept.provide(build, variant.what, |build, folder| {
        let header = folder.join(NAME);
        fs::create_dir(folder.join("bits")).context("cannot make a folder")?;
        // GCC reads this where it passes over the precompiled one, as at a second `#include`.
        workdir::write(&header, format!("#include_next <{NAME}>\n"))?;
        let source = build.add("precompiled.h", &text)?;
        gpp.extend(words![source, "-H", "-o", header.with_extension("h.gch")]);
        Ok(headers_listed(&build.run(gpp)?.stderr))
    })?;
    Ok(is_whole.then_some(kept))
}

/// `-H` gives each header a line, with a dot for each level of nesting.
fn headers_listed(stderr: &str) -> Vec<String> {
    let paths = stderr.lines().filter_map(|line| Some(line.strip_prefix('.')?.split_once(' ')?.1));
    BTreeSet::from_iter(paths).into_iter().map(String::from).collect()
}
