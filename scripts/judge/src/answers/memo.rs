//! Working something out once, for all the programs. An error is not remembered.

use anyhow::Result;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use tool_support::text::fingerprint;

/// One value, which is missing until it has been asked for.
pub struct Slot<T>(Mutex<Option<T>>);

/// A slot for each input.
pub struct Memo<T>(Mutex<HashMap<[u64; 2], Arc<Slot<T>>>>);

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Slot(Mutex::default())
    }
}

impl<T: Clone> Slot<T> {
    pub fn get(&self, ask: impl FnOnce() -> Result<T>) -> Result<T> {
        // Another thread that wants the same value waits here.
        let mut known = self.0.lock().expect("no thread panics");
        if let Some(value) = &*known {
            return Ok(value.clone());
        }
        let value = ask()?;
        *known = Some(value.clone());
        Ok(value)
    }
}

impl<T: Clone> Memo<T> {
    pub fn new() -> Self {
        Memo(Mutex::default())
    }

    pub fn get(&self, input: &[u8], ask: impl FnOnce() -> Result<T>) -> Result<T> {
        let key = fingerprint(input);
        let slot = self.0.lock().expect("no thread panics").entry(key).or_default().clone();
        slot.get(ask)
    }
}
