//! Finds the small sets of cells that only the total of mines links to the rest of the board.

use super::counted::CountedField;
use crate::engine::solver::plane::Spot;

pub fn of(root: &CountedField) -> Vec<Vec<Spot>> {
    const LARGEST: usize = 24;
    let frame = root.frame();
    let field = &root.field;
    let mut pockets: Vec<Vec<Spot>> = Vec::new();
    for mut pocket in root.counter.regions() {
        if pockets.iter().any(|known| known.contains(&pocket[0])) {
            continue;
        }
        let mut grown = 0;
        while let Some(&spot) = pocket.get(grown).filter(|_| pocket.len() <= LARGEST) {
            // Any cell that shows a number, or is sure to, links all that it touches.
            let links = frame.around(spot).into_iter();
            let links = links.filter(|&near| field.can_speak(near) && !field.is_unknown(near));
            for centre in links.chain([spot]) {
                for near in frame.ring(centre, root.unknown_around(centre)) {
                    if !pocket.contains(&near) {
                        pocket.push(near);
                    }
                }
            }
            grown += 1;
        }
        if pocket.len() <= LARGEST && 2 * pocket.len() <= root.remaining.cells {
            pockets.push(pocket);
        }
    }
    pockets
}

/// Whether the pocket is known to fit different numbers of mines.
pub fn total_varies(root: &CountedField, pocket: &[Spot]) -> bool {
    let mines: f64 = pocket.iter().map(|&spot| root.counter.chance(spot)).sum();
    (mines - mines.round()).abs() > 1e-6
}

/// The cells of pockets that the mine count may yet settle, if at least `rest` other cells are
/// undecided. A guess in one tells next to nothing about so many, and can as well be made last.
pub fn worth_leaving(root: &CountedField, rest: usize) -> Vec<Spot> {
    if root.remaining.cells <= rest {
        return Vec::new();
    }
    let mut pockets = of(root);
    let pocketed: usize = pockets.iter().map(Vec::len).sum();
    pockets.retain(|it| root.remaining.cells >= pocketed + rest && total_varies(root, it));
    pockets.concat()
}
