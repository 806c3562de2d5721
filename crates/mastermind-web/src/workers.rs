//! The solver in Web Workers.
//!
//! Each query has a worker to itself, so a long review holds up no hint. A busy worker reads no
//! messages, so the only way to cancel its query is to end it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use egui::Context;
use mastermind_app::{Answer, Pending, Query, Solver};
use mastermind_solver::Monitor;
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, Event, MessageEvent, WorkerOptions, WorkerType};

use crate::page::{Page, reason};

/// How many workers stand ready. Starting one takes longer than most answers do.
const SPARES: usize = 2;

/// Answers a query, both in JSON. This is all that a worker runs.
#[wasm_bindgen]
pub fn answer(query: &str) -> Result<String, JsError> {
    // A panic would abort with no message. This way the worker's error event has one.
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(panic.payload_as_str().unwrap_or("a panic"))
    }));
    let query: Query = serde_json::from_str(query)?;
    Ok(serde_json::to_string(&query.answer(&Monitor::default())?)?)
}

pub(crate) struct Workers(Rc<Pool>);

struct Pool {
    page: Page,
    context: Context,
    spares: RefCell<Vec<Worker>>,
}

/// It ends when it is dropped.
struct Worker {
    thread: web_sys::Worker,
    inbox: Rc<RefCell<Option<Answer>>>,
    _listener: Closure<dyn Fn(Event)>,
}

struct Running {
    pool: Rc<Pool>,
    /// The worker, or why there is none, until the answer is given out.
    worker: Option<Result<Worker, JsValue>>,
}

impl Workers {
    pub(crate) fn new(page: &Page, context: &Context) -> Self {
        let pool =
            Pool { page: page.clone(), context: context.clone(), spares: RefCell::default() };
        pool.keep_one_ready();
        Self(Rc::new(pool))
    }
}

impl Solver for Workers {
    fn start(&self, query: Query) -> Box<dyn Pending> {
        let query = serde_json::to_string(&query).expect("a query is plain data");
        let worker = self.0.take().and_then(|worker| {
            worker.thread.post_message(&query.into())?;
            Ok(worker)
        });
        Box::new(Running { pool: Rc::clone(&self.0), worker: Some(worker) })
    }
}

impl Pool {
    fn take(&self) -> Result<Worker, JsValue> {
        let mut spares = self.spares.borrow_mut();
        // A spare that has spoken unasked has failed to load.
        spares.retain(|spare| spare.inbox.borrow().is_none());
        spares.pop().map_or_else(|| self.spawn(), Ok)
    }

    fn give_back(&self, worker: Worker) {
        let mut spares = self.spares.borrow_mut();
        if spares.len() < SPARES {
            spares.push(worker);
        }
    }

    fn keep_one_ready(&self) {
        let mut spares = self.spares.borrow_mut();
        if spares.is_empty() {
            // If this fails, the next query tries again and reports it.
            spares.extend(self.spawn());
        }
    }

    fn spawn(&self) -> Result<Worker, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let thread = web_sys::Worker::new_with_options(&self.page.worker_url(), &options)?;
        thread.post_message(&wasm_bindgen::module())?;

        let inbox = Rc::new(RefCell::new(None));
        let (slot, page, context) = (Rc::clone(&inbox), self.page.clone(), self.context.clone());
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            slot.replace(Some(read(&event).unwrap_or_else(Answer::Failed)));
            page.repaint(&context);
        });
        thread.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        thread.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Ok(Worker { thread, inbox, _listener: listener })
    }
}

fn read(event: &Event) -> Result<Answer, String> {
    if let Some(json) = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string()) {
        return serde_json::from_str(&json).map_err(|error| error.to_string());
    }
    // The game deals with it, so the page's own error handler needn't.
    event.prevent_default();
    Err(match event.dyn_ref::<ErrorEvent>() {
        Some(error) => error.message(),
        None => "it could not be loaded. Reload the page".to_owned(),
    })
}

impl Pending for Running {
    fn receive(&mut self, _patience: Duration) -> Option<Answer> {
        let is_done = |worker: &mut Result<Worker, _>| {
            worker.as_ref().map_or(true, |worker| worker.inbox.borrow().is_some())
        };
        let worker = match self.worker.take_if(is_done)? {
            Ok(worker) => worker,
            Err(error) => return Some(Answer::Failed(reason(error))),
        };
        let answer = worker.inbox.take()?;
        // After a panic, the worker's memory can't be trusted.
        if !matches!(answer, Answer::Failed(_)) {
            self.pool.give_back(worker);
        }
        Some(answer)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // A worker that has finished is worth keeping, even if its answer is not.
        self.receive(Duration::ZERO);
        if self.worker.take().is_some() {
            self.pool.keep_one_ready();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.set_onmessage(None);
        self.thread.set_onerror(None);
        self.thread.terminate();
    }
}
