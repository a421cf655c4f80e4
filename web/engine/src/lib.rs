//! Lets JavaScript call the library. All the work is done in its `app` module.

use scoresheet::BrowserApp;
use wasm_bindgen::prelude::wasm_bindgen;

/// The engine of one browser tab.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(BrowserApp);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps a file that documents may name, or with no bytes forgets it.
    #[wasm_bindgen(js_name = putFile)]
    pub fn put_file(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        self.0.put_file(name, bytes.as_deref());
    }

    /// Answers one request. Both are JSON.
    pub fn answer(&mut self, request: &str) -> String {
        self.0.answer(request)
    }
}
