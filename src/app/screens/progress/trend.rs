//! Choosing a measure and some games, and how the player has come on by them.

use eframe::egui::{ComboBox, TextEdit, Ui};
use egui_plot::{GridInput, GridMark, Line, Plot, Points};

use super::{Command, ProgressScreen};
use crate::app::look::{Look, Type, one_line};
use crate::app::view::View;
use crate::coach::session::records::Record;
use crate::coach::session::{AVERAGE_SPANS, GameKind, Selection, average};
use crate::engine::measures::Measure;
use crate::text::{Message, msg};

const MOST_DOTS: usize = 500;
const SMOOTHING: usize = 10;

impl ProgressScreen {
    pub(super) fn trend(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let measure = self.selection.measure;
        self.selector(ui, view);
        let older = self.selected_wins.len().saturating_sub(MOST_DOTS);
        let wins: Vec<&Record> =
            self.selected_wins[older..].iter().map(|&it| &self.history[it]).collect();
        ui.horizontal(|ui| {
            for span in AVERAGE_SPANS {
                let names = [msg!("average", span), msg!("average-tip", span)];
                let mean = average(wins.iter().copied(), measure, span);
                look.figure(ui, names, &measure.mean_text(mean), Type::Heading);
            }
        });
        match (self.findings.accuracies.len() > 1, wins.len() > 1) {
            (true, true) if look.is_narrow => {
                plot_wins(ui, look, (older, &wins), measure);
                plot_accuracy(ui, look, &self.findings.accuracies);
            }
            (true, true) => ui.columns_const(|[left, right]| {
                plot_wins(left, look, (older, &wins), measure);
                plot_accuracy(right, look, &self.findings.accuracies);
            }),
            (true, false) => plot_accuracy(ui, look, &self.findings.accuracies),
            (false, true) => plot_wins(ui, look, (older, &wins), measure),
            (false, false) => {}
        }
    }

    fn selector(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let mut chosen = self.selection;
        let mut typed = self.typed_limits.clone();
        let name = |measure: Measure| look.say(measure.names()[0].clone());
        let kinds = [
            (GameKind::All, msg!("records-kind-all")),
            (GameKind::Wins, msg!("records-kind-wins")),
            (GameKind::NoFlag, msg!("records-kind-no-flag")),
        ];
        look.write(ui, Type::Kicker, msg!("records-filter"));
        chosen.kind = look.choices(ui, &chosen.kind, kinds).unwrap_or(chosen.kind);
        ui.horizontal_wrapped(|ui| {
            let label = ui.label(look.say(msg!("records-measure")));
            let list = ComboBox::from_id_salt("measure").selected_text(name(chosen.measure));
            let list = list.width(130.0).height(420.0).show_ui(ui, |ui| {
                for measure in Measure::ALL {
                    let option = ui.selectable_value(&mut chosen.measure, measure, name(measure));
                    option.on_hover_text(look.say(measure.names()[1].clone()));
                }
            });
            list.response.labelled_by(label.id);
            if look.is_narrow {
                ui.end_row();
            }
            for (name, text) in
                [msg!("records-from"), msg!("records-to")].into_iter().zip(&mut typed)
            {
                let label = ui.label(look.say(name));
                let field = TextEdit::singleline(text)
                    .desired_width(60.0)
                    .char_limit(12)
                    .margin((look.target() - 20.0) / 2.0);
                ui.add(field).labelled_by(label.id);
            }
        });
        if chosen.measure != self.selection.measure {
            typed = Default::default();
        }
        let number = |text: &String| {
            text.trim().trim_end_matches('%').replace([',', '。'], ".").parse::<f64>().ok()
        };
        if typed.iter().any(|text| !text.trim().is_empty() && number(text).is_none()) {
            look.write_in(ui, Type::Note, look.palette.danger, msg!("records-not-a-number"));
        }
        if chosen != self.selection || typed != self.typed_limits {
            let limits = typed.each_ref().map(number);
            view.send(Command::Select(Selection { limits, ..chosen }, typed));
        }
    }
}

/// They come oldest first, after so many that are left out.
fn plot_wins(ui: &mut Ui, look: Look, (older, wins): (usize, &[&Record]), measure: Measure) {
    let dot =
        |(number, win): (usize, &&Record)| Some([number as f64, measure.value(&win.scorecard())?]);
    let dots: Vec<[f64; 2]> = (older + 1..).zip(wins).filter_map(dot).collect();
    let [name, _] = measure.names();
    plot(ui, look, [msg!("plot-wins", measure = name), msg!("plot-win")], &dots, [0.0, 1.0]);
}

/// Each game comes with its number.
fn plot_accuracy(ui: &mut Ui, look: Look, games: &[(usize, f64)]) {
    let dots: Vec<[f64; 2]> = games.iter().map(|&(at, share)| [at as f64, 100.0 * share]).collect();
    plot(ui, look, [msg!("plot-accuracy"), msg!("plot-game")], &dots, [50.0, 100.0]);
}

fn plot(ui: &mut Ui, look: Look, [title, dot]: [Message; 2], dots: &[[f64; 2]], least: [f64; 2]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    one_line(ui, look.text(Type::Strong, title.clone()));
    look.write(ui, Type::Note, msg!("plot-tip"));
    let mean = |end: usize| {
        let recent = &dots[(end + 1).saturating_sub(SMOOTHING)..=end];
        [dots[end][0], recent.iter().map(|dot| dot[1]).sum::<f64>() / recent.len() as f64]
    };
    let means: Vec<[f64; 2]> = (0..dots.len()).map(mean).collect();
    frame(title, look).include_y(least[0]).include_y(least[1]).show(ui, |plot| {
        let games = Points::new(look.say(dot), dots.to_vec());
        plot.points(games.radius(2.5).color(look.palette.weak));
        let mean = Line::new(look.say(msg!("plot-mean")), means);
        plot.line(mean.width(2.0).color(look.palette.accent));
    });
}

pub fn plot_rating(ui: &mut Ui, look: Look, ratings: impl ExactSizeIterator<Item = u16>) {
    let older = ratings.len().saturating_sub(MOST_DOTS);
    let point = |(index, rating): (usize, u16)| [(index + 1) as f64, rating.into()];
    let points: Vec<[f64; 2]> = ratings.enumerate().skip(older).map(point).collect();
    look.write(ui, Type::Kicker, msg!("rating-plot"));
    frame(msg!("rating-plot"), look).height(220.0).show(ui, |plot| {
        plot.line(
            Line::new(look.say(msg!("rating")), points).width(2.5).color(look.palette.accent),
        );
    });
}

pub fn frame<'a>(title: Message, look: Look) -> Plot<'a> {
    Plot::new(title)
        .height(150.0)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(look.palette.line)
        .show_crosshair(false)
        .x_grid_spacer(|input| marks(&input, 1.0))
        .y_grid_spacer(|input| marks(&input, 0.5))
        .x_axis_formatter(|mark, _| mark.value.to_string())
        .y_axis_formatter(|mark, _| mark.value.to_string())
}

/// Two to five round marks. egui_plot's own go by powers of ten, which can leave only the zero.
fn marks(input: &GridInput, least_step: f64) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let wanted = ((high - low) / 5.0).max(least_step);
    let power = 10f64.powf(wanted.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= wanted);
    let step = step.unwrap_or(10.0 * power);
    // A label is faded unless its step is said to be wide.
    let mark = |index: i64| GridMark { value: index as f64 * step, step_size: high - low };
    ((low / step).ceil() as i64..=(high / step).floor() as i64).map(mark).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_always_has_more_than_its_zero() {
        for tenths in 10..20_000 {
            let high = f64::from(tenths) / 10.0;
            let input = GridInput { bounds: (-0.05 * high, 1.05 * high), base_step_size: 0.0 };
            assert!((2..=6).contains(&marks(&input, 0.5).len()), "{high}");
        }
    }
}
