//! The long view: bests by year and by 3BV, and how the wins have changed.

use eframe::egui::{ScrollArea, Ui, vec2};
use egui_plot::{Line, LineStyle};

use super::findings::Stretch;
use super::table::cell;
use super::{Command, ProgressScreen, trend};
use crate::app::look::{Look, Tone, Type, one_line};
use crate::app::view::View;
use crate::coach::session::Fastest;
use crate::text::{Message, msg};

const ROWS_IN_VIEW: usize = 7;

impl ProgressScreen {
    pub(super) fn career(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let years = [msg!("career-years"), msg!("career-year")];
        let boards = [msg!("career-bbbv"), msg!("measure-bbbv")];
        pair(ui, look, |ui, is_first| {
            look.card(ui, Tone::Plain, |ui| match is_first {
                true => self.bests(ui, view, years.clone(), self.career.by_year.iter().rev()),
                false => self.bests(ui, view, boards.clone(), self.career.by_bbbv.iter()),
            });
        });
        if self.findings.stretches.len() > 1 {
            look.card(ui, Tone::Plain, |ui| {
                pair(ui, look, |ui, is_first| self.change(ui, view, is_first))
            });
        }
    }

    fn bests<'a>(
        &self,
        ui: &mut Ui,
        view: &mut View<Command>,
        [title, key]: [Message; 2],
        groups: impl ExactSizeIterator<Item = (&'a usize, &'a Fastest)>,
    ) {
        let look = view.look;
        look.write(ui, Type::Kicker, title.clone());
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        let width = (ui.available_width() / 3.2).min(120.0);
        ui.horizontal(|ui| {
            for name in [key, msg!("career-with-flags"), msg!("records-kind-no-flag")] {
                cell(ui, look, width, look.text(Type::Note, name), None);
            }
        });
        let height = look.target() * groups.len().min(ROWS_IN_VIEW) as f32;
        let area =
            ScrollArea::vertical().id_salt(&title).min_scrolled_height(height).max_height(height);
        area.auto_shrink([false, true]).show_rows(ui, look.target(), groups.len(), |ui, rows| {
            for (key, fastest) in groups.skip(rows.start).take(rows.len()) {
                ui.painter().hline(
                    ui.max_rect().x_range(),
                    ui.cursor().top(),
                    (1.0, look.palette.line),
                );
                ui.horizontal(|ui| {
                    cell(ui, look, width, key.to_string().into(), None);
                    for place in [fastest.with_flags, fastest.without_flags] {
                        let end = ui.cursor().left() + width;
                        if let Some(place) = place {
                            let seconds = self.history[place].measures.time.hundredths();
                            let link = look.link(msg!("career-time", seconds)).tip(msg!("review"));
                            view.command(ui, link, Command::Review(place));
                        }
                        ui.add_space(end - ui.cursor().left());
                    }
                });
            }
        });
    }

    /// Plots where the seconds of a win went, or else its efficiency.
    fn change(&self, ui: &mut Ui, view: &View<Command>, is_time: bool) {
        let look = view.look;
        let stretches = &self.findings.stretches;
        let line = |name, value: fn(&Stretch) -> f64| {
            let points = stretches.iter().enumerate().map(|(at, it)| [at as f64, value(it)]);
            Line::new(look.say(name), points.collect::<Vec<_>>())
                .width(2.0)
                .color(look.palette.accent)
        };
        let (title, key) = match is_time {
            true => (msg!("career-seconds"), msg!("career-seconds-key")),
            false => (msg!("career-efficiency"), msg!("career-efficiency-key")),
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        one_line(ui, look.text(Type::Strong, title.clone()));
        look.write(ui, Type::Note, key);
        let month = |at: f64| {
            let date = view.shared.day_at(stretches.get(at as usize)?.ended).date;
            (at >= 0.0).then(|| date.strftime("%Y-%m").to_string())
        };
        let plot = trend::frame(title, look)
            .x_axis_formatter(|mark, _| month(mark.value).unwrap_or_default());
        if is_time {
            let moving = line(msg!("split-moving"), |it| it.moving).color(look.palette.weak);
            plot.include_y(0.0).show(ui, |plot| {
                plot.line(line(msg!("split-thinking"), |it| it.thinking));
                plot.line(moving.style(LineStyle::dashed_dense()));
            });
        } else {
            let efficiency = line(msg!("measure-efficiency"), |it| 100.0 * it.efficiency);
            plot.include_y(60.0).include_y(100.0).show(ui, |plot| plot.line(efficiency));
        }
    }
}

/// Two parts, side by side where there is room. `part` is told whether it is the first.
fn pair(ui: &mut Ui, look: Look, mut part: impl FnMut(&mut Ui, bool)) {
    if !look.is_narrow {
        return ui.columns_const(|[left, right]| {
            part(left, true);
            part(right, false);
        });
    }
    for is_first in [true, false] {
        ui.scope(|ui| part(ui, is_first));
    }
}
