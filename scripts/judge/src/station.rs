//! A place where one program is judged on one case at a time.

use crate::compare::{first_difference, Origin};
use crate::excerpt;
use crate::folder::{self, Scratch};
use crate::program::{Kind, Program};
use crate::run::{Measured, Request, Runner};
use crate::verdict::{self, Outcome, Verdict};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Station<'a> {
    pub program: &'a Program<'a>,
    pub folder: PathBuf,
    runner: Runner,
}

impl<'a> Station<'a> {
    pub fn new(program: &'a Program, scratch: &Scratch) -> Result<Self> {
        let station = Station { program, folder: scratch.new_folder()?, runner: Runner::start()? };
        fs::create_dir(station.file("top")).context("cannot make a temporary directory")?;
        station.clean()?;
        Ok(station)
    }

    pub fn judge(&mut self, input: &Path, answer: &Path, time_limit: Duration) -> Result<Outcome> {
        let (measured, output) = self.run(input, time_limit)?;
        let outcome = self.assess(measured, input, answer, &output)?;
        self.clean()?;
        Ok(outcome)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// A case's files go when it ends.
    fn clean(&self) -> Result<()> {
        for name in ["stdin", "stdout", "stderr", "returned"] {
            folder::remove(&self.file(name)).context("cannot remove a temporary file")?;
        }
        folder::restore(&self.file("top"), &self.program.mirror)
    }

    /// Also returns the file that should hold the answer.
    fn run(&mut self, input: &Path, time_limit: Duration) -> Result<(Measured, PathBuf)> {
        let directory = self.file("top").join(&self.program.mirror.working_directory);
        let files = self.program.problem.files().filter(|_| self.program.kind != Kind::Function);
        let mut words = self.program.words.clone();
        let [copy, output] = match &files {
            Some(names) => [0, 1].map(|end| directory.join(&names[end])),
            None if self.program.kind == Kind::Function => {
                words.push(self.file("returned").into());
                ["stdin", "returned"].map(|name| self.file(name))
            }
            None => ["stdin", "stdout"].map(|name| self.file(name)),
        };
        // Even stdin is a copy, as a program can open it again for writing.
        let mut original =
            File::open(input).with_context(|| format!("cannot read {}", input.display()))?;
        let copied = File::create(&copy).and_then(|mut copy| io::copy(&mut original, &mut copy));
        copied.with_context(|| format!("cannot copy the input to {}", copy.display()))?;

        let measured = self.runner.run(&Request {
            words,
            directory: directory.into(),
            stdin: files.is_none().then(|| copy.into()),
            stdout: self.file("stdout").into(),
            stderr: self.file("stderr").into(),
            time_limit,
            memory_limit: self.program.limits.megabytes << 20,
        })?;
        Ok((measured, output))
    }

    /// A compiled source's heap is sized to fit the limit, so it fills before the limit is passed.
    fn says_heap_is_full(&self, measured: &Measured) -> Result<bool> {
        if measured.status == 0 || self.program.kind == Kind::Command {
            return Ok(false);
        }
        let messages =
            ["java.lang.OutOfMemoryError: Java heap space", "JavaScript heap out of memory"];
        let stderr = String::from_utf8_lossy(&excerpt::last_bytes(&self.file("stderr"), 1 << 18)?)
            .into_owned();
        Ok(messages.iter().any(|message| stderr.contains(message)))
    }

    fn assess(
        &self,
        measured: Measured,
        input: &Path,
        answer: &Path,
        output: &Path,
    ) -> Result<Outcome> {
        let Program { problem, limits, kind, .. } = self.program;
        let heap_is_full = self.says_heap_is_full(&measured)?;
        let has_output = output.is_file();
        let mut focus = [0; 2];
        let (verdict, mut lines) =
            if let Some(failure) = verdict::of_run(&measured, limits, heap_is_full) {
                failure
            } else if !has_output && *kind == Kind::Function {
                (
                    Verdict::Wrong,
                    vec!["the function ended the process, and returned nothing".to_string()],
                )
            } else if !has_output {
                let name = output.file_name().unwrap_or_default().to_string_lossy();
                (Verdict::Wrong, vec![format!("{name} was not written")])
            } else if let Some(difference) = first_difference(answer, output)? {
                focus = difference.offsets;
                (Verdict::Wrong, vec![difference.description])
            } else {
                return Ok(Outcome {
                    verdict: Verdict::Accepted,
                    measured: Some(measured),
                    lines: Vec::new(),
                    hint: None,
                });
            };
        folder::check_space(&self.folder)?;

        let stdout = self.file("stdout");
        let has_printed = stdout.metadata().is_ok_and(|about| about.len() > 0);
        let mut show = |label: &str, text: Vec<String>| {
            lines
                .extend(text.iter().map(|line| format!("{label:7} {line}").trim_end().to_string()));
        };
        show("input:", excerpt::around(input, Origin::Saved, 0)?);
        show("answer:", excerpt::around(answer, Origin::Saved, focus[0])?);
        if has_output {
            show("output:", excerpt::around(output, Origin::Written, focus[1])?);
        }
        if has_printed && output != stdout {
            show("stdout:", excerpt::around(&stdout, Origin::Written, 0)?);
        }
        show("stderr:", excerpt::tail(&self.file("stderr"))?);

        let may_be_function =
            *kind == Kind::Command && !has_printed && !problem.drivers().is_empty();
        let hint = may_be_function.then(|| {
            let name = &problem.name;
            format!("The command printed nothing. If it only defines a function, use: judge.sh {name} SOURCE")
        });
        Ok(Outcome { verdict, measured: Some(measured), lines, hint })
    }
}
