//! Java. `MakeJar.java`, the *helper*, runs the compiler.

use super::{heap_megabytes, stack_megabytes};
use crate::program::build::Build;
use crate::program::error::Built;
use anyhow::Context;
use std::collections::hash_map::DefaultHasher;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use tool_support::signals;

const HELPER: &str = include_str!("MakeJar.java");
/// The compiler's own classes, in a form that loads quickly.
const ARCHIVE: &str = "compiler.jsa";
/// A tool's run is short, and one that is killed would leave its performance data in `/tmp`.
const TOOL_OPTIONS: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

struct Jdk {
    javac: PathBuf,
    java: PathBuf,
    version: String,
}

pub(in crate::program) fn java(build: &mut Build) -> Built<Vec<OsString>> {
    let jdk = find_jdk(build)?;
    let helper = compiled_helper(build, &jdk)?;
    let jar = build.folder().join("program.jar");
    let mut make_jar = words![jdk.java];
    make_jar.extend(TOOL_OPTIONS.map(OsString::from));
    if helper.join(ARCHIVE).is_file() {
        make_jar.push(option("-XX:SharedArchiveFile=", &helper.join(ARCHIVE)));
    }
    make_jar.extend(words!["-cp", helper, "MakeJar", jar, build.names.copy]);
    if let Some(driver) = &build.driver {
        make_jar.push(driver.into());
    }
    build.run(make_jar)?;

    let heap = heap_megabytes(build.settings.megabytes);
    // One array can be only as large as what the young objects' part leaves.
    let young = (heap / 8).clamp(2, 64);
    let mut words = words![
        jdk.java,
        format!("-Xmx{heap}m"),
        format!("-Xmn{young}m"),
        format!("-Xss{}m", stack_megabytes(build.settings.megabytes)),
        "-XX:+UseSerialGC",
        "-XX:CICompilerCount=2",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
    ];
    if build.settings.is_online {
        words.push("-DONLINE_JUDGE=1".into());
    }
    words.extend(words!["-jar", jar]);
    Ok(words)
}

/// What is on the PATH may be a version manager's script, which chooses a JDK by the current folder.
fn find_jdk(build: &mut Build) -> Built<Jdk> {
    let javac = build.tool(&["javac"])?;
    let question = words![javac, "-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-J-version"];
    let settings = build.run(question)?.stderr;
    let property = |name: &str| {
        let start = format!("{name} = ");
        let value = settings.lines().find_map(|line| line.trim_start().strip_prefix(&start));
        value.with_context(|| format!("{} did not give its {name}", javac.display()))
    };
    let java = Path::new(property("java.home")?).join("bin/java").with_extension(EXE_EXTENSION);
    let version = property("java.version")?.to_string();
    Ok(Jdk { javac, java, version })
}

/// Returns the folder of the helper's classes. They take as long to compile as a solution does, so
/// they are kept in the target directory.
fn compiled_helper(build: &mut Build, jdk: &Jdk) -> Built<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (HELPER, ARCHIVE, &jdk.java, &jdk.version).hash(&mut hasher);
    let helpers = build.problem.workspace.target.join("java-helpers");
    let kept = helpers.join(format!("{:016x}", hasher.finish()));
    if kept.is_dir() {
        return Ok(kept);
    }
    let cannot_write = || format!("cannot write in {}", helpers.display());
    fs::create_dir_all(&helpers).with_context(cannot_write)?;
    let draft = tempfile::tempdir_in(&helpers).with_context(cannot_write)?;
    let source = build.add("helper/MakeJar.java", HELPER)?;
    let mut words = words![jdk.javac];
    words.extend(TOOL_OPTIONS.map(|option| format!("-J{option}").into()));
    // Without a class path, the user's other files would be on it.
    words.extend(words!["-cp", draft.path(), "-d", draft.path(), source]);
    build.run(words)?;
    // Not every JDK can make one, and compiling works without it.
    if make_archive(build, jdk, draft.path(), &source).is_err() {
        signals::check()?;
        let _ = fs::remove_file(draft.path().join(ARCHIVE));
    }
    let renamed = fs::rename(draft.path(), &kept);
    // Another run may have been quicker.
    if !kept.is_dir() {
        renamed.with_context(cannot_write)?;
    }
    Ok(kept)
}

/// Archives the classes that are loaded while the helper compiles a sample.
fn make_archive(build: &mut Build, jdk: &Jdk, helper: &Path, sample: &Path) -> Built<()> {
    let list = build.folder().join("classes.txt");
    let mut rehearsal = words![jdk.java, option("-XX:DumpLoadedClassList=", &list)];
    rehearsal.extend(TOOL_OPTIONS.map(OsString::from));
    rehearsal.extend(words!["-cp", helper, "MakeJar", sample.with_extension("jar"), sample]);
    build.run(rehearsal)?;
    build.run(words![
        jdk.java,
        "-XX:-UsePerfData",
        "-Xshare:dump",
        option("-XX:SharedClassListFile=", &list),
        option("-XX:SharedArchiveFile=", &helper.join(ARCHIVE)),
    ])?;
    Ok(())
}

fn option(name: &str, path: &Path) -> OsString {
    let mut option = OsString::from(name);
    option.push(path);
    option
}
