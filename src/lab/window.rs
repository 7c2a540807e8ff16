//! Building frames, and starting up on a long history.

use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};

use super::timing::Times;
use crate::app::command::{Command, GameCommand, Transport};
use crate::app::{App, Launch};
use crate::deal::{FirstClick, Mode, Seed};
use crate::game::{Action, Millis, Move};
use crate::session::records::Record;
use crate::session::{Origin, Session};
use crate::store::{Aids, Folders, Loaded, Pace, Settings, Store};

/// Layout, painting and tessellation: all of a frame but the graphics card's part.
fn frame(context: &Context, app: &mut App, size: Vec2) {
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
        ..RawInput::default()
    };
    let mut output = context.run_ui(input, |ui| app.show(ui));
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
        let (context, mut app) = (Context::default(), App::detached(launch));
        app.patience = Duration::from_secs(10);
        // Open a good part of the corner that is in view, then show every aid.
        let start = app.state.first_click().expect("the game is new");
        app.state.apply(Command::Act(Action::Open(start)));
        let layout = app.state.table.session.game().layout().expect("it is dealt").clone();
        let opened =
            layout.size().cells().filter(|&cell| !layout.is_mine(cell) && cell.x / 16 % 2 == 0);
        opened.for_each(|cell| _ = app.state.table.session.play(Move::Open(cell), Duration::ZERO));
        app.state.apply(Command::SetAids(Aids { hints: true, odds: true }));
        (0..30).for_each(|_| frame(&context, &mut app, size));
        let mut times = Times::default();
        (0..300).for_each(|_| times.record(|| frame(&context, &mut app, size)));
        println!("A frame of {board} with hints and odds, at {}×{}: {times}", size.x, size.y);
    }
}

fn history() {
    const GAMES: usize = 100_000;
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

    let (size, began) = (vec2(1200.0, 720.0), Instant::now());
    let (store, loaded) =
        Store::open(&Folders { config: folder.path().into(), data: folder.path().into() }, || {});
    let (context, mut app) =
        (Context::default(), App::new(Arc::new(|| {}), Some(store), loaded, Launch::default()));
    frame(&context, &mut app, size);
    let first_frame = began.elapsed();
    while app.state.history.is_none() {
        frame(&context, &mut app, size);
    }
    println!(
        "With {GAMES} games stored: first frame after {first_frame:.1?}, history read after {:.1?}",
        began.elapsed()
    );
    assert_eq!(app.state.history.as_ref().map(|past| past.records.len()), Some(GAMES));
    let (mut opening, mut later) = (Times::default(), Times::default());
    opening.record(|| {
        app.state.apply(Command::ShowRecords(Some(record.league())));
        frame(&context, &mut app, size);
    });
    (0..100).for_each(|_| later.record(|| frame(&context, &mut app, size)));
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
    let (context, mut app) =
        (Context::default(), App::new(Arc::new(|| {}), None, loaded, Launch::default()));
    for game in 1..=10_000 {
        app.state.apply(GameCommand::New.into());
        app.state.apply(Transport::TogglePlay.into());
        while app.state.can_assist() {
            app.state.tick(app.state.now, Duration::from_secs(10));
        }
        frame(&context, &mut app, vec2(1200.0, 720.0));
        if game % 2_000 == 0 {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            println!(
                "After {game} games: {}",
                status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or("unknown")
            );
        }
    }
}
