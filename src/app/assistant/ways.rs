//! The ways in which the mines near a cell can lie, as small pictures.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::app::look::{Icon, Look, Palette, Type, bold};
use crate::coach::assist::answer::Sketches;
use crate::engine::board::Cell;
use crate::engine::solver::Way;
use crate::engine::tutor::describe_way;
use crate::text::{msg, percent};

const GAP: f32 = 8.0;

pub fn show(ui: &mut Ui, look: Look, sketches: &Sketches) {
    let [first, last] = sketches.ways.area;
    let ways = &sketches.ways.ways;
    let cells = vec2(f32::from(last.x - first.x + 1), f32::from(last.y - first.y + 1));
    let columns = if cells.x <= 4.0 && ways.len() != 2 && ways.len() != 4 { 3 } else { 2 };
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    let side = (width / cells.x).min(28.0).floor();
    for line in ways.chunks(columns) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for way in line {
                let share = percent(way.share);
                let caption = describe_way(&sketches.ways, way);
                let text = look.say(caption.clone());
                let words = ui.painter().layout(text, Type::Note.font(), look.palette.weak, width);
                let size = vec2(width, cells.y * side + 19.0 + words.size().y);
                let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                let name = match way.is_mine() {
                    true => msg!("way-with-mine", share = share.as_str(), caption),
                    false => msg!("way-without", share = share.as_str(), caption),
                };
                look.describe(&response, Role::Image, name);
                sketch(ui, rect.min, side, sketches, way, look.palette);
                let colour = if way.is_mine() { look.palette.danger } else { look.palette.text };
                let under = rect.min + vec2(0.0, cells.y * side + 1.0);
                ui.painter().text(under, Align2::LEFT_TOP, share, Type::Kicker.font(), colour);
                ui.painter().galley(under + vec2(0.0, 17.0), words, look.palette.weak);
            }
        });
    }
    if ways.iter().any(|way| sketches.ways.arrangements(way) > 1) {
        look.write(ui, Type::Note, msg!("ways-groups"));
    }
}

fn sketch(ui: &Ui, corner: Pos2, side: f32, sketches: &Sketches, way: &Way, palette: &Palette) {
    let painter = ui.painter();
    let ways = &sketches.ways;
    let [first, last] = sketches.ways.area;
    let tile = |cell: Cell| {
        let offset = vec2(f32::from(cell.x - first.x), f32::from(cell.y - first.y)) * side;
        Rect::from_min_size(corner + offset, Vec2::splat(side - 1.0))
    };
    for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y))) {
        let rect = tile(cell);
        let number = sketches.position.number(cell);
        // Cells that play no part are faded.
        let fill =
            if number.is_some() { palette.open } else { palette.covered.gamma_multiply(0.3) };
        painter.rect_filled(rect, 2, fill);
        if let Some(number @ 1..) = number {
            let colour = palette.number(number);
            painter.text(rect.center(), Align2::CENTER_CENTER, number, bold(0.7 * side), colour);
        } else if ways.proved_mines.contains(&cell) {
            painter.add(Icon::Flag.two_tone(rect.shrink(0.2 * side), palette.weak, palette.weak));
        }
    }
    let mut tags = palette.tags.iter().rev().cycle();
    for (group, &mines) in ways.groups.iter().zip(&way.mines) {
        let is_loose = 0 < mines && usize::from(mines) < group.len();
        let tag = if group.len() > 1 { tags.next() } else { None };
        let fill = tag
            .filter(|_| is_loose)
            .map_or(palette.covered, |&tag| palette.open.lerp_to_gamma(tag, 0.45));
        for (index, &cell) in group.iter().enumerate() {
            painter.rect_filled(tile(cell), 2, fill);
            if index < mines.into() {
                let place = tile(cell).shrink(0.12 * side);
                painter.add(Icon::Mine.two_tone(place, palette.text, fill));
            }
        }
    }
    painter.rect_stroke(tile(ways.groups[0][0]), 2, (2.0, palette.text), StrokeKind::Middle);
}
