//! Hands jobs to a worker, which answers them in order.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo::events::EventListener;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::notice::{self, Notice};
use crate::data::format::json;
use crate::data::jobs::{Answer, Job};

const STOPPED: &str = "the game's engine has stopped. Try again, or reload the page";

/// It is given the answer's JSON, or `None` if the worker has failed.
type Asker = Box<dyn FnOnce(Option<String>)>;

thread_local! {
    static WORKER: RefCell<Option<Worker>> = RefCell::default();
    static ASKERS: RefCell<VecDeque<Asker>> = RefCell::default();
}

pub(crate) fn ask<J: Job>(job: &J, then: Callback<Answer<J>>) {
    let asker = move |answer: Option<String>| {
        let read =
            |json: String| serde_json::from_str(&json).unwrap_or_else(|it| Err(it.to_string()));
        then.emit(answer.map_or(Err(STOPPED.to_owned()), read));
    };
    ASKERS.with_borrow_mut(|askers| askers.push_back(Box::new(asker)));
    let message = Array::of2(&J::NAME.into(), &json(job).into());
    if worker().and_then(|worker| worker.post_message(&message)).is_err() {
        give_up();
    }
}

/// Gives a job's output, or tells the player why there is none.
pub(crate) fn or_tell<T>(answer: Result<T, String>) -> Option<T> {
    answer.map_err(|cause| notice::tell(Notice::Failed(cause))).ok()
}

/// Starts the worker before the first job needs it.
pub(crate) fn warm_up() {
    _ = worker();
}

fn worker() -> Result<Worker, JsValue> {
    if let Some(worker) = WORKER.with_borrow(Clone::clone) {
        return Ok(worker);
    }
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options("worker.js", &options)?;
    // It then has nothing large to fetch or compile.
    worker.post_message(&wasm_bindgen::module())?;
    EventListener::new(&worker, "message", |event| {
        if let Some(asker) = ASKERS.with_borrow_mut(VecDeque::pop_front) {
            asker(event.unchecked_ref::<MessageEvent>().data().as_string());
        }
    })
    .forget();
    EventListener::new(&worker, "error", |_| give_up()).forget();
    WORKER.set(Some(worker.clone()));
    Ok(worker)
}

/// The next job starts a new worker.
fn give_up() {
    WORKER.take().iter().for_each(Worker::terminate);
    ASKERS.take().into_iter().for_each(|asker| asker(None));
}
