//! Downloading a backup, and picking one to restore.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

use crate::page::document;

pub(crate) fn download(name: &str, contents: &[u8]) -> Result<(), JsValue> {
    let file = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(contents)))?;
    let link: HtmlAnchorElement = element("a")?;
    // The address is never revoked: Safari reads it only once the player has agreed.
    link.set_href(&Url::create_object_url_with_blob(&file)?);
    link.set_download(name);
    link.click();
    Ok(())
}

/// The text of the file that the player picks, if they pick one, in UTF-8. Of a file with
/// `max_bytes` or more, it is that many bytes as they are.
pub(crate) async fn pick(max_bytes: usize) -> Result<Option<Vec<u8>>, JsValue> {
    let input: HtmlInputElement = element("input")?;
    input.set_type("file");
    let closed = Promise::new(&mut |resolve, _| {
        for event in ["change", "cancel"] {
            _ = input.add_event_listener_with_callback(event, &resolve);
        }
    });
    input.click();
    JsFuture::from(closed).await?;
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return Ok(None) };
    if file.size() >= max_bytes as f64 {
        let start = file.slice_with_f64_and_f64(0.0, max_bytes as f64)?;
        return Ok(Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec()));
    }
    // Unlike `File::text`, this heeds the byte-order mark of UTF-16.
    let reader = FileReader::new()?;
    let read = Promise::new(&mut |resolve, reject| {
        reader.set_onload(Some(&resolve));
        reader.set_onerror(Some(&reject));
    });
    reader.read_as_text(&file)?;
    JsFuture::from(read).await?;
    Ok(reader.result()?.as_string().map(String::into_bytes))
}

fn element<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    Ok(document().create_element(tag)?.unchecked_into())
}
