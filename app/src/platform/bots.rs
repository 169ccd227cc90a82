//! The worker in which bots think. It starts with the first question, and again if it dies or hangs.

use std::cell::RefCell;
use std::collections::VecDeque;

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

/// Long enough to fetch and compile the worker on a slow phone.
const PATIENCE_MS: u32 = 10_000;

struct Thinker {
    worker: Worker,
    /// The worker answers in the order it was asked.
    askers: VecDeque<oneshot::Sender<Option<String>>>,
    _listeners: [EventListener; 2],
}

thread_local! {
    static THINKER: RefCell<Option<Thinker>> = const { RefCell::new(None) };
}

/// The answer to one of `engine::bot`'s questions; `None` if the worker failed.
pub async fn ask(game: &str, question: &str) -> Option<String> {
    let (asker, answer) = oneshot::channel();
    THINKER.with_borrow_mut(|thinker| {
        if thinker.is_none() {
            *thinker = start();
        }
        let thinker = thinker.as_mut()?;
        thinker.worker.post_message(&Array::of2(&game.into(), &question.into())).ok()?;
        thinker.askers.push_back(asker);
        Some(())
    })?;
    match select(answer, TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((answer, _)) => answer.ok()?,
        Either::Right(_) => {
            stop();
            None
        }
    }
}

fn start() -> Option<Thinker> {
    let worker = Worker::new("bots-worker.js").ok()?;
    let answered = EventListener::new(&worker, "message", |event| {
        let answer = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
        if let Some(asker) = THINKER.with_borrow_mut(|thinker| thinker.as_mut()?.askers.pop_front()) {
            let _ = asker.send(answer);
        }
    });
    let failed = EventListener::new(&worker, "error", |_| stop());
    Some(Thinker { worker, askers: VecDeque::new(), _listeners: [answered, failed] })
}

fn stop() {
    if let Some(thinker) = THINKER.take() {
        thinker.worker.terminate();
    }
}
