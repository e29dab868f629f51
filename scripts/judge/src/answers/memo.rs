//! Answering an input once, for all the programs.

use anyhow::Result;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use tool_support::text::fingerprint;

/// Empty until the input has been answered.
type Slot<T> = Arc<Mutex<Option<T>>>;

pub struct Memo<T>(Mutex<HashMap<[u64; 2], Slot<T>>>);

impl<T: Clone> Memo<T> {
    pub fn new() -> Self {
        Memo(Mutex::default())
    }

    /// An error is not remembered.
    pub fn get(&self, input: &[u8], ask: impl FnOnce() -> Result<T>) -> Result<T> {
        let key = fingerprint(input);
        let slot = self.0.lock().expect("no thread panics").entry(key).or_default().clone();
        // Another thread with the same input waits here.
        let mut known = slot.lock().expect("no thread panics");
        if let Some(value) = &*known {
            return Ok(value.clone());
        }
        let value = ask()?;
        *known = Some(value.clone());
        Ok(value)
    }
}
