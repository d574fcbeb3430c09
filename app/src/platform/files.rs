//! Files that the player saves or opens.

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::document;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, File, FilePropertyBag, FileReader, HtmlElement, ShareData, Url,
};

use super::clock;

const JSON: &str = "application/json";

#[wasm_bindgen]
extern "C" {
    /// It throws where there is no share sheet.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn share_data(data: &ShareData) -> Result<Promise, JsValue>;
}

/// Offers `json` as a download called `name`.
pub fn download(name: &str, json: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(JSON);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    // Some browsers fetch the blob only after asking where to put it.
    clock::after(60_000, move || _ = Url::revoke_object_url(&url));
    Ok(())
}

/// Offers `json` to the share sheet as a file called `name`, and says whether a sheet came up.
pub async fn share(name: &str, json: &str) -> bool {
    let sheet = || {
        let (options, data) = (FilePropertyBag::new(), ShareData::new());
        options.set_type(JSON);
        let parts = Array::of1(&json.into());
        let file = File::new_with_str_sequence_and_options(&parts, name, &options)?;
        Reflect::set(&data, &"files".into(), &Array::of1(&file))?;
        share_data(&data)
    };
    let Ok(sheet) = sheet() else { return false };
    let was_closed =
        |error| Reflect::get(&error, &"name".into()).is_ok_and(|it| it == "AbortError");
    JsFuture::from(sheet).await.err().is_none_or(was_closed)
}

/// The text of `file` as the browser decodes it, unless it cannot read it.
pub async fn read(file: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let loaded = Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(loaded).await.ok()?;
    reader.result().ok()?.as_string()
}
