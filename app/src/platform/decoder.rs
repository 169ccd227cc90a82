//! The worker that turns a picked file's bytes into text. It is started for each file, and ended after it.

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

/// The text of `file`, which is likely to be `russian` or not; `None` if the worker failed.
pub async fn decode(file: &[u8], russian: bool) -> Option<String> {
    let worker = Worker::new("decoder-worker.js").ok()?;
    let next = |kind: &'static str| {
        let (sender, receiver) = oneshot::channel();
        (EventListener::once(&worker, kind, move |event| _ = sender.send(event.clone())), receiver)
    };
    let ((_on_message, message), (_on_error, error)) = (next("message"), next("error"));
    worker.post_message(&Array::of2(&Uint8Array::from(file), &russian.into())).ok()?;
    let (Either::Left((event, _)) | Either::Right((event, _))) = select(message, error).await;
    worker.terminate();
    event.ok()?.dyn_ref::<MessageEvent>()?.data().as_string()
}
