//! Every screen in a seeded state, for the gallery and for the checks of the layout.

use eframe::egui::Vec2;

use jiff::tz::Offset;

use super::*;
use crate::app::request::AnalyseSource;
use crate::coach::assist::clicks::Aim;
use crate::coach::course::Tactic;
use crate::coach::course::progress::{DAY, Evidence};
use crate::coach::course::speed::Skill;
use crate::coach::course::unit::Unit;
use crate::coach::profile::{DailyResult, Day, Event as Learnt};
use crate::engine::game::{Action, Millis};
use crate::engine::solver::{Analysis, Solver};
use crate::text::msg;

pub type State = (&'static str, fn(&mut Window));

pub const STATES: &[State] = &[
    ("start", |_| {}),
    ("hints", |it| it.midgame().keys(&[Key::H])),
    ("hint-where", |it| it.midgame().keys(&[Key::T; 2])),
    ("hint-answer", |it| it.midgame().keys(&[Key::T; 4])),
    ("auto-solve", |it| it.midgame().keys(&[Key::H, Key::S, Key::S])),
    ("clicks", |it| {
        it.midgame().configure(|settings| settings.aim = Aim::FewestClicks);
        it.keys(&[Key::H]);
    }),
    ("clicks-otherwise", |it| {
        it.midgame().configure(|settings| settings.aim = Aim::FewestClicks);
        it.keys(&[Key::T; 3]);
    }),
    ("lesson-clicks", |it| it.lesson(Topic::Speed(Skill::CheapestClick)).keys(&[Key::N])),
    ("guess", |it| it.stuck().keys(&[Key::T; 2])),
    ("guess-compared", |it| {
        it.stuck().keys(&[Key::T; 2]);
        it.configure(|settings| settings.details.guesses = true);
    }),
    ("guess-not-safest", |it| {
        it.send([Event::Paste(include_str!("../../../tests/positions/not-safest.mine").into())]);
        it.keys(&[Key::T; 2]);
        it.configure(|settings| settings.details.guesses = true);
    }),
    ("odds", |it| it.midgame().keys(&[Key::O])),
    ("guard", |it| {
        it.midgame().configure(|settings| settings.guard = true);
        it.hit_a_mine();
    }),
    ("paused", |it| it.midgame().keys(&[Key::P])),
    ("first-win", |it| it.play(BoardSpec::BEGINNER, usize::MAX)),
    ("loss", |it| it.midgame().hit_a_mine()),
    ("loss-why", |it| it.lost().keys(&[Key::W, Key::End])),
    ("classic", |it| {
        it.configure(|settings| {
            settings.theme = Theme::Classic;
            settings.panel_open = false;
            settings.pinned = ["bbbv", "bbbv_per_second", "ioe"].map(String::from).into();
        });
        it.play(BoardSpec::EXPERT, usize::MAX);
    }),
    ("measures", |it| {
        it.play(BoardSpec::BEGINNER, usize::MAX);
        it.configure(|settings| settings.details.result = true);
    }),
    ("large-board", |it| it.play("100x60x1100".parse().unwrap(), 300)),
    ("notice", |it| it.midgame().send([Event::Paste("3x2x2\nHZH".into())])),
    ("picker", |it| it.send_to(msg!("picker"), msg!("standard"))),
    ("menu", |it| it.midgame().press(&msg!("menu").to_string())),
    ("share", |it| it.midgame().request(Request::Open(Dialog::Share(Shareable::Picture)))),
    ("settings", |it| it.open_settings(SettingsPage::Look)),
    ("settings-play", |it| it.open_settings(SettingsPage::Play)),
    ("settings-data", |it| it.open_settings(SettingsPage::Data)),
    ("settings-keys", |it| it.open_settings(SettingsPage::Keys(None))),
    ("help", |it| it.keys(&[Key::F1])),
    ("review", |it| it.lost().keys(&[Key::V])),
    ("review-moment", |it| it.lost().keys(&[Key::V, Key::N])),
    ("review-move", |it| {
        it.lost().keys(&[Key::V, Key::S, Key::N, Key::End]);
    }),
    ("review-variation", |it| {
        let safe = it.midgame().analysis().safe().collect::<Vec<_>>();
        it.hit_a_mine();
        it.keys(&[Key::V]);
        it.act(Action::Open(safe[0]));
        it.act(Action::Open(Cell::new(15, 15)));
        it.key_with(Modifiers::SHIFT, Key::S);
        it.act(Action::Open(safe[1]));
    }),
    ("review-speed", |it| {
        it.play(BoardSpec::INTERMEDIATE, usize::MAX);
        it.keys(&[Key::V]);
        it.press("Speed");
    }),
    ("course-start", |it| it.keys(&[Key::L])),
    ("course", |it| {
        let today = it.shared().today();
        let learnt = |topic| {
            let answer = Evidence::Answer { topic, right: true };
            [Evidence::LessonDone(topic), Evidence::Practised(topic, today), answer.clone(), answer]
        };
        let topics = Unit::FirstSteps.topics().into_iter().take(3);
        it.0.state_mut().shared.learn(topics.flat_map(learnt));
        it.keys(&[Key::L]);
    }),
    ("lesson", |it| it.lesson(Topic::Numbers).keys(&[Key::N])),
    ("lesson-pattern", |it| it.lesson(Topic::Technique(Technique::OneOne)).keys(&[Key::N])),
    ("lesson-layouts", |it| it.lesson(Topic::Guessing(Tactic::Layouts)).keys(&[Key::N])),
    ("drill", |it| _ = it.drill()),
    ("drill-wrong", |it| it.drill().hit_a_mine()),
    ("drill-right", |it| {
        let mine = it.drill().provable_mine();
        it.act(Action::CycleMark(mine));
    }),
    ("round", |it| it.drill().keys(&[Key::N; 5])),
    ("today-start", |it| it.keys(&[Key::D])),
    ("today", |it| it.regular().lost().keys(&[Key::D])),
    ("today-calendar", |it| {
        it.regular().keys(&[Key::D]);
        it.press(&msg!("daily-earlier").to_string());
    }),
    ("daily-won", |it| {
        it.regular().keys(&[Key::D, Key::N]);
        it.start_daily();
        it.win();
    }),
    ("puzzle", |it| _ = it.puzzle(Purpose::Puzzles)),
    ("puzzle-wrong", |it| it.puzzle(Purpose::Puzzles).answer(false)),
    ("puzzle-right", |it| it.puzzle(Purpose::Puzzles).answer(true)),
    ("rush", |it| {
        it.puzzle(Purpose::Rush).answer(true);
        it.wait(1.0);
    }),
    ("progress-puzzles", |it| {
        it.regular().keys(&[Key::R]);
        it.press(&msg!("puzzles").to_string());
    }),
    ("progress-milestones", |it| {
        it.regular().career();
        it.press(&msg!("milestones").to_string());
    }),
    ("progress-empty", |it| it.keys(&[Key::R])),
    ("progress", |it| it.career()),
    ("progress-details", |it| {
        it.career();
        it.configure(|settings| settings.details.progress = true);
    }),
    ("progress-recordings", |it| it.import(recordings::archive(12).path())),
    ("progress-career", |it| {
        it.configure(|settings| {
            settings.own_names = Some(["Player one".into()].into());
            settings.details.career = true;
        });
        it.import(recordings::archive(50).path());
    }),
    ("analyse", |it| it.send([Event::Paste(analyse::EARLY.into())])),
    ("analyse-edit", |it| it.request(Route::Analyse(AnalyseSource::Blank).into())),
    ("analyse-cell", |it| {
        it.send([Event::Paste(analyse::EARLY.into())]);
        it.act(Action::Open(Cell::new(7, 7)));
    }),
    ("analyse-auto-solve", |it| {
        it.send([Event::Paste(analyse::EARLY.into())]);
        it.keys(&[Key::S; 6]);
    }),
    ("analyse-mines", |it| {
        it.request(Route::Analyse(AnalyseSource::Blank).into());
        it.act(Action::Open(Cell::new(3, 3)));
        it.press(&msg!("tile-mine").to_string());
        [(2, 2), (6, 1), (7, 6), (1, 7)]
            .into_iter()
            .for_each(|(x, y)| it.act(Action::Open(Cell::new(x, y))));
    }),
    ("analyse-picture", |it| it.paste_picture_of(analyse::EARLY)),
];

impl Window {
    /// Once all that moves has come to rest.
    pub fn in_state(reach: fn(&mut Self), size: Vec2, platform: Platform) -> Self {
        let mut window =
            Self::stored_with(platform, tempfile::tempdir().unwrap(), Launch::default());
        window.0.set_size(size);
        window.settle();
        reach(&mut window);
        window.send([Event::PointerGone]);
        window.wait(3.0);
        window
    }

    /// Presses whichever of two controls this size of window has.
    fn send_to(&mut self, narrow: Message, wide: Message) {
        let name = if self.shows(&narrow.to_string()) { narrow } else { wide };
        self.press(&name.to_string());
    }

    fn act(&mut self, action: Action) {
        self.0.state_mut().act(action);
        self.settle();
    }

    fn analysis(&self) -> Analysis {
        Solver::new().analyze(self.game().position()).unwrap()
    }

    /// Makes at most so many moves, by logic where it can and else with perfect luck.
    fn play_while(&mut self, board: BoardSpec, mut goes_on: impl FnMut(&Analysis) -> bool) {
        self.configure(|settings| settings.board = board);
        self.request(Request::NewGame);
        let mut now = self.shared().now;
        let mut action = Action::Open(self.session().safe_first_click().unwrap());
        for beat in 0.. {
            now += Duration::from_millis(250 + 90 * (beat * beat % 11));
            self.0.state_mut().tick(now);
            self.0.state_mut().act(action);
            let game = self.game();
            let analysis = self.analysis();
            if game.status().is_over() || !goes_on(&analysis) {
                break;
            }
            let position = game.position();
            let flags = analysis.mines().filter(|&mine| !position.is_flagged(mine));
            let proved = flags.map(Action::CycleMark).chain(analysis.safe().map(Action::Open));
            let nearest = proved.min_by_key(|it| it.cell().map(|it| it.distance(game.focus())));
            let lucky = || position.covered_cells().find(|&it| !game.layout().unwrap().is_mine(it));
            action = nearest.or_else(|| lucky().map(Action::Open)).unwrap();
        }
        self.wait(now.as_secs_f64() - self.0.ctx.time());
        self.settle();
    }

    pub fn play(&mut self, board: BoardSpec, moves: usize) {
        let mut made = 1..;
        self.play_while(board, |_| made.next() < Some(moves));
    }

    fn midgame(&mut self) -> &mut Self {
        self.play(BoardSpec::INTERMEDIATE, 24);
        self
    }

    /// Well into an Expert game, with nothing safe.
    fn stuck(&mut self) -> &mut Self {
        let mut made = 1..;
        self.play_while(BoardSpec::EXPERT, |it| made.next() < Some(170) || it.safe().count() > 0);
        self
    }

    fn hit_a_mine(&mut self) {
        let game = self.game();
        let mines = game.layout().unwrap().mines().filter(|&it| !game.position().is_flagged(it));
        let nearest = mines.min_by_key(|mine| mine.distance(game.focus())).unwrap();
        self.wait(2.5);
        self.act(Action::Open(nearest));
    }

    fn lost(&mut self) -> &mut Self {
        self.midgame().hit_a_mine();
        self
    }

    fn lesson(&mut self, topic: Topic) -> &mut Self {
        self.request(Route::Practice(Purpose::Lesson(topic)).into());
        self
    }

    fn drill(&mut self) -> &mut Self {
        self.request(Route::Practice(Purpose::Drill(Topic::Technique(Technique::OneTwo))).into());
        self
    }

    fn puzzle(&mut self, purpose: Purpose) -> &mut Self {
        self.regular().request(Route::Practice(purpose).into());
        self
    }

    /// Who has come on each of the last twelve days.
    fn regular(&mut self) -> &mut Self {
        let shared = &mut self.0.state_mut().shared;
        for ago in (1..=12).rev() {
            let day = Day::at(shared.today() - ago * DAY, Offset::UTC);
            let won = ago % 5 != 0;
            let cleared = if won { 100 } else { 62 };
            let result = DailyResult { won, time: Millis(61_370), cleared, assisted: false };
            shared.learn([Learnt::DailyEnded(day.date, Some(result), day)]);
            for place in 0..3 {
                let rating = shared.profile.rating.next_puzzle(900, Seed(ago + place));
                let is_solved = (3 * ago + place) % 4 != 0;
                shared.learn([Learnt::Puzzle { rating, is_solved, first: 900, day }]);
            }
        }
        self.wait(9.0);
        self
    }

    fn career(&mut self) {
        const GAMES: usize = 14;
        for game in 0..GAMES {
            match game % 5 {
                0 => self.play(BoardSpec::INTERMEDIATE, usize::MAX),
                1 => {
                    self.play(BoardSpec::BEGINNER, 3);
                    self.hit_a_mine();
                }
                _ => self.play(BoardSpec::BEGINNER, usize::MAX),
            }
        }
        self.wait_until(|window| window.shared().records().len() == GAMES);
        self.keys(&[Key::R]);
        self.0.run_steps(2 * GAMES);
    }
}
