//! What `solution.js` calls. Only numbers cross the boundary, so no pointer is ever trusted.

// The lint counts `no_mangle`, without which nothing is exported.
#![allow(unsafe_code)]

use std::cell::RefCell;

thread_local! {
    static ROWS: RefCell<Vec<Vec<i32>>> = const { RefCell::new(Vec::new()) };
    static ERROR: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Adds an empty row to the next maze.
#[no_mangle]
pub extern "C" fn add_row() {
    ROWS.with(|rows| rows.borrow_mut().push(Vec::new()));
}

/// Adds a cell to the last row.
#[no_mangle]
pub extern "C" fn add_cell(cell: i32) {
    ROWS.with(|rows| rows.borrow_mut().last_mut().map(|row| row.push(cell)));
}

/// Uses up the maze. Returns its answer, or -1 if it is illegal.
#[no_mangle]
pub extern "C" fn solve() -> i32 {
    match cart_move::solution(&ROWS.with(RefCell::take)) {
        Ok(turns) => turns as i32,
        Err(error) => {
            ERROR.with(|message| message.replace(error.to_string()));
            -1
        }
    }
}

/// One byte of the last error's ASCII message, or 0 past its end.
#[no_mangle]
pub extern "C" fn error_byte(index: usize) -> u8 {
    ERROR.with(|message| message.borrow().as_bytes().get(index).copied().unwrap_or(0))
}
