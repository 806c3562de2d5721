//! The link in the address bar.

use mastermind_app::Link;
use mastermind_core::GameId;
use mastermind_gui::App;
use wasm_bindgen::JsValue;

use crate::page::window;

/// The page's own address, without a link or the query that a messenger may have added.
pub(crate) fn of_page() -> Option<String> {
    let location = window().location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

/// Opens each link that appears in the address, and keeps it there only while its game is in view.
/// So a reload stays on a linked game even before the first move, and never returns to an old one.
#[derive(Default)]
pub(crate) struct Address {
    /// What followed the page's address at the last look, such as `#daily`.
    fragment: String,
    target: Target,
}

#[derive(Default)]
enum Target {
    #[default]
    Nothing,
    /// The game that this frame opens.
    Opening,
    Game(Option<GameId>),
}

impl Address {
    pub(crate) fn before_frame(&mut self, app: &mut App) {
        let fragment = window().location().hash().unwrap_or_default();
        if fragment != self.fragment && !fragment.is_empty() {
            let decoded = js_sys::decode_uri_component(&fragment);
            let link = decoded.map_or_else(|_| fragment.clone(), String::from);
            app.open_link(&link);
            self.target = link.parse::<Link>().map_or(Target::Nothing, |_| Target::Opening);
        }
        self.fragment = fragment;
    }

    pub(crate) fn after_frame(&mut self, app: &App) {
        match &self.target {
            _ if self.fragment.is_empty() => {}
            Target::Opening => self.target = Target::Game(app.game_in_view()),
            Target::Game(id) if *id == app.game_in_view() => {}
            Target::Game(_) | Target::Nothing => {
                // If the browser refuses, a reload opens the link again, which loses nothing.
                _ = window().history().and_then(|history| {
                    history.replace_state_with_url(&JsValue::NULL, "", of_page().as_deref())
                });
                self.fragment = window().location().hash().unwrap_or_default();
            }
        }
    }
}
