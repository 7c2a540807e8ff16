//! Exact counting beside ms_toollib.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::hard;
use super::timing::{Times, played_positions};
use crate::engine::board::{Cell, Position};
use crate::engine::solver::{Analysis, Fact, Field, Solver};
use crate::files::formats::mine::Reader;

type PeerBoard = Vec<Vec<i32>>;
type PeerAnswer = Result<(Vec<((usize, usize), f64)>, f64, [usize; 3], usize), usize>;
type Peer = fn(&PeerBoard, f64) -> PeerAnswer;

const PEERS: [(&str, Peer); 2] = [
    ("cal_probability_enum", ms_toollib::cal_probability_enum),
    ("cal_probability_csp", ms_toollib::cal_probability_csp),
];

/// The position in ms_toollib's code, with all that single numbers prove already marked.
fn marked(position: &Position) -> PeerBoard {
    let mut field = Field::new(position);
    field.settle().expect("the position is possible");
    let code = |cell| match (position.number(cell), field.fact(field.frame().spot(cell))) {
        (Some(number), _) => number.into(),
        (None, Fact::Unknown) => 10,
        (None, Fact::Mine) => 11,
        (None, Fact::Safe) => 12,
    };
    let size = position.size();
    (0..size.height).map(|y| (0..size.width).map(|x| code(Cell::new(x, y))).collect()).collect()
}

/// False if the peer gave up.
fn assert_agrees(name: &str, answer: &PeerAnswer, ours: &Analysis, position: &Position) -> bool {
    let Ok((chances, ..)) = answer else { return false };
    for &((y, x), theirs) in chances {
        let ours = ours.chance(Cell::new(x as u8, y as u8)).expect("the cell is covered");
        assert!(
            (ours - theirs).abs() < 1e-6,
            "{name}: {theirs}, not {ours}, at {x},{y}\n{position}"
        );
    }
    true
}

pub fn played() {
    let all = played_positions(300);
    let is_stuck = |position: &&Position| !marked(position).concat().contains(&12);
    let stuck: Vec<Position> = all.iter().filter(is_stuck).cloned().collect();
    for (title, positions) in [("all", &all), ("no single number gives a safe cell", &stuck)] {
        println!("Counting played Expert positions: {title}");
        let mut solver = Solver::new();
        let mut ours = Times::default();
        for position in positions {
            drop(ours.record(|| solver.analyze(position)));
        }
        println!("  minewise, from the raw position: {ours}");
        let boards: Vec<PeerBoard> = positions.iter().map(marked).collect();
        for (name, peer) in PEERS {
            let mut theirs = Times::default();
            let answers: Vec<_> = boards.iter().map(|b| theirs.record(|| peer(b, 99.0))).collect();
            let agrees = |&(position, answer): &(&Position, _)| {
                let analysis = solver.analyze(position).expect("the position is possible");
                assert_agrees(name, answer, &analysis, position)
            };
            let equal = positions.iter().zip(&answers).filter(agrees).count();
            println!("  {name}, already marked: {theirs}");
            println!(
                "    {:.1} times as fast at the median; {equal} answered, all equal",
                ours.lead_over(&theirs)
            );
        }
    }
}

/// Those in the file or, with none, numbers scattered at random or on a lattice.
fn read_positions(file: Option<&Path>) -> Vec<Position> {
    let Some(file) = file else { return hard::tangles() };
    let text = std::fs::read(file).expect("the file can be read");
    Reader::new(&text[..]).map(|board| board.expect("a position")).collect()
}

pub fn hard(file: Option<&Path>) {
    let mut solver = Solver::new();
    let mut ours = Times::default();
    for position in read_positions(file) {
        assert!(
            ours.record(|| solver.analyze(&position)).is_ok_and(|analysis| analysis.is_exact())
        );
    }
    println!("minewise, from the raw position: {ours}");
    for (peer, (name, _)) in PEERS.iter().enumerate() {
        let finished =
            |(index, &ours): (usize, &Duration)| Some((ours, time_in_child(file, index, peer)?));
        let (own, theirs): (Vec<_>, Vec<_>) =
            ours.each().iter().enumerate().filter_map(finished).unzip();
        let [own_total, their_total] = [&own, &theirs].map(|times| times.iter().sum::<Duration>());
        let lead = their_total.div_duration_f64(own_total);
        println!(
            "{name} finished {}: {their_total:.2?} against {own_total:.2?}, {lead:.0} times as long",
            own.len()
        );
    }
}

/// The peer cannot be interrupted, so it runs in a process that ends itself if it takes too long.
fn time_in_child(file: Option<&Path>, index: usize, peer: usize) -> Option<Duration> {
    let mut command = Command::new(std::env::current_exe().expect("this program has a path"));
    let output = command.arg("peer").args([index, peer].map(|n| n.to_string())).args(file).output();
    let output = output.expect("it can be started");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().parse().ok().map(Duration::from_nanos)
}

/// Prints the peer's time in nanoseconds, or nothing if it gives up or runs out of time.
pub fn run_peer(file: Option<&Path>, index: usize, peer: usize) {
    const PATIENCE: Duration = Duration::from_secs(3);
    std::thread::spawn(|| {
        std::thread::sleep(PATIENCE);
        std::process::exit(0);
    });
    let position = &read_positions(file)[index];
    let (name, peer) = PEERS[peer];
    let board = marked(position);
    let mut times = Times::default();
    let answer = times.record(|| peer(&board, position.spec().mines() as f64));
    let analysis = Solver::new().analyze(position).expect("the position is possible");
    if assert_agrees(name, &answer, &analysis, position) {
        println!("{}", times.total().as_nanos());
    }
}
