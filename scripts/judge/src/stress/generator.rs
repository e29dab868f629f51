//! Where inputs come from. Only a generator knows which inputs are legal. A user's generator can't
//! simplify an input, so we try more seeds to find a simpler one.

use super::seeds;
use super::stream::Stream;
use crate::cases::Case;
use crate::problem::Protocol;
use crate::run::{Exchange, Helper, Job};
use anyhow::{Context, Result};
use tool_support::text::clean;

/// An input that is yet to be made or settled, which any thread may do.
pub enum Candidate<'a> {
    Given(&'a Case<'a>),
    Made(Vec<u8>),
    Seed(u64),
}

/// In the order in which to try them.
pub type Candidates<'a> = Box<dyn Iterator<Item = Result<Candidate<'a>>> + Send + 'a>;

pub struct Generator<'a> {
    pub helper: Helper<'a>,
    pub protocol: Protocol,
}

impl<'a> Generator<'a> {
    /// If the problem has an input file, the generator may write that file instead of printing.
    pub fn new(mut helper: Helper<'a>, protocol: Protocol) -> Self {
        if let Some(files) = &helper.problem.rules.files {
            helper.exchange = Exchange::Either { input: None, output: files.input.clone() };
        }
        Generator { helper, protocol }
    }

    pub fn generate(&self, seed: u64) -> Result<Candidates<'a>> {
        self.ask(seeds::starting_at(seed), &["generate", &seed.to_string()], b"")
    }

    /// Inputs that may be simpler than `input`. `seeds` are the seeds that are left to try.
    pub fn simpler(&self, input: &[u8], seeds: Vec<u64>) -> Result<Candidates<'a>> {
        self.ask(seeds.into_iter(), &["shrink"], input)
    }

    pub fn make(&self, seed: u64) -> Result<Vec<u8>> {
        let line = format!("{seed}\n");
        let job =
            Job { input: line.as_bytes(), argument: Some(seed.to_string()), ..Job::default() };
        let printed = self.helper.output(&job, "A generator has to print its input.");
        let printed = printed.with_context(|| format!("with the seed {seed}"))?;
        Ok(clean(printed).bytes)
    }

    fn ask(
        &self,
        seeds: impl Iterator<Item = u64> + Send + 'a,
        words: &[&str],
        stdin: &[u8],
    ) -> Result<Candidates<'a>> {
        if self.protocol == Protocol::Seeds {
            return Ok(Box::new(seeds.map(|seed| Ok(Candidate::Seed(seed)))));
        }
        let stream = Stream::start(self.helper.program()?, words, stdin)?;
        Ok(Box::new(stream.map(|input| input.map(Candidate::Made))))
    }
}
