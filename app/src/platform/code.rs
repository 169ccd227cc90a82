//! Code that a release keeps in files of its own, and fetches on demand. `docs/splitting.md` says how.

use std::hint::black_box;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./js/boot.js")]
extern "C" {
    #[wasm_bindgen(js_name = isLoaded)]
    fn is_loaded(pointer: usize) -> bool;
    fn load(pointer: usize) -> Promise;
}

/// A function of a module named `on_demand`. The build takes it out of the app's wasm, with all that only it leads
/// to, so a pointer to it must be kept here and nowhere else.
pub struct OnDemand<T>(fn() -> T);

impl<T> OnDemand<T> {
    pub const fn new(function: fn() -> T) -> Self {
        OnDemand(function)
    }

    /// What the function returns, if its code is here.
    pub fn get(&self) -> Option<T> {
        // If the optimiser saw which function this is, it would put the code back in the caller.
        is_loaded(self.0 as usize).then(|| black_box(self.0)())
    }

    /// The same, once its code has come. After a failure it can be tried again.
    pub async fn fetch(&self) -> Option<T> {
        JsFuture::from(load(self.0 as usize)).await.ok()?;
        self.get()
    }
}
