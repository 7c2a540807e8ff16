//! The connected parts of a mask.

use std::ops::Range;

pub type Piece = [Range<usize>; 2];

/// Clears the samples that are joined to `start`, and gives their columns and rows.
pub fn take_piece(inked: &mut [bool], width: usize, start: usize, bridge: usize) -> Piece {
    let (mut low, mut high) = ([usize::MAX; 2], [0; 2]);
    let mut waiting = vec![start];
    while let Some(at) = waiting.pop() {
        if !inked[at] {
            continue;
        }
        // A whole run at a time, since most pieces are wide backgrounds.
        let (x, y) = (at % width, at / width);
        let row = &mut inked[y * width..][..width];
        let left = row[..x].iter().rposition(|&it| !it).map_or(0, |gap| gap + 1);
        let right = row[x..].iter().position(|&it| !it).map_or(width, |length| x + length);
        row[left..right].fill(false);
        (low, high) = ([low[0].min(left), low[1].min(y)], [high[0].max(right - 1), high[1].max(y)]);
        for row in y.saturating_sub(1 + bridge)..(y + 2 + bridge).min(inked.len() / width) {
            let near = row * width + left.saturating_sub(1)..row * width + (right + 1).min(width);
            let mut from = near.start;
            for run in inked[near].chunk_by(|a, b| a == b) {
                waiting.extend(run[0].then_some(from));
                from += run.len();
            }
        }
    }
    [low[0]..high[0] + 1, low[1]..high[1] + 1]
}
