//! The game on the canvas.

use egui::{Context, FullOutput, Ui, ViewportId};
use mastermind_app::{KeyValueStore, Player, SystemClock};
use mastermind_gui::App;
use wasm_bindgen::prelude::*;

use crate::address::Address;
use crate::controls;
use crate::host::Browser;
use crate::page::{Page, document};
use crate::storage::LocalStorage;
use crate::workers::Workers;

/// Runs the game on the page's canvas. It fails if the browser has no WebGL.
#[wasm_bindgen]
pub async fn start(page: Page) -> Result<(), JsValue> {
    let canvas = page.canvas();
    let create = |creation: &eframe::CreationContext<'_>| {
        Ok(Box::new(Game::new(page, &creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), Box::new(create)).await
}

struct Game {
    app: App,
    page: Page,
    address: Address,
}

impl Game {
    fn new(page: Page, context: &Context) -> Self {
        let store = KeyValueStore(LocalStorage::default());
        let player = Player::new(store, Workers::new(&page, context), SystemClock::default());
        let app = App::new(player, Browser::new(&page, context), None);
        Self { app, page, address: Address::default() }
    }
}

impl eframe::App for Game {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        // A tab may lie in the background for days, and gets no frames there.
        if document().hidden() {
            self.app.pause();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.address.before_frame(&mut self.app);
        App::magnify(ui.ctx());
        self.app.show(ui);
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        self.address.after_frame(&self.app);
        controls::keep(context, output.platform_output.accesskit_update.as_ref());
        let rest = output.viewport_output[&ViewportId::ROOT].repaint_delay;
        self.page.frame_drawn(context, rest);
    }
}
