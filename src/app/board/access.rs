//! Each cell as a button with a label, for screen readers and for tests.

use eframe::egui::accesskit::{self, Role};
use eframe::egui::{Sense, Ui, WidgetInfo};

use super::cursor_id;
use super::geometry::Geometry;
use super::scene::{Content, Scene};
use crate::app::look::Look;
use crate::engine::board::Cell;
use crate::engine::game::{Action, Mark};
use crate::text::{Message, Value, msg, percent};

/// With more cells than this in view, only those near the cursor get a node.
const MOST_NODES: usize = 1_200;
const NEAR_CURSOR: u8 = 12;

/// Returns what a screen reader did.
pub fn describe(
    ui: &Ui,
    scene: &Scene,
    geometry: Geometry,
    cursor: Cell,
    look: Look,
) -> Vec<Action> {
    let mut actions = Vec::new();
    // The cursor's node is one and the same wherever it stands, so it keeps the focus as it moves.
    let mut node = |cell: Cell| {
        let (id, sense) = match cell == cursor {
            true => (cursor_id(), Sense::click()),
            false => (cursor_id().with(cell), Sense::CLICK),
        };
        ui.interact(geometry.rect(cell), id, sense)
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, look.say(label(scene, cell))));
        if ui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click)) {
            actions.push(Action::Open(cell));
        }
    };
    node(cursor);
    let is_listening = ui.ctx().accesskit_node_builder(cursor_id(), |_| ()).is_some();
    if is_listening {
        let is_crowded = geometry.visible_count(ui.clip_rect()) > MOST_NODES;
        let is_wanted =
            |cell: &Cell| *cell != cursor && (!is_crowded || cell.distance(cursor) <= NEAR_CURSOR);
        for cell in geometry.visible(ui.clip_rect()).filter(is_wanted) {
            node(cell);
        }
    }
    actions
}

fn label(scene: &Scene, cell: Cell) -> Message {
    let mut facts = vec![match scene.content(cell, scene.status()) {
        _ if scene.is_hidden => msg!("cell-hidden"),
        _ if !scene.position.is_in_view(cell) => msg!("cell-out-of-view"),
        Content::Number(number) => msg!("cell-number", number),
        Content::Covered(Mark::Clear) => msg!("cell-covered"),
        Content::Covered(Mark::Flag) => msg!("cell-flagged"),
        Content::Covered(Mark::Question) => msg!("cell-questioned"),
        Content::Supposed { is_mine: true } => msg!("cell-supposed-mine"),
        Content::Supposed { is_mine: false } => msg!("cell-supposed-safe"),
        Content::Mine => msg!("cell-mine"),
        Content::Exploded => msg!("cell-exploded"),
        Content::WrongFlag => msg!("cell-wrong-flag"),
    }];
    let counted = scene.counted(cell);
    match (scene.certainty(cell).or(scene.recalled(cell)).or(counted), scene.odds) {
        (Some(0.0), _) => facts.push(msg!("cell-proved-safe")),
        (Some(1.0), _) => facts.push(msg!("cell-proved-mine")),
        (Some(chance), Some(_)) => facts.push(msg!("cell-risk", risk = percent(chance))),
        _ => {}
    }
    let is_fifty_fifty = scene.landmarks.is_some_and(|marks| marks.fifty_fifty(cell).is_some());
    let marks = [
        (scene.best_guess == Some(cell)).then(|| msg!("cell-best-guess")),
        scene.is_marked_dead(cell).then(|| msg!("guesses-mark-dead")),
        is_fifty_fifty.then(|| msg!("guesses-mark-fifty-fifty")),
        scene.doubtful.contains(&cell).then(|| msg!("cell-doubtful")),
        (scene.wrong == Some(cell)).then(|| msg!("cell-wrong-answer")),
        (scene.start == Some(cell)).then(|| msg!("cell-start")),
        scene.layout.is_some_and(|mines| mines.has(cell)).then(|| msg!("cell-mine-in-layout")),
    ];
    facts.extend(marks.into_iter().flatten());
    let mut highlights = scene.explanation.iter().flat_map(|explanation| &explanation.highlights);
    facts.extend(highlights.any(|it| it.cells.has(cell)).then(|| msg!("cell-named")));
    let (row, column) = (u32::from(cell.y) + 1, u32::from(cell.x) + 1);
    msg!("cell-label", row, column, facts = Value::sequence(facts))
}
