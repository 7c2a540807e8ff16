//! The boards of the lessons, as drawn in `lessons.txt`.

use crate::engine::board::{BoardSpec, Cell, Layout, Position, Tile};

pub struct Board {
    pub layout: Layout,
    pub open: Vec<Cell>,
}

impl Board {
    pub fn named(name: &str) -> Self {
        let mut boards = include_str!("lessons.txt").split("\n# ").map(str::split_whitespace);
        let rows: Vec<&str> = boards
            .find_map(|mut words| (words.next() == Some(name)).then(|| words.collect()))
            .expect("each lesson has a board");
        let letter = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
        let mines = rows.concat().matches('*').count();
        let spec =
            BoardSpec::new(rows[0].len(), rows.len(), mines).expect("a lesson's board is valid");
        let cells = |wanted| spec.size().cells().filter(move |&cell| letter(cell) == wanted);
        let layout = Layout::new(spec, cells(b'*')).expect("the mines were just counted");
        Self { layout, open: cells(b'-').collect() }
    }

    pub fn position(&self) -> Position {
        let mut position = Position::covered(self.layout.spec());
        for &cell in &self.open {
            position.set(cell, Tile::Open(self.layout.number(cell)));
        }
        position
    }
}
