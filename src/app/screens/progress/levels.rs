//! A card for each level, with its best time and its trend.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Shape, Ui, WidgetInfo, pos2, vec2};

use super::Command;
use crate::app::look::tokens::space;
use crate::app::look::{Look, Tone, Type, one_line};
use crate::app::view::View;
use crate::coach::session::records::{Division, League, Record};
use crate::coach::session::{Headlines, Summary};
use crate::engine::board::BoardSpec;
use crate::engine::deal::Mode;
use crate::text::{Message, msg};

/// The wins that the line shows.
const DRAWN: usize = 20;
/// The trend sets the latest wins against as many before them.
const COMPARED: usize = 5;

pub struct Level {
    league: League,
    headlines: Headlines,
    /// Of the latest wins, oldest first.
    seconds: Vec<f64>,
}

impl Level {
    /// In the mode last won on the board, or else last played, and without help if any game was.
    pub fn of(board: BoardSpec, history: &[Record], own_games: &[usize], usual: Mode) -> Self {
        let latest = |(division, must_be_won): (Division, bool)| {
            let games = own_games.iter().map(|&place| &history[place]);
            let mut leagues = games.filter(|game| game.won || !must_be_won).map(Record::league);
            leagues.rfind(|it| (it.board.level(), it.division) == (board, division))
        };
        let wishes = [(Division::Fair, true), (Division::Fair, false), (Division::Casual, false)];
        let league = wishes.into_iter().find_map(latest);
        let league = league.unwrap_or(League { board, mode: usual, division: Division::Fair });
        let Summary { games, headlines, .. } = Summary::of(history, league);
        let wins = games.iter().map(|&place| &history[place]).filter(|game| game.won);
        let mut seconds: Vec<f64> =
            wins.rev().take(DRAWN).map(|win| win.measures.time.seconds()).collect();
        seconds.reverse();
        Self { league, headlines, seconds }
    }

    fn trend(&self) -> Option<Message> {
        let span = COMPARED.min(self.seconds.len() / 2);
        let mut means = self
            .seconds
            .rchunks_exact(span.max(2))
            .map(|it| it.iter().sum::<f64>() / it.len() as f64);
        let change = means.next()? - means.next()?;
        let seconds = format!("{:.1}", change.abs());
        Some(match change {
            ..=-0.05 => msg!("trend-faster", span, seconds),
            0.05.. => msg!("trend-slower", span, seconds),
            _ => msg!("trend-steady", span),
        })
    }

    fn words(&self, ui: &mut Ui, look: Look) {
        let name = self.league.board.title();
        let name = match self.league.mode {
            Mode::Plain(_) => name,
            mode => msg!("league", board = name, mode = mode.title()),
        };
        one_line(ui, look.text(Type::Kicker, name));
        let Headlines { games, wins, games_here, best_time, .. } = self.headlines;
        let (best, state) = match (best_time, self.league.division) {
            _ if games == 0 => (None, msg!("level-empty")),
            (best, _) if games_here < games => (best, msg!("level-wins", wins)),
            (best, Division::Fair) => (best, msg!("level-state", wins, games)),
            _ => (None, msg!("level-helped", wins, games)),
        };
        let best = best.map(|time| time.hundredths());
        match best {
            Some(seconds) => one_line(ui, look.text(Type::Title, msg!("level-best", seconds))),
            None => one_line(ui, look.text(Type::Title, msg!("level-no-best")).weak()),
        };
        one_line(ui, look.text(Type::Note, state));
    }

    /// Faster is lower, as in any plot of times.
    fn line(&self, ui: &Ui, look: Look, rect: Rect) {
        if self.seconds.len() < 2 || self.league.division != Division::Fair {
            return;
        }
        let fastest = self.seconds.iter().copied().fold(f64::MAX, f64::min);
        let range = self.seconds.iter().map(|it| it - fastest).fold(0.01, f64::max);
        let point = |(index, seconds): (usize, &f64)| {
            let along = index as f32 / (self.seconds.len() - 1) as f32;
            rect.shrink(space::XS)
                .lerp_inside(vec2(along, 1.0 - ((seconds - fastest) / range) as f32))
        };
        let points: Vec<_> = self.seconds.iter().enumerate().map(point).collect();
        let ink = look.palette.accent;
        ui.painter()
            .extend(points.windows(2).map(|it| Shape::line_segment([it[0], it[1]], (2.0, ink))));
        ui.painter().circle_filled(points[points.len() - 1], 3.5, ink);
    }

    fn card(&self, ui: &mut Ui, view: &mut View<Command>, chosen: League) {
        let look = view.look;
        let is_chosen = chosen == self.league;
        let trend = self.trend().filter(|_| self.league.division == Division::Fair);
        let card = look.card(ui, if is_chosen { Tone::Asking } else { Tone::Plain }, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let top_right = ui.max_rect().right_top();
            self.words(ui, look);
            let place = match look.is_narrow {
                true => Rect::from_min_max(
                    pos2(top_right.x - 110.0, top_right.y + 20.0),
                    top_right + vec2(0.0, 56.0),
                ),
                false => ui.allocate_space(vec2(ui.available_width(), 44.0)).1,
            };
            self.line(ui, look, place);
            match trend {
                Some(trend) => _ = one_line(ui, look.text(Type::Note, trend)),
                None if look.is_narrow => {}
                None => _ = ui.allocate_space(vec2(0.0, 18.0)),
            }
        });
        let card = ui.interact(card.rect, card.id.with("level"), Sense::click());
        let name = || look.say(self.league.board.title());
        card.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name()));
        look.focus_ring(ui, &card);
        view.on_click(card, Command::Show(self.league));
    }
}

pub fn show(ui: &mut Ui, view: &mut View<Command>, levels: &[Level], chosen: League) {
    if view.look.is_narrow {
        return levels.iter().for_each(|level| level.card(ui, view, chosen));
    }
    ui.columns(BoardSpec::LEVELS.len(), |columns| {
        for (ui, level) in columns.iter_mut().zip(levels) {
            level.card(ui, view, chosen);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::session::Standing;
    use crate::coach::session::records::tests::record;
    use crate::engine::deal::FirstClick;

    #[test]
    fn a_loss_in_another_mode_does_not_hide_a_best_time_even_on_the_ranked_beginner_board() {
        let [safe, opening] = [FirstClick::Safe, FirstClick::Opening].map(Mode::Plain);
        let win = Record {
            board: "8x8x10".parse().unwrap(),
            mode: safe,
            ..record(true, 900, Standing::Fair)
        };
        let loss = Record { mode: opening, ..record(false, 5000, Standing::Fair) };
        let level = Level::of(BoardSpec::BEGINNER, &[win, loss], &[0, 1], opening);
        assert_eq!(level.headlines.best_time, Some(win.measures.time));
    }
}
