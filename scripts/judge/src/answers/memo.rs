//! Working something out once for each input, however many programs are judged. An error is not remembered.

use anyhow::Result;
use once_cell::sync::OnceCell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use tool_support::text::fingerprint;

/// A cell for each input.
pub type Memo<T> = Mutex<HashMap<[u64; 2], Arc<OnceCell<T>>>>;

/// Another thread that asks about the same input waits for this one.
pub fn once_for<T: Clone>(
    memo: &Memo<T>,
    input: &[u8],
    ask: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let key = fingerprint(input);
    let cell = memo.lock().expect("no thread panics").entry(key).or_default().clone();
    cell.get_or_try_init(ask).cloned()
}
