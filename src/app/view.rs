//! What a screen draws with, and where it notes what the player asked for.

use eframe::egui::{Button, Response, Ui};

use super::look::{Icon, Keys, Look};
use super::request::{Purpose, Request, Route};
use super::shared::Shared;
use crate::coach::course::Takeaway;
use crate::engine::board::Cell;
use crate::engine::game::Action;
use crate::engine::solver::Outcome;
use crate::store::Settings;
use crate::text::{Message, msg};

pub struct View<'a, C> {
    pub shared: &'a Shared,
    pub look: Look,
    pub commands: Vec<C>,
    pub requests: Vec<Request>,
    /// What a screen reader did to the board.
    pub actions: Vec<Action>,
    /// The highlight whose phrase is being pointed at.
    pub lit: Option<usize>,
    /// The number that is being pointed at, of those that a cell could reveal.
    pub revealed: Option<(Cell, Outcome)>,
    /// The cell at the cursor or under the pointer.
    pub pointed: Option<Cell>,
    /// How much of the window's foot a notice must leave clear.
    pub bottom_inset: f32,
    /// How much of the window's right side the panel takes.
    pub right_inset: f32,
}

impl<'a, C> View<'a, C> {
    pub fn new(shared: &'a Shared, look: Look, pointed: Option<Cell>) -> Self {
        Self {
            shared,
            look,
            commands: Vec::new(),
            requests: Vec::new(),
            actions: Vec::new(),
            lit: None,
            revealed: None,
            pointed,
            bottom_inset: 0.0,
            right_inset: 0.0,
        }
    }

    pub fn send(&mut self, command: impl Into<C>) {
        self.commands.push(command.into());
    }

    pub fn on_click(&mut self, response: Response, command: impl Into<C>) {
        if response.clicked() {
            self.send(command);
        }
    }

    pub fn request_on_click(&mut self, response: Response, request: Request) {
        if response.clicked() {
            self.requests.push(request);
        }
    }

    pub fn go_on_click(&mut self, response: Response, route: Route) {
        self.request_on_click(response, Request::Go(route));
    }

    /// A button that is greyed while it has no command to send.
    pub fn icon_command(
        &mut self,
        ui: &mut Ui,
        icon: Icon,
        name: Message,
        keys: Keys,
        command: Option<impl Into<C>>,
    ) {
        let button =
            ui.add_enabled_ui(command.is_some(), |ui| self.look.icon_button(ui, icon, name, keys));
        self.commands.extend(command.filter(|_| button.inner.clicked()).map(Into::into));
    }

    /// Lets controls edit a copy of the settings, and asks for it if they did.
    pub fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.shared.settings().clone();
        edit(&mut settings);
        if settings != *self.shared.settings() {
            self.requests.push(Request::Configure(Box::new(settings)));
        }
    }

    /// The button that acts on a takeaway.
    pub fn practice_button(&mut self, ui: &mut Ui, takeaway: &Takeaway) {
        let (name, purpose) = match takeaway.topic {
            // A drill makes little sense to someone who has not had its lesson.
            Some(topic) if self.shared.progress.is_new_to(topic) => {
                (msg!("takeaway-learn", idea = topic.title()), Purpose::Lesson(topic))
            }
            Some(topic) => (msg!("takeaway-practise", idea = topic.title()), Purpose::Drill(topic)),
            None => (msg!("takeaway-practise-any"), Purpose::Practice),
        };
        let button = ui.add(Button::new(self.look.say(name)).truncate());
        self.go_on_click(button, Route::Practice(purpose));
    }

    /// A line of a menu, which closes when it is clicked.
    pub fn menu_item(&self, ui: &mut Ui, enabled: bool, name: Message, keys: Keys) -> Response {
        let mut button = Button::new(self.look.say(name));
        if let Some(keys) = keys.name() {
            button = button.shortcut_text(self.look.say(keys));
        }
        let response = ui.add_enabled(enabled, button);
        if response.clicked() {
            ui.close();
        }
        response
    }
}
