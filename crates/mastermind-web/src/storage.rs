//! Games and settings in `localStorage`, which all tabs share and which is written at once.

use std::cell::Cell;

use js_sys::Object;
use mastermind_app::KeyValues;
use web_sys::Storage;

use crate::page::{reason, window};

#[derive(Default)]
pub(crate) struct LocalStorage {
    has_asked_to_persist: Cell<bool>,
}

impl LocalStorage {
    /// Firefox puts this question to the player, so it waits until there is something to keep.
    fn ask_to_persist(&self) {
        // A page served over plain HTTP has no storage manager.
        if !self.has_asked_to_persist.replace(true) && window().is_secure_context() {
            // A refusal leaves the games as safe as they were.
            _ = window().navigator().storage().persist();
        }
    }
}

impl KeyValues for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, String> {
        let storage: Object = open()?.into();
        Ok(Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        open()?.get_item(key).map_err(reason)
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), String> {
        match value {
            Some(value) => open()?.set_item(key, value).map(|()| self.ask_to_persist()),
            None => open()?.remove_item(key),
        }
        .map_err(reason)
    }
}

fn open() -> Result<Storage, String> {
    window().local_storage().map_err(reason)?.ok_or_else(|| "it is turned off".to_owned())
}
