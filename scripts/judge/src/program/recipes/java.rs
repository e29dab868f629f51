//! Java. `MakeJar.java`, the *helper*, runs the compiler.

use super::{heap_megabytes, stack_megabytes};
use crate::process::Status;
use crate::program::build::Build;
use crate::program::error::{unless_refused, BuildError, Built};
use crate::program::kept::Kept;
use anyhow::Context;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use tool_support::signals;

const HELPER: &str = include_str!("MakeJar.java");
/// The helper's exit status for a source that does not compile.
const REFUSED: Status = Status::Exited(3);
/// Leaves it to the helper to find the class with `main`.
const ANY_CLASS: &str = "-";
const HELPER_JAR: &str = "helper.jar";
/// The compiler's own classes, in a form that loads quickly.
const ARCHIVE: &str = "compiler.jsa";
/// A tool's run is short, and one that is killed would leave its performance data in `/tmp`.
const TOOL_OPTIONS: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

struct Jdk {
    javac: PathBuf,
    home: PathBuf,
    java: PathBuf,
    version: String,
}

pub(in crate::program) fn java(build: &mut Build) -> Built<Vec<OsString>> {
    let jdk = find_jdk(build)?;
    let jar = build.folder().join("program.jar");
    let class = build.settings.rules.java_class.clone().unwrap_or(ANY_CLASS.into());
    let mut arguments = words![jar, class, build.names.copy];
    if let Some(driver) = &build.driver {
        arguments.push(driver.into());
    }
    make_jar(build, &jdk, &arguments)?;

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
    words.extend(build.settings.defines.iter().map(|name| format!("-D{name}=1").into()));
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
    let home = PathBuf::from(property("java.home")?);
    let java = home.join("bin/java").with_extension(EXE_EXTENSION);
    let version = property("java.version")?.to_string();
    Ok(Jdk { javac, home, java, version })
}

/// The helper takes as long to compile as a solution does, so it is kept. If the kept one gives no
/// verdict on the source, a new one does.
fn make_jar(build: &mut Build, jdk: &Jdk, arguments: &[OsString]) -> Built<()> {
    let kept = Kept::new(build, "java-helpers", &jdk.java, format!("{}\n{HELPER}", jdk.version));
    if kept.provide(build, "the Java helpers", |build, folder| keep_helper(build, jdk, folder))? {
        let mut options = words!["-cp", kept.folder.join(HELPER_JAR)];
        if kept.folder.join(ARCHIVE).is_file() {
            options.push(option("-XX:SharedArchiveFile=", &kept.folder.join(ARCHIVE)));
        }
        match run_helper(build, jdk, options, arguments) {
            Ok(()) => return Ok(()),
            Err(BuildError::Refused(error))
                if error.status == REFUSED || error.excess.is_some() =>
            {
                return Err(BuildError::Refused(error));
            }
            Err(_) => {
                signals::check()?;
                kept.discard();
            }
        }
    }
    let source = compile_helper(build, jdk)?;
    run_helper(build, jdk, words!["-cp", source.with_file_name("")], arguments)
}

fn run_helper(
    build: &mut Build,
    jdk: &Jdk,
    options: Vec<OsString>,
    arguments: &[OsString],
) -> Built<()> {
    let mut words = words![jdk.java];
    words.extend(TOOL_OPTIONS.map(OsString::from));
    words.extend(options);
    words.push("MakeJar".into());
    words.extend_from_slice(arguments);
    build.run(words)?;
    Ok(())
}

/// Returns the helper's source file, which now has its classes beside it.
fn compile_helper(build: &mut Build, jdk: &Jdk) -> Built<PathBuf> {
    let source = build.add("helper/MakeJar.java", HELPER)?;
    let mut words = words![jdk.javac];
    words.extend(TOOL_OPTIONS.map(|option| format!("-J{option}").into()));
    // Without a class path, the user's other files would be on it.
    words.extend(words!["-cp", source.with_file_name(""), source]);
    build.run(words)?;
    Ok(source)
}

/// The helper makes its own jar, and the classes that are loaded meanwhile are archived.
fn keep_helper(build: &mut Build, jdk: &Jdk, folder: &Path) -> Built<Vec<String>> {
    let source = compile_helper(build, jdk)?;
    let jar = folder.join(HELPER_JAR);
    let list = build.folder().join("classes.txt");
    let listing = option("-XX:DumpLoadedClassList=", &list);
    let options = words!["-cp", source.with_file_name(""), listing];
    let arguments = words![jar, ANY_CLASS, source];
    run_helper(build, jdk, options, &arguments)?;
    let archive = folder.join(ARCHIVE);
    let dumped = build.run(words![
        jdk.java,
        "-XX:-UsePerfData",
        "-Xshare:dump",
        option("-XX:SharedClassListFile=", &list),
        option("-XX:SharedArchiveFile=", &archive),
        // JDK 11 takes an archive only with the class path that it was made with.
        "-cp",
        jar,
    ]);
    // Not every JDK can make one, and compiling works without it.
    if unless_refused(dumped)?.is_none() {
        let _ = fs::remove_file(archive);
    }
    let sources = [jdk.java.clone(), jdk.home.join("lib/modules")];
    Ok(sources.iter().map(|path| path.to_string_lossy().into()).collect())
}

fn option(name: &str, path: &Path) -> OsString {
    let mut option = OsString::from(name);
    option.push(path);
    option
}
