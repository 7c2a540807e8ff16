//! One file for each technique: how to spot it, and how to say it.

pub mod between;
mod bounds;
mod corner;
pub mod filled;
mod hole;
pub mod mine_count;
pub mod one_one;
pub mod one_two;
pub mod one_two_one;
pub mod one_two_two_one;
pub mod patterns;
pub mod reduction;
mod refute;
pub mod satisfied;
pub mod suppose;
mod triangle;
mod wall;
