//! Has one image read by the worker in `bin/recogniser.rs`.

use std::{sync::Arc, time::Duration};

use js_sys::{Array, Promise};
use leptos::prelude::set_timeout;
use tilework::{model::solver::Outcome, recognition::Frame};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{ImageData, MessageEvent, Worker};

use super::{address, photo};

/// A worker whose own download stalls raises no event, so silence has to count as failure.
const PATIENCE: Duration = Duration::from_secs(30);

/// It loads while the image is being opened.
pub struct Recogniser {
    worker: Worker,
    ready: Promise,
}

impl Recogniser {
    pub fn start() -> Option<Self> {
        let worker = Worker::new(&address::asset("recogniser_loader.js")).ok()?;
        Some(Self { ready: next_message(&worker), worker })
    }

    /// `None` if the worker fails.
    pub async fn read(
        self,
        frame: Option<Frame>,
        image: &ImageData,
        finished: Option<ImageData>,
    ) -> Option<Outcome> {
        JsFuture::from(self.ready.clone()).await.ok()?;
        let frame = serde_json::to_string(&frame).ok()?;
        self.worker.post_message(&Array::of3(&frame.into(), image, &finished.into())).ok()?;
        let reply = JsFuture::from(next_message(&self.worker)).await.ok()?;
        let reply: Array = reply.dyn_into::<MessageEvent>().ok()?.data().unchecked_into();
        let Some(reading) = reply.get(0).as_string() else { return Some(Outcome::NoBoard) };
        let board = photo::of_pixels(reply.get(1).unchecked_ref()).await?;
        Some(Outcome::Read(Arc::new(serde_json::from_str(&reading).ok()?), board))
    }
}

impl Drop for Recogniser {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Gives the event of the worker's next message or error, or nothing after too long a wait.
fn next_message(worker: &Worker) -> Promise {
    Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
        set_timeout(move || _ = reject.call0(&JsValue::NULL), PATIENCE);
    })
}
