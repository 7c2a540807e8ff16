//! Choosing a measure and some games, and what they average.

use eframe::egui::{ComboBox, TextEdit, Ui};

use super::{Command, RecordsScreen, plot};
use crate::app::view::View;
use crate::coach::session::{AVERAGE_SPANS, GameKind, Selection, average};
use crate::engine::measures::Measure;
use crate::text::msg;

impl RecordsScreen {
    pub(super) fn trend(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let measure = self.selection.measure;
        self.selector(ui, view);
        let wins = || self.selected.iter().filter(|game| game.won);
        ui.horizontal(|ui| {
            for span in AVERAGE_SPANS {
                let names = [msg!("average", span), msg!("average-tip", span)];
                look.figure(ui, names, &measure.mean_text(average(wins(), measure, span)), 18.0);
            }
        });
        match (self.findings.accuracies.len() > 1, wins().nth(1).is_some()) {
            (true, true) => ui.columns_const(|[left, right]| {
                plot::wins(left, look, wins(), measure);
                plot::accuracy(right, look, &self.findings.accuracies);
            }),
            (true, false) => plot::accuracy(ui, look, &self.findings.accuracies),
            (false, true) => plot::wins(ui, look, wins(), measure),
            (false, false) => {}
        }
    }

    fn selector(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let mut chosen = self.selection;
        let mut typed = self.typed_limits.clone();
        let name = |measure: Measure| look.say(measure.names()[0].clone());
        ui.horizontal(|ui| {
            let label = ui.label(look.say(msg!("records-measure")));
            let list = ComboBox::from_id_salt("measure").selected_text(name(chosen.measure));
            let list = list.width(130.0).height(420.0).show_ui(ui, |ui| {
                for measure in Measure::ALL {
                    let option = ui.selectable_value(&mut chosen.measure, measure, name(measure));
                    option.on_hover_text(look.say(measure.names()[1].clone()));
                }
            });
            list.response.labelled_by(label.id);
            for (name, text) in
                [msg!("records-from"), msg!("records-to")].into_iter().zip(&mut typed)
            {
                let label = ui.label(look.say(name));
                let field = TextEdit::singleline(text).desired_width(44.0).char_limit(12).margin(6);
                ui.add(field).labelled_by(label.id);
            }
            let kinds = [
                (GameKind::All, msg!("records-kind-all")),
                (GameKind::Wins, msg!("records-kind-wins")),
                (GameKind::NoFlag, msg!("records-kind-no-flag")),
            ];
            look.choices(ui, &mut chosen.kind, kinds);
        });
        if chosen.measure != self.selection.measure {
            typed = Default::default();
        }
        let number = |text: &String| {
            text.trim().trim_end_matches('%').replace([',', '。'], ".").parse::<f64>().ok()
        };
        if typed.iter().any(|text| !text.trim().is_empty() && number(text).is_none()) {
            ui.label(look.warning(msg!("records-not-a-number")));
        }
        if chosen != self.selection || typed != self.typed_limits {
            let limits = typed.each_ref().map(number);
            view.send(Command::Select(Selection { limits, ..chosen }, typed));
        }
    }
}
