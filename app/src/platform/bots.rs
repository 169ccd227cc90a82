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

/// How long an answer may take: long enough to fetch and compile the worker on a slow phone.
const TIMEOUT_MS: u32 = 10_000;

struct BotWorker {
    worker: Worker,
    /// Where each awaited answer goes. The worker answers in the order it was asked.
    pending: VecDeque<oneshot::Sender<Option<String>>>,
    _listeners: [EventListener; 2],
}

thread_local! {
    static WORKER: RefCell<Option<BotWorker>> = const { RefCell::new(None) };
}

/// The answer to one of `engine::bot`'s questions; `None` if the worker failed.
pub async fn ask(game: &str, question: &str) -> Option<String> {
    let (sender, answer) = oneshot::channel();
    WORKER.with_borrow_mut(|bots| {
        if bots.is_none() {
            *bots = start();
        }
        let bots = bots.as_mut()?;
        bots.worker.post_message(&Array::of2(&game.into(), &question.into())).ok()?;
        bots.pending.push_back(sender);
        Some(())
    })?;
    match select(answer, TimeoutFuture::new(TIMEOUT_MS)).await {
        Either::Left((answer, _)) => answer.ok()?,
        Either::Right(_) => {
            stop();
            None
        }
    }
}

fn start() -> Option<BotWorker> {
    let worker = Worker::new("bots-worker.js").ok()?;
    let answered = EventListener::new(&worker, "message", |event| {
        let answer = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
        if let Some(sender) = WORKER.with_borrow_mut(|bots| bots.as_mut()?.pending.pop_front()) {
            let _ = sender.send(answer);
        }
    });
    let failed = EventListener::new(&worker, "error", |_| stop());
    Some(BotWorker { worker, pending: VecDeque::new(), _listeners: [answered, failed] })
}

fn stop() {
    if let Some(bots) = WORKER.take() {
        bots.worker.terminate();
    }
}
