//! Working something out once, for all the programs. An error is not remembered.

use anyhow::Result;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use tool_support::text::fingerprint;

/// One value, which is missing until it has been asked for.
pub type Slot<T> = Mutex<Option<T>>;

/// A slot for each input.
pub type Memo<T> = Mutex<HashMap<[u64; 2], Arc<Slot<T>>>>;

pub fn once<T: Clone>(slot: &Slot<T>, ask: impl FnOnce() -> Result<T>) -> Result<T> {
    // Another thread that wants the same value waits here.
    let mut known = slot.lock().expect("no thread panics");
    if let Some(value) = &*known {
        return Ok(value.clone());
    }
    let value = ask()?;
    *known = Some(value.clone());
    Ok(value)
}

pub fn once_for<T: Clone>(
    memo: &Memo<T>,
    input: &[u8],
    ask: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let key = fingerprint(input);
    let slot = memo.lock().expect("no thread panics").entry(key).or_default().clone();
    once(&slot, ask)
}
