//! The document around the canvas.

use std::time::Duration;

use egui::Context;
use wasm_bindgen::prelude::*;
use web_sys::{Document, DomException, HtmlCanvasElement, Window};

#[wasm_bindgen]
extern "C" {
    /// What `page/main.js` lends to the game.
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn canvas(this: &Page) -> HtmlCanvasElement;

    #[wasm_bindgen(method, getter, js_name = workerUrl)]
    pub(crate) fn worker_url(this: &Page) -> String;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn font(this: &Page) -> Vec<u8>;

    /// Puts a text into the live region.
    #[wasm_bindgen(method)]
    pub(crate) fn announce(this: &Page, text: &str);

    #[wasm_bindgen(method)]
    fn drawn(this: &Page, rest_in_ms: f64, is_dark: bool);

    #[wasm_bindgen(method)]
    fn wake(this: &Page);
}

impl Page {
    /// Says that a frame is drawn, and that without input no other is due for a time.
    pub(crate) fn frame_drawn(&self, context: &Context, rest: Duration) {
        self.drawn(rest.as_secs_f64() * 1000.0, context.theme() == egui::Theme::Dark);
    }

    /// Has a frame drawn, for news that arrives between frames.
    pub(crate) fn repaint(&self, context: &Context) {
        context.request_repaint();
        self.wake();
    }
}

pub(crate) fn window() -> Window {
    web_sys::window().expect("the game runs on a page")
}

pub(crate) fn document() -> Document {
    window().document().expect("a window has a document")
}

/// Why the browser refused, as the end of a sentence.
pub(crate) fn reason(error: JsValue) -> String {
    let name = error.dyn_ref::<DomException>().map(DomException::name);
    match (name.as_deref(), error.dyn_ref::<js_sys::Error>()) {
        (Some("QuotaExceededError"), _) => "it is full".to_owned(),
        (Some("SecurityError"), _) => "the browser's settings forbid it".to_owned(),
        (_, Some(error)) => String::from(error.message()).trim_end_matches('.').to_owned(),
        (_, None) => "the browser gave no reason".to_owned(),
    }
}
