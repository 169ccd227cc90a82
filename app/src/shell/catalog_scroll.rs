//! How far down the catalogue opens. Going back finds it as it was left.

use std::cell::Cell;

thread_local! {
    pub static SCROLL: Cell<i32> = const { Cell::new(0) };
}

/// Has the catalogue next open at its top.
pub fn rewind() {
    SCROLL.set(0);
}

/// Has it next open as far down as the catalogue that stood in for it while the app was downloading.
pub fn take_over_from(early: &web_sys::Element) {
    SCROLL.set(early.scroll_top());
}
