//! Writing any amount of text, so that it takes little memory and an interrupt can stop it.

use anyhow::{Context, Result};
use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::thread;
use std::time::Duration;
use tool_support::screen::{shown, start_of_letter};
use tool_support::signals;
use tool_support::text::escape;

/// How long a reader gets for one write after an interrupt.
const PATIENCE: Duration = Duration::from_millis(200);
/// After an interrupt a failure is still shown, but only this much of it.
const BATCH_BYTES: usize = 1 << 16;

/// Stdout or stderr. Its reader may have stopped reading, as a pager does. A write would then outlast
/// an interrupt, so it gets a thread of its own.
pub struct Interruptible {
    texts: Sender<Vec<u8>>,
    results: Receiver<io::Result<()>>,
}

impl Interruptible {
    pub fn new(mut stream: impl Write + Send + 'static) -> Self {
        let (texts, waiting) = channel::<Vec<u8>>();
        let (written, results) = channel();
        // Half a line that stayed in a buffer would block the exit instead.
        let write = move |text: Vec<u8>| {
            written.send(stream.write_all(&text).and_then(|()| stream.flush()))
        };
        thread::spawn(move || waiting.into_iter().try_for_each(write));
        Interruptible { texts, results }
    }
}

impl Write for Interruptible {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.texts.send(text.into()).map_err(io::Error::other)?;
        loop {
            if let Ok(result) = self.results.recv_timeout(PATIENCE) {
                return result.map(|()| text.len());
            }
            signals::check().map_err(io::Error::other)?;
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Lines that are written together.
pub struct Batch<'a> {
    out: &'a mut dyn Write,
    text: String,
}

impl<'a> Batch<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Batch { out, text: String::new() }
    }

    /// The line loses any blanks at its end, and is escaped in pieces.
    pub fn add_line(&mut self, margin: &str, mut rest: &[u8]) -> Result<()> {
        while let [start @ .., b' ' | b'\t'] = rest {
            rest = start;
        }
        self.text += if rest.is_empty() { margin.trim_end() } else { margin };
        loop {
            let (piece, later) = rest.split_at(start_of_letter(rest, rest.len().min(BATCH_BYTES)));
            self.text += &escape(&shown(piece));
            if self.text.len() >= BATCH_BYTES {
                self.send()?;
                signals::check()?;
            }
            if later.is_empty() {
                self.text.push('\n');
                return Ok(());
            }
            rest = later;
        }
    }

    pub fn send(&mut self) -> Result<()> {
        write(self.out, &std::mem::take(&mut self.text))
    }
}

pub fn write(out: &mut dyn Write, text: &str) -> Result<()> {
    let written = out.write_all(text.as_bytes());
    if written.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        signals::note_closed_pipe();
    }
    written.context("cannot write stdout")
}
