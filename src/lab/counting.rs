//! Exact counting beside ms_toollib.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use super::timing::{Times, played_positions};
use crate::board::{Cell, Position};
use crate::formats::mine::Reader;
use crate::solver::{Analysis, Fact, Field, Solver};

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
        let (mut solver, mut ours) = (Solver::new(), Times::default());
        positions.iter().for_each(|position| drop(ours.record(|| solver.analyze(position))));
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

pub fn hard(file: &Path) {
    const PATIENCE: Duration = Duration::from_secs(10);
    let text = std::fs::read(file).expect("the file can be read");
    let positions: Vec<Position> = Reader::new(&text[..]).map(|p| p.expect("a position")).collect();
    let mut solver = Solver::new();
    let mut ours: Vec<_> = positions.iter().map(|_| Times::default()).collect();
    let analyse = |(position, times): (_, &mut Times)| times.record(|| solver.analyze(position));
    let analyses: Vec<_> = positions.iter().zip(&mut ours).map(analyse).collect();
    println!(
        "minewise: {:.2?} for all {}",
        ours.iter().map(Times::total).sum::<Duration>(),
        ours.len()
    );
    for (index, (position, analysis)) in positions.iter().zip(analyses).enumerate() {
        let analysis = analysis.expect("the position is possible");
        assert!(analysis.is_exact());
        for (name, peer) in PEERS {
            let (board, mines) = (marked(position), position.spec().mines() as f64);
            let (sender, receiver) = mpsc::channel();
            std::thread::spawn(move || {
                let mut times = Times::default();
                let _ = sender.send((times.record(|| peer(&board, mines)), times.total()));
            });
            match receiver.recv_timeout(PATIENCE) {
                Ok((answer, time)) if assert_agrees(name, &answer, &analysis, position) => {
                    println!("{index}: minewise {:.2?}, {name} {time:.2?}", ours[index].total());
                }
                _ => println!("{index}: minewise {:.2?}, {name} unfinished", ours[index].total()),
            }
        }
    }
}
