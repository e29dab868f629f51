//! Where inputs come from. A crate's generator also proposes simpler ones. The user's makes one input
//! for each seed, and no other is known to be legal, so a later seed is the only way to a simpler one.

use super::stream::Stream;
use crate::cases::Case;
use crate::problem::Part;
use crate::run::{Helper, Job};
use anyhow::{Context, Result};
use std::ops::RangeInclusive;
use tool_support::text::clean;

/// An input that is yet to be made or settled, which any thread may do.
pub enum Candidate<'a> {
    Given(&'a Case<'a>),
    Made(Vec<u8>),
    Seed(u64),
}

/// In the order in which to try them.
pub type Candidates<'a> = Box<dyn Iterator<Item = Result<Candidate<'a>>> + Send + 'a>;

#[derive(Clone, Copy)]
pub struct Inputs<'a>(pub &'a Helper<'a>);

impl<'a> Inputs<'a> {
    pub fn takes_seeds(self) -> bool {
        matches!(self.0.part, Part::File(_))
    }

    pub fn generate(self, seed: u64) -> Result<Candidates<'a>> {
        self.candidates(seed..=u64::MAX, &["generate", &seed.to_string()], b"")
    }

    /// Those that may be simpler than `input`. `seeds` are the ones left to try.
    pub fn simpler(self, input: &[u8], seeds: RangeInclusive<u64>) -> Result<Candidates<'a>> {
        self.candidates(seeds, &["shrink"], input)
    }

    pub fn make(self, seed: u64) -> Result<Vec<u8>> {
        let printed = self.0.output(&Job { argument: Some(seed.to_string()), ..Job::default() });
        Ok(clean(printed.with_context(|| format!("with the seed {seed}"))?).bytes)
    }

    fn candidates(
        self,
        seeds: RangeInclusive<u64>,
        words: &[&str],
        stdin: &[u8],
    ) -> Result<Candidates<'a>> {
        if self.takes_seeds() {
            return Ok(Box::new(seeds.map(|seed| Ok(Candidate::Seed(seed)))));
        }
        let stream = Stream::start(self.0.program()?, words, stdin)?;
        Ok(Box::new(stream.map(|input| input.map(Candidate::Made))))
    }
}
