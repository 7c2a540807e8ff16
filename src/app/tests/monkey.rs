//! Random input at the whole app, whose workers finish in a random order or not at all. A seed
//! decides everything, so a failure can be replayed.

use std::collections::BTreeSet;

use eframe::egui::accesskit::Role;
use egui_kittest::kittest::NodeT;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::*;
use crate::app::platform::dialogs::Browsed;
use crate::app::request::{AnalyseSource, Recorded, ReviewPage};
use crate::coach::assist::clicks::Aim;
use crate::coach::puzzles;
use crate::engine::solver::Cancel;
use crate::engine::solver::Solver;
use crate::files::formats::link;

const KEYS: &str = "Left Right Up Down Space Enter F X P T T W Comma Period Period End H H O S S S A A B V N L R D Tab Escape Escape F1 F2 Plus Minus 0 1 3";
const BOARDS: [&str; 7] =
    ["beginner", "expert", "1x1x0", "3x3x8", "5x4x6", "30x16x170", "90x70x1300"];

/// A partial board, two readings, an impossible position, a layout and a fault.
const TEXTS: [&str; 5] = [
    "4x2x? cut top,left\n1FHH\n112H",
    "1 . .\n. . .\n\nor\n\n2 . .\n. . .",
    "2x1x1\n2H",
    "1*1\n111",
    "2x1x1\nZH",
];
/// Each kind of place that [`visit`] knows.
const PLACES: usize = 18;
/// The pokes between one visit and the next, which go to each place in turn.
const STAY: usize = 70;

/// Goes straight to a place that random keys and clicks would seldom reach.
fn visit(window: &mut Window, place: usize, rng: &mut impl Rng) {
    let topic = *Topic::all().collect::<Vec<_>>().choose(rng).unwrap();
    let review = |page| {
        let mut played = Window::on(".*...*..");
        for x in [0, 2, 7, 5] {
            played.click(x, 0);
        }
        let recorded = Recorded { session: played.session().clone(), ended: None };
        Request::Go(Route::Review(Box::new(recorded), page, Default::default()))
    };
    let request = match place {
        0 => Request::Go(Route::Learn),
        1 => Request::Go(Route::Practice(Purpose::Lesson(topic))),
        2 => Request::Go(Route::Practice(Purpose::Drill(topic))),
        3 => Request::Go(Route::Practice(Purpose::Practice)),
        4 => review(ReviewPage::Summary),
        5 => review(ReviewPage::Speed),
        6 => Request::Go(Route::Progress(None)),
        7 => Request::Go(Route::Analyse(AnalyseSource::Blank)),
        8 => Request::File(FileRequest::Paste((*TEXTS.choose(rng).unwrap()).into())),
        9 => return window.paste_picture_of(analyse::EARLY),
        10 => {
            let pages =
                [SettingsPage::Look, SettingsPage::Play, SettingsPage::Data].map(Dialog::Settings);
            let others = [Dialog::Help, Dialog::Share(Shareable::Picture)];
            Request::Open(*[&pages[..], &others].concat().choose(rng).unwrap())
        }
        11 => Request::Go(Route::Today),
        12 => Request::Go(Route::Practice(Purpose::Puzzles)),
        13 => Request::Go(Route::Practice(Purpose::Rush)),
        14 => Request::Go(Route::Practice(
            [Purpose::Mistakes, Purpose::Placement].choose(rng).unwrap().clone(),
        )),
        15 => {
            let order = puzzles::Order { rating: 700, kind: None, is_brief: false };
            let puzzle = puzzles::find(order, Seed(rng.next_u64()), &Cancel::default()).unwrap();
            let link = link::to_puzzle(&puzzles::link_to(&puzzle.exercise).unwrap());
            return window.0.state_mut().receive(Arrival::Link(link));
        }
        16 => {
            window.0.set_size(vec2(667.0, 320.0));
            window.configure(|settings| settings.site = words::SITE.into());
            window.0.state_mut().receive(Arrival::Back);
            Request::File(FileRequest::Paste("#day=2027-01-11".into()))
        }
        _ => Request::Go(Route::Play),
    };
    window.0.state_mut().request(request);
}

/// The middle of a control that is not a cell of the board.
fn some_control(window: &Window, rng: &mut impl Rng) -> Option<Pos2> {
    let board = &window.0.state().board;
    let cell_size = board.cell_rect(Cell::new(0, 0)).map(|rect| rect.size());
    let roles = [Role::Button, Role::CheckBox, Role::ComboBox, Role::Tab, Role::RadioButton];
    let controls: Vec<_> = (window.0.root().children_recursive())
        .filter(|node| roles.contains(&node.accesskit_node().role()))
        .map(|node| node.rect())
        .filter(|rect| cell_size.is_none_or(|size| (rect.size() - size).length() > 0.5))
        .collect();
    controls.choose(rng).map(|rect| rect.center())
}

fn poke(window: &mut Window, rng: &mut impl Rng) {
    let area = window.0.ctx.content_rect();
    let mut point = area.lerp_inside(vec2(rng.random(), rng.random()));
    let modifiers =
        *[Modifiers::NONE, Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT].choose(rng).unwrap();
    let key = |key, modifiers| [true, false].map(|pressed| key_event(key, modifiers, pressed));
    let mut settings = window.shared().settings().clone();
    let events: Vec<Event> = match rng.random_range(0..100) {
        roll @ 0..50 => {
            // Aiming at safe cells lets some games go on for a while.
            let game = window.scene().and_then(|scene| scene.game).filter(|_| roll < 25);
            let mines = game.and_then(Game::layout);
            let covered = game.iter().flat_map(|game| game.position().covered_cells());
            let safe: Vec<Cell> =
                covered.filter(|&cell| mines.is_none_or(|it| !it.is_mine(cell))).collect();
            let aim = safe.choose(rng).and_then(|&cell| window.0.state().board.cell_rect(cell));
            point = aim.map_or(point, |rect| rect.center());
            if roll >= 38 {
                point = some_control(window, rng).unwrap_or(point);
            }
            let which = *[LEFT, LEFT, LEFT, RIGHT, PointerButton::Middle].choose(rng).unwrap();
            let press = button(which, point, true, modifiers);
            vec![Event::PointerMoved(point), press, up(which, point)]
        }
        50..55 => vec![button(*[LEFT, RIGHT].choose(rng).unwrap(), point, rng.random(), modifiers)],
        55..86 => {
            let names: Vec<_> = KEYS.split(' ').collect();
            key(Key::from_name(names.choose(rng).unwrap()).unwrap(), modifiers).into()
        }
        86..90 => key(*[Key::Z, Key::Z, Key::Y].choose(rng).unwrap(), Modifiers::COMMAND).into(),
        90 => Vec::from_iter(window.scene().map(|scene| Event::Paste(scene.position.to_string()))),
        91 => vec![
            Event::Copy,
            Event::Zoom(rng.random_range(0.5..2.0)),
            Event::WindowFocused(rng.random()),
        ],
        92 => {
            let size = vec2(rng.random_range(360.0..1600.0), rng.random_range(420.0..1000.0));
            window.0.set_size(size);
            Vec::new()
        }
        roll => {
            settings.no_guess = rng.random_bool(0.3);
            settings.guard = rng.random_bool(0.2);
            settings.aim = *[Aim::Winning, Aim::FewestClicks].choose(rng).unwrap();
            let forms = [None, None, Some(Strictness::Kind), Some(Strictness::Strict)];
            settings.fair_play = *forms.choose(rng).unwrap();
            settings.pace = *[Pace::Fast, Pace::Instant].choose(rng).unwrap();
            settings.guess_without_asking = rng.random();
            let request = match roll {
                93 => return visit(window, rng.random_range(0..PLACES), rng),
                94 | 95 => Request::Configure(Box::new(settings)),
                96 | 97 => Request::Go(Route::Play),
                _ => {
                    let board = BOARDS.choose(rng).unwrap().parse().unwrap();
                    window.0.state_mut().shared.configure(|own| own.board = board);
                    Request::NewGame
                }
            };
            window.0.state_mut().request(request);
            Vec::new()
        }
    };
    window.0.input_mut().events.extend(events);
    window.0.step();
}

fn check(window: &Window, solver: &mut Solver) {
    let notice = window.shared().notices.current().map(|notice| notice.text.to_string());
    assert!(notice.as_ref().is_none_or(|text| !text.contains("fault in Minewise")), "{notice:?}");
    words::assert_no_bare_english(window);
    let Some(scene) = window.scene() else { return };
    let shown = scene.hints.or(scene.odds);
    if let Some(analysis) = shown.filter(|analysis| analysis.is_exact()) {
        assert_eq!(solver.analyze(scene.position).as_ref(), Ok(analysis), "a stale analysis");
    }
    let Some(game) = scene.game.filter(|game| !game.status().is_over()) else { return };
    let flags = game.position().flags().count();
    assert_eq!(game.mines_left(), game.spec().mines() as i32 - flags as i32);
    let Some(layout) = game.layout().filter(|_| game.status() == Status::Playing) else { return };
    if game.mines_move() {
        let replayed = game.rewound(game.moves().len());
        assert_eq!(replayed.position(), game.position(), "a number has changed");
    }
    assert!(shown.iter().flat_map(|analysis| analysis.safe()).all(|cell| !layout.is_mine(cell)));
    if let Some(explanation) = scene.explanation {
        assert!(explanation.safe.iter().all(|&cell| !layout.is_mine(cell)));
        assert!(explanation.mines.iter().all(|&cell| layout.is_mine(cell)));
        // Only an exercise has no game to save, and only it explains a move that has been made.
        let is_answer = window.0.state().screen.whole_game(window.shared()).is_none();
        let is_fresh = explanation.safe.iter().all(|&cell| game.is_covered(cell));
        assert!(is_answer || is_fresh, "a stale step");
    }
}

struct Run {
    last_text: Vec<String>,
    /// The type of each screen that was poked.
    screens: BTreeSet<&'static str>,
}

fn run(seed: u64, pokes: usize) -> Run {
    // The harness shows this only if the run fails.
    eprintln!("To replay: MINEWISE_SEED={seed} cargo test --lib long_run -- --ignored");
    let backlog = Backlog::default();
    let platform = Platform {
        language: Language::PSEUDO,
        browse: Arc::new(|_| Browsed::Cancelled),
        ..backlog.platform(Seed(seed))
    };
    let mut window = Window::with(platform, Launch { hints: true, ..Launch::default() });
    let mut rng = Seed(seed).nth(1).rng();
    let mut solver = Solver::new();
    let mut screens = BTreeSet::new();
    for count in 1..=pokes {
        screens.insert(window.0.state().screen.type_name());
        match count % STAY {
            0 => visit(&mut window, count / STAY % PLACES, &mut rng),
            _ => poke(&mut window, &mut rng),
        }
        while backlog.len() > 0 && rng.random_bool(0.7) {
            backlog.run(rng.random_range(0..backlog.len()));
        }
        check(&window, &mut solver);
    }
    Run { last_text: words::all_text(&window), screens }
}

#[test]
fn random_input_breaks_nothing_on_any_screen() {
    let poked = run(1, STAY * (PLACES + 1)).screens;
    let folders = std::fs::read_dir("src/app/screens").unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir()) {
        let module = format!("::screens::{}::", folder.file_name().unwrap().display());
        assert!(poked.iter().any(|screen| screen.contains(&module)), "{module} was never poked");
    }
}

#[test]
fn a_seed_replays_its_run() {
    assert_eq!(run(2, 150).last_text, run(2, 150).last_text);
}

#[test]
#[ignore = "takes minutes"]
fn a_long_run_of_random_input_breaks_nothing() {
    let chosen = std::env::var("MINEWISE_SEED").ok().map(|seed| seed.parse().unwrap());
    for seed in chosen.map_or(2..=11, |seed| seed..=seed) {
        run(seed, 4_000);
    }
}
