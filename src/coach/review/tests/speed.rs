use super::*;
use crate::engine::game::ClickCount;

fn open(x: u8, y: u8) -> Move {
    Move::Open(Cell::new(x, y))
}

fn flag(x: u8, y: u8) -> Move {
    Move::Mark(Cell::new(x, y), Mark::Flag)
}

/// Chords now and then, at an uneven pace.
fn uneven_game(seed: u64) -> Game {
    let spec = BoardSpec::new(16, 16, 40).unwrap();
    let plain = erratic_game(spec, Seed(seed), 400);
    let mut game = plain.rewound(0);
    let mut rng = Seed(seed).nth(1).rng();
    let mut now = 0;
    for timed in plain.moves() {
        game.play(timed.play, Millis(now));
        now += 100 + 40 * below(6, &mut rng).pow(2) as u32;
        let near = spec.size().neighbours(timed.play.cell()).nth(below(40, &mut rng));
        game.play(Move::Chord(near.unwrap_or(Cell::new(99, 99))), Millis(now));
    }
    game
}

#[test]
fn a_steady_hand_is_all_moving_and_a_pause_is_thinking() {
    let layout = "*******\n.......";
    let clicks = [(0, 0), (200, 1), (400, 2), (600, 1), (800, 2), (3000, 3), (3200, 4)];
    let split = TimeSplit::of(&timed(layout, &clicks.map(|(at, x)| (at, open(x, 1)))));
    let [moving, thinking, wasted] = [800, 2000, 400].map(Millis);
    assert_eq!(split, TimeSplit { moving, thinking, wasted });
}

#[test]
fn the_parts_add_up_to_the_time_and_the_marks_to_the_wasted_clicks() {
    for game in (0..12).map(uneven_game) {
        let parts = TimeSplit::of(&game).parts();
        assert_eq!(parts.iter().map(|(_, time)| time.0).sum::<u32>(), game.time().0);
        assert_eq!(Economy::of(&game).clicks()[0] as u64, ClickCount::of(&game).wasted.total());
    }
}

#[test]
fn a_fatal_click_is_not_wasted() {
    let game = timed(".*..", &[(0, open(0, 0)), (500, open(1, 0))]);
    assert_eq!((Economy::of(&game).clicks()[0], TimeSplit::of(&game).wasted), (0, Millis(0)));
    let count = ClickCount::of(&game);
    assert_eq!((count.wasted.total(), count.useful()), (0, 1));
}

/// The advice is followed, and the game must then end the same in as many fewer clicks.
#[test]
fn missed_chords_and_unused_flags_save_what_they_say() {
    let mut chords = 0;
    let mut flags = 0;
    for game in (0..12).map(uneven_game) {
        let economy = Economy::of(&game);
        let layout = game.layout().unwrap();
        let mut better = game.rewound(0);
        for (index, timed) in game.moves().iter().enumerate() {
            let mut plays = vec![timed.play];
            match economy.among(index, index) {
                [WastedClick { waste: Waste::Click | Waste::UnusedFlag, .. }] => plays.clear(),
                [WastedClick { waste: Waste::MissedChord { .. }, cell, .. }] => {
                    let proved = Solver::new().analyze(game.rewound(index).position()).unwrap();
                    let mines = layout.size().neighbours(*cell).filter(|&it| layout.is_mine(it));
                    plays = mines.map(|mine| Move::Mark(mine, Mark::Flag)).collect();
                    assert!(plays.iter().all(|it| proved.chance(it.cell()) == Some(1.0)));
                    plays.push(Move::Chord(*cell));
                }
                _ => {}
            }
            for play in plays {
                if better.would_change(play) {
                    better.play(play, timed.at);
                }
            }
        }
        assert_eq!((better.status(), better.opened()), (game.status(), game.opened()));
        let saved: usize = economy.clicks().iter().sum();
        assert!(better.moves().len() + saved <= game.moves().len());
        flags += economy.clicks()[1];
        chords += economy.clicks()[2];
    }
    assert!(chords > 20 && flags > 20, "{chords} {flags}");
}

#[test]
fn a_flag_is_not_called_unused_while_a_chord_could_still_need_it() {
    let unused = |moves: &[Move]| Economy::of(&played(".*..*.", moves)).clicks()[1];
    assert_eq!(unused(&[open(0, 0), flag(1, 0), open(2, 0), open(4, 0)]), 0);
    assert_eq!(unused(&[open(0, 0), flag(1, 0), open(2, 0), open(3, 0), open(5, 0)]), 1);
    let chord = Move::Chord(Cell::new(2, 0));
    assert_eq!(unused(&[open(0, 0), flag(1, 0), open(2, 0), chord, open(5, 0)]), 0);
}

/// The top row is a wall with a 1-1 at its left end. The mine below is plain to see.
const WALL: &str = ".*..*..* ........ ........ .....*..";

fn at_wall(last_two: [Move; 2], then: &[(u32, Move)]) -> Review {
    let start = [open(7, 2), open(5, 2), last_two[0], last_two[1]];
    let moves: Vec<_> = (0..).step_by(200).zip(start).chain(then.iter().copied()).collect();
    review(&timed(WALL, &moves))
}

#[test]
fn a_pause_is_credited_to_the_pattern_and_not_to_the_easy_click_that_followed() {
    let start = [open(0, 2), open(5, 1)];
    let one_one = Technique::OneOne;
    let seen_ahead = at_wall(start, &[(4000, flag(5, 3)), (4200, open(2, 0))]);
    assert_eq!(seen_ahead.moves[4].technique, Some(Technique::Filled));
    assert_eq!(seen_ahead.moves[4].subject, Subject::PatternAhead(one_one));
    assert_eq!(seen_ahead.moves[5].subject, Subject::Pattern(one_one));
    let slowest = Thinking::ranked([Thinking::of(&seen_ahead.moves[4..])]);
    assert_eq!(
        (slowest.len(), slowest[0].cause, slowest[0].sightings),
        (1, Cause::Pattern(one_one), 1)
    );
    assert!((3.0..3.4).contains(&slowest[0].seconds));

    let seen_later = at_wall(start, &[(4000, flag(5, 3)), (6000, open(2, 0))]);
    assert_eq!(seen_later.moves[4].subject, Subject::SingleNumbers);
}

#[test]
fn a_pause_before_going_elsewhere_is_credited_to_the_pattern_that_was_left() {
    let left = at_wall([open(5, 1), open(0, 2)], &[(4000, flag(5, 3))]).moves[4];
    assert_eq!(left.subject, Subject::PatternLeft(Technique::OneOne));
    assert_eq!(left.subject_cell, Cell::new(2, 0));
    let hasty = at_wall([open(5, 1), open(0, 2)], &[(900, flag(5, 3))]).moves[4];
    assert_eq!(hasty.subject, Subject::SingleNumbers);
}

#[test]
fn a_flag_spares_a_number_of_the_run_behind_a_click() {
    let corner = "... ... ..* ...";
    let bare = timed(corner, &[(0, open(0, 0)), (4000, open(2, 3))]);
    assert_eq!(review(&bare).moves[1].subject, Subject::Run(2));
    let flagged = timed(corner, &[(0, open(0, 0)), (200, flag(2, 2)), (4000, open(2, 3))]);
    assert_eq!(review(&flagged).moves[2].subject, Subject::SingleNumbers);
}
