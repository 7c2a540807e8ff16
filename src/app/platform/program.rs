//! What a system asks of the program that it runs.

// Each system uses a part of it.
#![allow(dead_code)]

use std::path::PathBuf;

use eframe::egui::{Context, Ui};

use crate::coach::session::Now;
use crate::text::{Language, Message};

/// What comes from outside, besides egui's own input.
pub enum Arrival {
    Files(Vec<PathBuf>),
    Link(String),
    /// A browser's Back button.
    Back,
    /// Something that the system has failed at.
    Fault(Message),
}

pub trait Program {
    /// In points.
    const SMALLEST: [f32; 2];

    /// One frame.
    fn show(&mut self, ui: &mut Ui, now: Now);

    /// All of a frame that can be done while the window is hidden.
    fn tick(&mut self, now: Now);

    /// The player cannot see the board, or has turned to something else.
    fn pause(&mut self);

    fn schedule_wake(&self, ctx: &Context);

    fn receive(&mut self, arrival: Arrival);

    /// How many times it can go back.
    fn depth(&self) -> usize;

    fn language(&self) -> Language;

    /// Remembers the size that the window opens at.
    fn note_size(&mut self, ctx: &Context);

    /// Finishes what is being written, and saves for the last time.
    fn close(&mut self) -> Result<(), Message>;
}
