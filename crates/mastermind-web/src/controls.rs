//! What is on the canvas, for programs that drive the page. To a browser it is only a picture.

use std::cell::{Cell, RefCell};

use egui::Context;
use egui::accesskit::{Node, TreeUpdate};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

thread_local! {
    static CONTEXT: Cell<Option<Context>> = const { Cell::new(None) };
    static LATEST: RefCell<Vec<Value>> = const { RefCell::new(Vec::new()) };
}

/// A JSON list of the controls and texts in the latest frame, each with its middle in CSS pixels.
///
/// The list is kept only from the first call on, so that it costs a player nothing.
#[wasm_bindgen]
pub fn controls() -> String {
    if let Some(context) = CONTEXT.take() {
        context.enable_accesskit();
        context.request_repaint();
    }
    LATEST.with_borrow(|latest| json!(latest).to_string())
}

/// Keeps a frame's accessibility tree or, while egui builds none, the means to ask for it.
pub(crate) fn keep(context: &Context, tree: Option<&TreeUpdate>) {
    let Some(tree) = tree else { return CONTEXT.set(Some(context.clone())) };
    let zoom = context.zoom_factor();
    LATEST.set(tree.nodes.iter().filter_map(|(_, node)| describe(node, zoom)).collect());
}

fn describe(node: &Node, zoom: f32) -> Option<Value> {
    let (name, area) = (node.label().or(node.value())?, node.bounds()?);
    let middle = |from: f64, to: f64| from.midpoint(to) * f64::from(zoom);
    Some(json!({
        "name": name,
        "enabled": !node.is_disabled(),
        "x": middle(area.x0, area.x1),
        "y": middle(area.y0, area.y1),
    }))
}
