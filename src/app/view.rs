//! What a screen draws with, and where it notes what the player asked for.

use eframe::egui::{Align, Response, Ui};

use super::keys::Keys;
use super::look::{Button, Look};
use super::request::{Request, Route};
use super::shared::Shared;
use crate::coach::course::Topic;
use crate::coach::practice::Purpose;
use crate::engine::board::Cell;
use crate::engine::game::Action;
use crate::engine::solver::Outcome;
use crate::store::{Details, Settings};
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
    /// The cell of a wrong answer, whose mark sentences show too.
    pub wrong: Option<Cell>,
    /// A term has been explained in this frame, and one is enough.
    pub has_glossed: bool,
    /// The hint's button is only an icon, so its card says what comes next.
    pub is_hint_wordless: bool,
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
            wrong: None,
            has_glossed: false,
            is_hint_wordless: false,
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

    /// Adds a button that sends a command.
    pub fn command(&mut self, ui: &mut Ui, button: Button, command: impl Into<C>) {
        self.on_click(ui.add(button), command);
    }

    /// Adds a button that asks something of the shell.
    pub fn request(&mut self, ui: &mut Ui, button: Button, request: impl Into<Request>) {
        if ui.add(button).clicked() {
            self.requests.push(request.into());
        }
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.shared.settings().clone();
        change(&mut settings);
        if settings != *self.shared.settings() {
            self.requests.push(Request::Configure(Box::new(settings)));
        }
    }

    /// A fold that stays as the player leaves it. True if it is open.
    pub fn details(
        &mut self,
        ui: &mut Ui,
        name: Message,
        which: fn(&mut Details) -> &mut bool,
    ) -> bool {
        let is_open = *which(&mut { self.shared.settings().details });
        let fold = self.look.fold(ui, name, is_open);
        if fold.clicked() {
            self.configure(|settings| *which(&mut settings.details) = !is_open);
            ui.data_mut(|data| data.insert_temp(fold.id, !is_open));
        } else if ui.data_mut(|data| data.remove_temp(fold.id)) == Some(true)
            && ui.clip_rect().bottom() - fold.rect.bottom() < 4.0 * self.look.target()
        {
            // Or it would open out of sight.
            fold.scroll_to_me(Some(Align::TOP));
        }
        is_open
    }

    /// What to call the way to learn a topic, and where it leads. With none, the weakest.
    pub fn way_to_learn(&self, topic: Option<Topic>) -> (Message, Route) {
        let (name, purpose) = match topic {
            // A drill makes little sense to someone who has not had its lesson.
            Some(topic) if self.shared.profile.course.is_new_to(topic) => {
                (msg!("takeaway-learn", idea = topic.title()), Purpose::Lesson(topic))
            }
            Some(topic) => (msg!("takeaway-practise", idea = topic.title()), Purpose::Drill(topic)),
            None => (msg!("takeaway-practise-any"), Purpose::Practice),
        };
        (name, Route::Practice(purpose))
    }

    /// A line of a menu, which closes when it is clicked.
    pub fn menu_item(&self, ui: &mut Ui, name: Message, keys: Option<Keys>) -> Response {
        let keys = keys.filter(|_| !self.look.is_narrow).map(|keys| keys.name(self.look.keymap));
        let response = self.look.row(ui, name, keys);
        if response.clicked() {
            ui.close();
        }
        response
    }
}
