//! Random input at the whole app, which is never given time to finish its thinking.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::*;
use crate::app::board::Scene;
use crate::app::command::{Command, GameCommand, StudyCommand};
use crate::app::state::Screen;
use crate::deal::Seed;
use crate::solver::Solver;
use crate::store::Pace;

const KEYS: &str = "Left Right Up Down Space Enter F X P T T W H H O S S S A A B V N L R Tab Escape Escape F1 F2 Plus Minus 0 1 3";
const BOARDS: [&str; 7] =
    ["beginner", "expert", "1x1x0", "3x3x8", "5x4x6", "30x16x170", "90x70x1300"];

fn poke(window: &mut Window, rng: &mut impl Rng) {
    let area = window.0.ctx.content_rect();
    let mut point = area.lerp_inside(vec2(rng.random(), rng.random()));
    let modifiers =
        *[Modifiers::NONE, Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT].choose(rng).unwrap();
    let key = |key, modifiers| {
        [true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        })
    };
    let mut settings = window.state().settings.clone();
    let mut command: Option<Command> = None;
    let events: Vec<Event> = match rng.random_range(0..100) {
        roll @ 0..50 => {
            // Aiming at safe cells lets some games go on for a while.
            let game = window.state().game().filter(|_| roll < 25);
            let safe: Vec<Cell> = game
                .iter()
                .flat_map(|game| {
                    game.position()
                        .covered_cells()
                        .filter(|&cell| game.layout().is_none_or(|mines| !mines.is_mine(cell)))
                })
                .collect();
            let aim = safe.choose(rng).and_then(|&cell| window.0.state().board.cell_rect(cell));
            point = aim.map_or(point, |rect| rect.center());
            let which = *[LEFT, LEFT, LEFT, RIGHT, PointerButton::Middle].choose(rng).unwrap();
            vec![
                Event::PointerMoved(point),
                button(which, point, true, modifiers),
                up(which, point),
            ]
        }
        50..55 => vec![button(*[LEFT, RIGHT].choose(rng).unwrap(), point, rng.random(), modifiers)],
        55..86 => key(
            Key::from_name(KEYS.split(' ').collect::<Vec<_>>().choose(rng).unwrap()).unwrap(),
            modifiers,
        )
        .into(),
        86..90 => key(*[Key::Z, Key::Z, Key::Y].choose(rng).unwrap(), Modifiers::COMMAND).into(),
        90 => window
            .state()
            .position()
            .map(|position| Event::Paste(position.to_string()))
            .into_iter()
            .collect(),
        91 => vec![
            Event::Copy,
            Event::Zoom(rng.random_range(0.5..2.0)),
            Event::WindowFocused(rng.random()),
        ],
        92 => {
            window
                .0
                .set_size(vec2(rng.random_range(800.0..1600.0), rng.random_range(600.0..1000.0)));
            Vec::new()
        }
        roll => {
            (settings.no_guess, settings.guard) = (rng.random_bool(0.3), rng.random_bool(0.2));
            (settings.pace, settings.guess_without_asking) =
                (*[Pace::Fast, Pace::Instant].choose(rng).unwrap(), rng.random());
            command = Some(match roll {
                93 => StudyCommand::Begin.into(),
                94 | 95 => Command::Configure(Box::new(settings)),
                96 | 97 => Command::BackToGame,
                _ => GameCommand::NewOn(BOARDS.choose(rng).unwrap().parse().unwrap()).into(),
            });
            Vec::new()
        }
    };
    command.into_iter().for_each(|command| window.0.state_mut().state.apply(command));
    window.0.input_mut().events.extend(events);
    window.0.step();
}

fn check(state: &State, solver: &mut Solver) {
    let Some(scene) = Scene::of(state, None) else { return };
    let shown = scene.hints.or(scene.odds);
    if let Some(analysis) = shown.filter(|analysis| analysis.is_exact()) {
        assert_eq!(solver.analyze(scene.position).as_ref(), Ok(analysis), "a stale analysis");
    }
    let Some(game) = scene.game.filter(|game| !game.status().is_over()) else { return };
    assert_eq!(
        game.mines_left(),
        game.spec().mines() as i32 - game.position().flags().count() as i32
    );
    let Some(layout) = game.layout().filter(|_| game.status() == Status::Playing) else { return };
    assert!(shown.iter().flat_map(|analysis| analysis.safe()).all(|cell| !layout.is_mine(cell)));
    if let Some(explanation) = scene.explanation {
        assert!(explanation.safe.iter().all(|&cell| !layout.is_mine(cell)));
        assert!(explanation.mines.iter().all(|&cell| layout.is_mine(cell)));
        let is_answer = matches!(state.screen, Screen::Learn(_));
        assert!(
            is_answer || explanation.safe.iter().all(|&cell| game.position().is_covered(cell)),
            "a stale step"
        );
    }
}

fn run(seed: u64, pokes: usize) {
    let mut window =
        Window::launched(Launch { seed: Some(Seed(seed)), hints: true, ..Launch::default() });
    window.0.state_mut().patience = Duration::ZERO;
    let (mut rng, mut solver) = (Seed(seed).rng(), Solver::new());
    for _ in 0..pokes {
        poke(&mut window, &mut rng);
        check(window.state(), &mut solver);
    }
}

#[test]
fn random_input_breaks_nothing() {
    run(1, 1_000);
}

#[test]
#[ignore = "takes minutes"]
fn a_long_run_of_random_input_breaks_nothing() {
    (2..12).for_each(|seed| run(seed, 4_000));
}
