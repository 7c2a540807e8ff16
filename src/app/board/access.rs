//! Each cell as a button with a label, for screen readers and for tests.

use eframe::egui::accesskit::{Action as Request, Role};
use eframe::egui::{Sense, Ui, WidgetInfo};

use super::cursor_id;
use super::geometry::Geometry;
use super::scene::{Content, Scene};
use crate::app::command::Command;
use crate::board::Cell;
use crate::game::{Action, Mark};
use crate::tutor::words::percent;

/// With more cells than this in view, only those near the cursor get a node.
const MOST_NODES: usize = 1_200;
const NEAR_CURSOR: u8 = 12;

pub fn describe(
    ui: &Ui,
    scene: &Scene,
    geometry: Geometry,
    cursor: Cell,
    commands: &mut Vec<Command>,
) {
    // The cursor's node is one and the same wherever it stands, so it keeps the focus as it moves.
    let mut node = |cell: Cell| {
        let (id, sense) = match cell == cursor {
            true => (cursor_id(), Sense::click()),
            false => (cursor_id().with(cell), Sense::CLICK),
        };
        ui.interact(geometry.rect(cell), id, sense)
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, label(scene, cell)));
        if ui.input(|input| input.has_accesskit_action_request(id, Request::Click)) {
            commands.push(Action::Open(cell).into());
        }
    };
    node(cursor);
    let is_listening = ui.ctx().accesskit_node_builder(cursor_id(), |_| ()).is_some();
    if is_listening {
        let is_crowded = geometry.visible_count(ui.clip_rect()) > MOST_NODES;
        let is_wanted =
            |cell: &Cell| *cell != cursor && (!is_crowded || cell.distance(cursor) <= NEAR_CURSOR);
        geometry.visible(ui.clip_rect()).filter(is_wanted).for_each(node);
    }
}

fn label(scene: &Scene, cell: Cell) -> String {
    let mut parts = vec![match scene.content(cell, scene.status()) {
        _ if scene.is_hidden => "hidden".to_owned(),
        Content::Number(0) => "empty".into(),
        Content::Number(number) => number.to_string(),
        Content::Covered(Mark::Clear) => "covered".into(),
        Content::Covered(Mark::Flag) => "flagged".into(),
        Content::Covered(Mark::Question) => "question mark".into(),
        Content::Mine => "mine".into(),
        Content::Exploded => "exploded mine".into(),
        Content::WrongFlag => "wrong flag".into(),
    }];
    match (scene.hints.or(scene.odds).and_then(|analysis| analysis.chance(cell)), scene.odds) {
        (Some(0.0), _) => parts.push("safe".into()),
        (Some(1.0), _) => parts.push("a mine".into()),
        (Some(chance), Some(_)) => parts.push(format!("{} risk", percent(chance))),
        _ => {}
    }
    parts.extend((scene.start == Some(cell)).then(|| "start here".into()));
    parts.extend(
        scene.layout.filter(|mines| mines.has(cell)).map(|_| "a mine in the layout shown".into()),
    );
    let highlights = scene.explanation.iter().flat_map(|explanation| &explanation.highlights);
    let lettered =
        highlights.filter(|highlight| !highlight.letter.is_empty() && highlight.cells.has(cell));
    parts.extend(lettered.map(|highlight| format!("letter {}", highlight.letter)));
    format!("Row {}, column {}: {}", u16::from(cell.y) + 1, u16::from(cell.x) + 1, parts.join(", "))
}
