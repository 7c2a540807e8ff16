use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align2, Color32, Context, Frame, Id, Key, Modal, Response, RichText, StrokeKind, TextEdit, Ui,
};

use super::{Forms, View};
use crate::app::command::{AskCommand, Command, Dialog, Errand, FileCommand, GameCommand};
use crate::app::widgets::{announce, weak};
use crate::board::BoardSpec;
use crate::game::Move;
use crate::tutor::words::sentence;

impl View<'_> {
    pub(super) fn dialog(&mut self, ctx: &Context, forms: &mut Forms) {
        let Some(dialog) = &self.state.dialog else {
            forms.custom = None;
            return;
        };
        let frame = Frame::popup(&ctx.global_style())
            .inner_margin(18)
            .corner_radius(self.palette.rounding() + 3);
        // Each dialog has its own id, or it would open at the size of the last.
        let id = Id::unique(std::mem::discriminant(dialog));
        let mut modal = Modal::new(id).frame(frame);
        if matches!(dialog, Dialog::Guard(_)) {
            // The question is about the board, so that must stay readable.
            let low = Modal::default_area(id).anchor(Align2::CENTER_BOTTOM, [0.0, -8.0]);
            modal = modal.area(low).backdrop_color(Color32::from_black_alpha(25));
        }
        let modal = modal.show(ctx, |ui| match dialog {
            Dialog::Custom => self.custom(ui, forms),
            Dialog::Settings => self.settings(ui),
            Dialog::Help => self.help(ui),
            Dialog::Guard(play) => self.guard(ui, *play),
            Dialog::Undealable(reason) => self.undealable(ui, reason),
            Dialog::Path(errand) => self.path(ui, *errand, &mut forms.path),
        });
        self.on_click(modal.backdrop_response, Command::Escape);
    }

    pub(super) fn heading(&mut self, ui: &mut Ui, title: &str, width: f32) {
        ui.set_width(width);
        let close = |view: &mut Self, ui: &mut Ui| {
            let button =
                view.palette.icon_button(ui, crate::app::icons::Icon::Cross, "Close", "Esc", None);
            view.on_click(button, Command::Escape);
        };
        self.sides(ui, 30.0, |_, ui| announce(&ui.heading(title)), close);
    }

    fn custom(&mut self, ui: &mut Ui, forms: &mut Forms) {
        self.heading(ui, "Custom board", 330.0);
        let board = self.state.settings.board;
        let fields = forms.custom.get_or_insert_with(|| {
            [board.width(), board.height(), board.mines()].map(|n| n.to_string())
        });
        let mut is_entered = false;
        ui.columns(3, |columns| {
            for ((ui, name), text) in
                columns.iter_mut().zip(["Width", "Height", "Mines"]).zip(fields.iter_mut())
            {
                is_entered |= field(ui, name, text);
            }
        });
        let numbers = fields.each_ref().map(|text| text.trim().parse::<usize>());
        let spec = match numbers {
            [Ok(width), Ok(height), Ok(mines)] => {
                BoardSpec::new(width, height, mines).map_err(sentence)
            }
            _ => Err("Width, height and mines must be whole numbers.".into()),
        };
        announce(&ui.label(match &spec {
            Ok(spec) => weak(format!(
                "{:.1}% of the cells are mines. Expert has 20.6%.",
                100.0 * spec.mines() as f64 / spec.size().area() as f64
            )),
            Err(error) => RichText::new(error).color(self.palette.danger),
        }));
        let start = ui.add_enabled(spec.is_ok(), self.palette.primary("Start"));
        if let Some(spec) = spec.ok().filter(|_| is_entered || start.clicked()) {
            self.send(GameCommand::NewOn(spec));
        }
    }

    fn guard(&mut self, ui: &mut Ui, play: Move) {
        self.heading(ui, "That is not proved safe", 380.0);
        ui.label(match self.state.assistant.analysis() {
            Some(_) => "Some other cell is certainly safe. Take the risk anyway?",
            None => "The solver is still thinking. Do you want to take the risk?",
        });
        ui.horizontal(|ui| {
            let keep_looking = ui.add(self.palette.primary("Keep looking"));
            focus_if_none(&keep_looking);
            self.on_click(keep_looking, Command::Escape);
            if ui.button("Give me a hint").clicked() {
                self.commands.extend([Command::Escape, AskCommand::Hint.into()]);
            }
            self.on_click(ui.button("Open it"), GameCommand::Insist(play));
        });
    }

    fn undealable(&mut self, ui: &mut Ui, reason: &str) {
        self.heading(ui, "No such board was found", 440.0);
        ui.label(reason);
        ui.horizontal(|ui| {
            let resize = ui.add(self.palette.primary("Change the size…"));
            focus_if_none(&resize);
            self.on_click(resize, Dialog::Custom);
            self.with_settings(|settings| {
                if settings.grade.is_some() && ui.button("Take any grade").clicked() {
                    settings.grade = None;
                }
                settings.no_guess &= !ui.button("Allow guesses").clicked();
            });
        });
    }

    fn path(&mut self, ui: &mut Ui, errand: Errand, path: &mut String) {
        let (title, verb, name) = match errand {
            Errand::Open => ("Open a file", "Open", "Path of the file".to_owned()),
            Errand::Save(export) => {
                ("Save a file", "Save", format!("Path of the new .{} file", export.extension()))
            }
        };
        self.heading(ui, title, 440.0);
        ui.label(weak("This system has no file dialog, so the path must be typed."));
        let is_entered = field(ui, &name, path);
        let button = ui.add_enabled(!path.trim().is_empty(), self.palette.primary(verb));
        if (is_entered || button.clicked()) && !path.trim().is_empty() {
            self.send(FileCommand::Use(errand, std::mem::take(path).trim().into()));
        }
    }
}

/// A dialog's first control takes the keyboard.
fn focus_if_none(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// True if Enter was pressed in it.
fn field(ui: &mut Ui, name: &str, text: &mut String) -> bool {
    let label = ui.label(name);
    let field = ui
        .add(TextEdit::singleline(text).desired_width(f32::INFINITY).margin(6))
        .labelled_by(label.id);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    focus_if_none(&field);
    if field.has_focus() {
        ui.painter().rect_stroke(
            field.rect,
            7,
            ui.visuals().widgets.active.bg_stroke,
            StrokeKind::Inside,
        );
    }
    // Typing replaces the value that the keyboard has just arrived at.
    if field.gained_focus() && !field.hovered() {
        let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(
            CCursor::new(0),
            CCursor::new(text.chars().count()),
        )));
        state.store(ui.ctx(), field.id);
    }
    is_entered
}
