//! Prints a generated lot, or with no arguments the names of the families.

#[path = "../tests/lots/mod.rs"]
#[allow(dead_code)] // The rest is for the tests.
mod lots;

use std::process::ExitCode;

fn generate(arguments: &[String]) -> Option<String> {
    let side = |text: &str| text.parse().ok().filter(|side| (8..=500).contains(side));
    match arguments {
        [] => Some(lots::FAMILIES.join("\n") + "\n"),
        [name, rows, columns, seed] => {
            Some(lots::family(name, side(rows)?, side(columns)?, seed.parse().ok()?)?.to_string())
        }
        _ => None,
    }
}

fn main() -> ExitCode {
    let Some(text) = generate(&std::env::args().skip(1).collect::<Vec<_>>()) else {
        eprintln!("usage: generate FAMILY ROWS COLUMNS SEED, with sides from 8 to 500");
        eprintln!("families: {}", lots::FAMILIES.join(" "));
        return ExitCode::from(2);
    };
    match std::io::Write::write_all(&mut std::io::stdout(), text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            eprintln!("cannot write stdout: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
