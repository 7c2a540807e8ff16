//! Tasks that take turns with the window, on the page's one thread.
//!
//! Each has a stack of its own. Binaryen's Asyncify, which the site is built with, lets `tasks.js`
//! stop one wherever it gives way and go on from there later. So the desktop's blocking code runs
//! unchanged, and can even wait for a promise.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, ErrorKind};

use js_sys::{Error, Promise};
use wasm_bindgen::prelude::*;

use crate::engine::work::TURN_TAKER;

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    #[wasm_bindgen(js_name = newTask)]
    fn new_task() -> u32;
    #[wasm_bindgen(js_name = startTask)]
    fn start_task(id: u32);
    /// The only import at which a task can stop. Asyncify cannot save a reference, so it has none.
    #[wasm_bindgen(js_name = takeTurns)]
    fn take_turns();
    #[wasm_bindgen(js_name = holdFor)]
    fn hold_for(promise: &Promise);
    #[wasm_bindgen(catch)]
    fn outcome() -> Result<JsValue, JsValue>;
}

thread_local! {
    static UNSTARTED: RefCell<HashMap<u32, Box<dyn FnOnce()>>> = RefCell::default();
}

pub fn start(work: impl FnOnce() + 'static) {
    TURN_TAKER.get_or_init(|| take_turns);
    let id = new_task();
    UNSTARTED.with_borrow_mut(|tasks| tasks.insert(id, Box::new(work)));
    start_task(id);
}

/// Only a task may call this, and the window goes on meanwhile.
pub fn wait(promise: Promise) -> io::Result<JsValue> {
    hold_for(&promise);
    take_turns();
    outcome().map_err(|thrown| {
        let error = Error::unchecked_from_js(thrown);
        let kind = match String::from(error.name()).as_str() {
            "NotFoundError" => ErrorKind::NotFound,
            "QuotaExceededError" => ErrorKind::QuotaExceeded,
            "SecurityError" | "NotAllowedError" => ErrorKind::PermissionDenied,
            _ => ErrorKind::Other,
        };
        io::Error::new(kind, String::from(error.message()))
    })
}

pub fn wait_for_bytes(promise: Promise) -> io::Result<Vec<u8>> {
    Ok(js_sys::Uint8Array::new(&wait(promise)?).to_vec())
}

/// Reads what a script hands over a piece at a time, until a piece is empty.
pub struct Pieces<F> {
    from: F,
    offset: u64,
    piece: io::Cursor<Vec<u8>>,
}

impl<F: Fn(f64) -> Promise> Pieces<F> {
    pub fn new(offset: u64, from: F) -> io::Result<Self> {
        let mut pieces = Self { from, offset, piece: io::Cursor::default() };
        pieces.fetch()?;
        Ok(pieces)
    }

    fn fetch(&mut self) -> io::Result<()> {
        let piece = wait_for_bytes((self.from)(self.offset as f64))?;
        self.offset += piece.len() as u64;
        self.piece = io::Cursor::new(piece);
        Ok(())
    }
}

impl<F: Fn(f64) -> Promise> io::Read for Pieces<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.piece.position() == self.piece.get_ref().len() as u64 {
            self.fetch()?;
        }
        self.piece.read(buffer)
    }
}

/// Called again, in the same way, each time that the task goes on.
#[wasm_bindgen(js_name = runTask)]
pub fn run_task(id: u32) {
    if let Some(work) = UNSTARTED.with_borrow_mut(|tasks| tasks.remove(&id)) {
        work();
    }
}

/// Room for a task's stack, which is used again and never freed.
#[wasm_bindgen(js_name = reserveStack)]
pub fn reserve_stack(bytes: usize) -> usize {
    Box::leak(Box::<[u128]>::new_uninit_slice(bytes / size_of::<u128>()))
        .as_mut_ptr()
        .expose_provenance()
}
