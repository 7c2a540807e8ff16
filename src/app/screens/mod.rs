//! The screens. Each is a folder, and knows the others only by their routes.

pub mod course;
pub mod exercise;
pub mod play;
pub mod records;
pub mod review;
pub mod study;
