//! A JavaScript submission: a crate's `wasm/solution.js`, and the WebAssembly that it calls.

use crate::rust::MAIN_EDITION;
use crate::workshop::Workshop;
use anyhow::Result;
use base64::prelude::{Engine, BASE64_STANDARD};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use tool_support::text::{decode, read};
use tool_support::workspace::Crate;

const TARGET: &str = "wasm32-unknown-unknown";
/// 75 bytes make a line of 100 characters.
const BYTES_PER_LINE: usize = 75;

pub fn is_offered(problem: &Crate) -> bool {
    problem.folder.join("wasm/solution.js").is_file()
}

/// A line on each missing tool, and how to get it.
pub fn missing_tools(workshop: &Workshop) -> Vec<String> {
    let folder =
        workshop.run(workshop.rustc().args(["--print", "target-libdir", "--target", TARGET]));
    let mut libraries =
        folder.into_iter().flat_map(|folder| fs::read_dir(folder.trim_end())).flatten().flatten();
    let mut missing = Vec::new();
    if !libraries.any(|library| library.file_name().to_string_lossy().starts_with("libstd-")) {
        missing.push(format!("the WebAssembly target is missing: rustup target add {TARGET}"));
    }
    if which::which("node").is_err() {
        missing.push("Node is missing: install Node.js 12 or later".to_string());
    }
    missing
}

/// `solution.js`, then `exports.rs`.
pub fn sources(problem: &Crate) -> Result<[String; 2]> {
    let text = |name: &str| read(&problem.folder.join(name)).map(|bytes| decode(&bytes));
    Ok([text("wasm/solution.js")?, text("wasm/exports.rs")?])
}

pub fn code(workshop: &Workshop, problem: &Crate, rust: &str) -> Result<String> {
    let name = problem.name.replace('-', "_");
    let [solution, exports] = sources(problem)?;
    let (library, wasm) = (workshop.path(&format!("lib{name}.rlib")), workshop.path("solver.wasm"));
    let compile = |options: &[&str], output: &Path, input: &Path| {
        let remap = OsString::from_iter([
            "--remap-path-prefix=".as_ref(),
            workshop.path("").as_os_str(),
            "=".as_ref(),
        ]);
        let mut rustc = workshop.rustc();
        rustc
            .args(["--edition", MAIN_EDITION, "--target", TARGET])
            .arg(remap)
            .arg("-L")
            .arg(workshop.path(""));
        rustc.args(["-Copt-level=s", "-Cpanic=abort", "-Ccodegen-units=1", "-Ctarget-cpu=mvp"]);
        workshop.run(rustc.args(options).arg("-o").args([output, input]))
    };
    // As a library, it has no use for its `main`.
    compile(
        &["--crate-type=rlib", "-Adead_code"],
        &library,
        &workshop.write(&format!("{name}.rs"), rust)?,
    )?;
    // Node 12 and 16 reject the padded table indices of Rust 1.82 and later. Compressing mends them.
    let options = [
        "--crate-type=cdylib",
        "-Clto",
        "-Cstrip=symbols",
        "-Clink-arg=--compress-relocations",
        "--extern",
        &name,
    ];
    compile(&options, &wasm, &workshop.write("exports.rs", &exports)?)?;

    let lines: Vec<String> =
        fs::read(wasm)?.chunks(BYTES_PER_LINE).map(|bytes| BASE64_STANDARD.encode(bytes)).collect();
    Ok(format!(
        "{solution}\nfunction solverInBase64() {{\n  return `\n{}`;\n}}\n",
        lines.join("\n")
    ))
}

/// Judges the code. Returns a line on how it was made.
pub fn check(workshop: &Workshop, problem: &Crate, code: &str) -> Result<String> {
    workshop.judge_source(problem, &workshop.write(&format!("{}.js", problem.name), code)?)?;
    Ok(format!("Built with {}.", workshop.rustc_version()?))
}
