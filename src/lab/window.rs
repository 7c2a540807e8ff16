//! Building frames, and starting up on a long history.

use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Vec2, vec2};

use super::timing::Times;
use crate::app::platform::{Platform, Program};
use crate::app::{App, Launch, Request, Route};
use crate::coach::session::records::Record;
use crate::coach::session::{Origin, Session};
use crate::engine::deal::{FirstClick, Mode, Seed};
use crate::engine::game::{Action, Millis, Move};
use crate::store::{Aids, Disk, Folders, Loaded, Pace, Settings, Store};

/// Layout, painting and tessellation: all of a frame but the graphics card's part.
fn frame(context: &Context, app: &mut App, size: Vec2) {
    frame_with(context, app, size, Vec::new());
}

fn frame_with(context: &Context, app: &mut App, size: Vec2, events: Vec<Event>) {
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
        events,
        ..RawInput::default()
    };
    let mut output = context.run_ui(input, |ui| app.show(ui, Duration::ZERO));
    output.textures_delta.clear();
    std::hint::black_box(context.tessellate(output.shapes, output.pixels_per_point));
}

pub fn run() {
    frames();
    history();
}

fn frames() {
    let cases = [
        ("expert", vec2(1200.0, 720.0)),
        ("255x255x10000", vec2(1200.0, 720.0)),
        ("255x255x10000", vec2(3840.0, 2160.0)),
    ];
    for (board, size) in cases {
        let launch = Launch { board: board.parse().ok(), seed: Some(Seed(3)), ..Launch::default() };
        let context = Context::default();
        let mut app = App::new(Platform::fixed(Seed(0)), None, Loaded::default(), launch);
        // Open a good part of the corner that is in view, then show every aid.
        let start = app.shared.games.current.safe_first_click().expect("the game is new");
        app.act(Action::Open(start));
        let layout = app.shared.games.current.game().layout().expect("it is dealt").clone();
        let opened =
            layout.size().cells().filter(|&cell| !layout.is_mine(cell) && cell.x / 16 % 2 == 0);
        for cell in opened {
            app.shared.games.current.play(Move::Open(cell), Duration::ZERO);
        }
        app.shared.configure(|settings| settings.aids = Aids { hints: true, odds: true });
        for _ in 0..30 {
            frame(&context, &mut app, size);
        }
        let mut times = Times::default();
        for _ in 0..300 {
            times.record(|| frame(&context, &mut app, size));
        }
        println!("A frame of {board} with hints and odds, at {}×{}: {times}", size.x, size.y);
    }
}

fn history() {
    const GAMES: usize = 200_000;
    let folder = tempfile::tempdir().expect("a temporary folder");
    let game = super::teaching::flagged_games(1).remove(0);
    let origin = Origin::dealt(Mode::Plain(FirstClick::Opening), Seed(0));
    let record = Session::resumed(game, Vec::new(), origin, Millis(0)).record(1_700_000_000);
    let line = |index| {
        serde_json::to_string(&Record { won: index % 3 == 0, ..record }).expect("it serialises")
            + "\n"
    };
    std::fs::write(folder.path().join("history.jsonl"), (0..GAMES).map(line).collect::<String>())
        .expect("it can be written");

    let size = vec2(1200.0, 720.0);
    let began = Instant::now();
    let (store, loaded) = Store::open(
        &Disk,
        &Folders { config: folder.path().into(), data: folder.path().into() },
        || {},
    );
    let context = Context::default();
    let mut app = App::new(Platform::fixed(Seed(0)), Some(store), loaded, Launch::default());
    frame(&context, &mut app, size);
    let first_frame = began.elapsed();
    while app.shared.history.is_none() {
        frame(&context, &mut app, size);
    }
    println!(
        "With {GAMES} games stored: first frame after {first_frame:.1?}, history read after {:.1?}",
        began.elapsed()
    );
    assert_eq!(app.shared.history.as_ref().map(|past| past.records.len()), Some(GAMES));
    let mut opening = Times::default();
    let mut later = Times::default();
    opening.record(|| {
        app.request(Request::Go(Route::Progress(None)));
        frame(&context, &mut app, size);
    });
    for _ in 0..100 {
        later.record(|| frame(&context, &mut app, size));
    }
    println!("  the records view opens in {:.1?}; its frames: {later}", opening.total());
}

pub fn endurance() {
    let settings = Settings {
        pace: Pace::Instant,
        guess_without_asking: true,
        muted: true,
        ..Settings::default()
    };
    let loaded = Loaded { settings, ..Loaded::default() };
    let context = Context::default();
    let mut app = App::new(Platform::fixed(Seed(0)), None, loaded, Launch::default());
    for game in 1..=10_000 {
        app.request(Request::NewGame);
        let press = |pressed| Event::Key {
            key: Key::A,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        frame(&context, &mut app, vec2(1200.0, 720.0));
        frame_with(&context, &mut app, vec2(1200.0, 720.0), vec![press(true), press(false)]);
        while !app.shared.games.current.game().status().is_over() {
            app.tick(Duration::ZERO);
        }
        if game % 2_000 == 0 {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            println!(
                "After {game} games: {}",
                status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or("unknown")
            );
        }
    }
}
