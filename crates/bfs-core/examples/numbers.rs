//! For the benchmark: `numbers WAY FILE` adds up a file's numbers, read by `number`, by `integer`, or
//! else by `std` alone.

use bfs_core::scan::{InputError, Scanner};
use bfs_core::words::Words;
use std::error::Error;

fn sum(
    text: &str,
    read: impl Fn(&mut Scanner) -> Result<i64, InputError>,
) -> Result<i64, InputError> {
    let mut scanner = Scanner::new(text);
    let mut sum = 0;
    while scanner.skip_line_ends() {
        sum += read(&mut scanner)?;
    }
    Ok(sum)
}

fn main() -> Result<(), Box<dyn Error>> {
    let way = std::env::args().nth(1).unwrap_or_default();
    let text = std::fs::read_to_string(std::env::args().nth(2).ok_or("usage: numbers WAY FILE")?)?;
    let total = match &way[..] {
        "number" => sum(&text, |scanner| scanner.number("a number", 0..=1_000_000).map(i64::from))?,
        "integer" => sum(&text, |scanner| scanner.integer("a number", -1_000_000..=1_000_000))?,
        _ => text.split_ascii_whitespace().map(str::parse::<i64>).sum::<Result<_, _>>()?,
    };
    println!("{total}");
    Ok(())
}
