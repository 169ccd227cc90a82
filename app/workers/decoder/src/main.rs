//! The decoder's wasm. `public/decoder-worker.js` starts it and carries its messages.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn decode(file: &[u8], russian: bool) -> String {
    decoder::decode(file, russian)
}

fn main() {}
