//! A JavaScript submission: a crate's `wasm/solution.js`, and the WebAssembly that it calls.

use crate::editions::MAIN_EDITION;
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
    let mut missing = Vec::new();
    if !has_target(workshop) {
        missing.push(format!("the WebAssembly target is missing: rustup target add {TARGET}"));
    }
    if which::which("node").is_err() {
        missing.push("Node is missing: install Node.js 12 or later".to_string());
    }
    missing
}

fn has_target(workshop: &Workshop) -> bool {
    let question = ["--print", "target-libdir", "--target", TARGET];
    let Ok(folder) = workshop.run(workshop.rustc().args(question)) else { return false };
    let Ok(libraries) = fs::read_dir(folder.trim_end()) else { return false };
    libraries.flatten().any(|library| library.file_name().to_string_lossy().starts_with("libstd-"))
}

/// `solution.js`, then `exports.rs`.
pub fn sources(problem: &Crate) -> Result<[String; 2]> {
    let text = |name: &str| read(&problem.folder.join(name)).map(|bytes| decode(&bytes));
    Ok([text("wasm/solution.js")?, text("wasm/exports.rs")?])
}

pub fn code(workshop: &Workshop, problem: &Crate, rust: &str) -> Result<String> {
    let name = problem.name.replace('-', "_");
    let [solution, exports] = sources(problem)?;

    let solver = workshop.write(&format!("{name}.rs"), rust)?;
    let library = workshop.path(&format!("lib{name}.rlib"));
    // As a library, it has no use for its `main`.
    compile(workshop, &["--crate-type=rlib", "-Adead_code"], &solver, &library)?;

    let exports = workshop.write("exports.rs", &exports)?;
    let wasm = workshop.path("solver.wasm");
    // Node 12 and 16 reject the padded table indices of Rust 1.82 and later. Compressing mends them.
    let options = [
        "--crate-type=cdylib",
        "-Clto",
        "-Cstrip=symbols",
        "-Clink-arg=--compress-relocations",
        "--extern",
        &name,
    ];
    compile(workshop, &options, &exports, &wasm)?;

    let bytes = fs::read(wasm)?;
    let lines = bytes.chunks(BYTES_PER_LINE).map(|line| BASE64_STANDARD.encode(line));
    let base64 = Vec::from_iter(lines).join("\n");
    Ok(format!("{solution}\nfunction solverInBase64() {{\n  return `\n{base64}`;\n}}\n"))
}

fn compile(workshop: &Workshop, options: &[&str], input: &Path, output: &Path) -> Result<()> {
    let folder = workshop.path("");
    let mut remap = OsString::from("--remap-path-prefix=");
    remap.push(&folder);
    remap.push("=");
    let mut rustc = workshop.rustc();
    rustc.args(["--edition", MAIN_EDITION, "--target", TARGET]);
    rustc.arg(remap).arg("-L").arg(folder);
    rustc.args(["-Copt-level=s", "-Cpanic=abort", "-Ccodegen-units=1", "-Ctarget-cpu=mvp"]);
    rustc.args(options).arg("-o").args([output, input]);
    workshop.run(&mut rustc)?;
    Ok(())
}

/// Judges the code. Returns a line on how it was made.
pub fn check(workshop: &Workshop, problem: &Crate, code: &str) -> Result<String> {
    let file = workshop.write(&format!("{}.js", problem.name), code)?;
    workshop.judge(problem, &file)?;
    Ok(format!("Built with {}.", workshop.rustc_version()?))
}
