//! The [`Host`] of the page.

use std::cell::Cell;
use std::rc::Rc;

use egui::Context;
use mastermind_app::Link;
use mastermind_core::GameId;
use mastermind_gui::{FileEvent, Host};

use crate::page::{Page, reason};
use crate::{address, files};

#[derive(Clone)]
pub(crate) struct Browser {
    page: Page,
    context: Context,
    file_event: Rc<Cell<Option<FileEvent>>>,
}

impl Browser {
    pub(crate) fn new(page: &Page, context: &Context) -> Self {
        Self { page: page.clone(), context: context.clone(), file_event: Rc::default() }
    }

    fn report(&self, event: FileEvent) {
        self.file_event.set(Some(event));
        self.page.repaint(&self.context);
    }
}

impl Host for Browser {
    fn link(&self, id: &GameId) -> Option<String> {
        Some(address::of_page()? + &Link::Game(id.clone()).fragment())
    }

    fn save_file(&self, name: &str, contents: Vec<u8>) {
        self.report(match files::download(name, &contents) {
            Ok(()) => FileEvent::Saved(name.to_owned()),
            Err(error) => FileEvent::Failed(format!("Can't save {name}: {}.", reason(error))),
        });
    }

    fn pick_file(&self, max_bytes: usize) {
        let host = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            match files::pick(max_bytes + 1).await.map_err(reason) {
                Ok(Some(contents)) => host.report(FileEvent::Picked(contents)),
                Ok(None) => {}
                Err(why) => host.report(FileEvent::Failed(format!("Can't read the file: {why}."))),
            }
        });
    }

    fn take_file_event(&self) -> Option<FileEvent> {
        self.file_event.take()
    }

    fn announce(&self, text: &str) {
        self.page.announce(text);
    }

    fn font(&self) -> &'static [u8] {
        self.page.font().leak()
    }

    fn reserves_shortcuts(&self) -> bool {
        true
    }
}
