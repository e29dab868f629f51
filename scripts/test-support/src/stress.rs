//! The program through which `judge.sh --stress` gets a problem's inputs. `scripts/judge/src/README.md`
//! describes its two commands. A third, `reread`, is for its tests.

pub use fastrand::Rng;
use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// An input that is legal on the judge. It displays in the statement's exact format.
pub trait Input: Display + Sized {
    /// Reads an input, however it is spaced. `None` if it is not legal on the judge.
    fn read(text: &str) -> Option<Self>;

    /// Makes up the input for the given place in a run, counted from 0.
    fn generate(random: &mut Rng, place: u64) -> Self;

    /// Inputs with a lower [`size`](Self::size), boldest step first.
    fn simpler(&self) -> Vec<Self>;

    /// What shrinking lowers, most important part first.
    fn size(&self) -> [usize; 3];
}

/// The whole of the program's `main`.
pub fn main<T: Input>() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let written = match (arguments.first().map(String::as_str), arguments.get(1).map(|s| s.parse()))
    {
        (Some("generate"), Some(Ok(seed))) => write(generated::<T>(seed)),
        (Some("shrink"), None) => io::read_to_string(io::stdin())
            .and_then(|text| write(T::read(&text).iter().flat_map(steps_down))),
        (Some("reread"), None) => io::read_to_string(io::stdin())
            .and_then(|text| write(text.split_terminator('\0').filter_map(T::read))),
        _ => {
            eprintln!("expected 'generate SEED' or 'shrink'");
            return ExitCode::from(2);
        }
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Shrinking ends, as each step lowers the size.
fn steps_down<T: Input>(input: &T) -> impl Iterator<Item = T> {
    let size = input.size();
    input.simpler().into_iter().filter(move |step| step.size() < size)
}

/// The endless inputs of one seed. Tiny ones come up often, so most repeats are dropped.
fn generated<T: Input>(seed: u64) -> impl Iterator<Item = T> {
    let (mut random, mut seen) = (Rng::with_seed(seed), HashSet::new());
    (0..).map(move |place| {
        let mut tries = (0..10).map(|_| T::generate(&mut random, place));
        let fresh = tries.find(|input| seen.insert(input.to_string()));
        fresh.unwrap_or_else(|| T::generate(&mut random, place))
    })
}

fn write(mut inputs: impl Iterator<Item = impl Display>) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    inputs.try_for_each(|input| write!(out, "{input}\0"))?;
    out.flush()
}
