use super::*;
use crate::app::command::{Command, Dialog, Errand, Export, FileCommand, LearnCommand};
use crate::app::state::Screen;
use crate::course::Topic;
use crate::solver::Solver;
use crate::store::Theme;

fn apply(window: &mut Window, command: impl Into<Command>) {
    window.0.state_mut().state.apply(command.into());
    window.settle();
}

#[test]
fn a_pasted_position_gets_the_assistant_and_leaves_the_game_alone() {
    let mut window = Window::on(".*.*.");
    window.click(0, 0);
    window.send([Event::Paste("3x2x2\nHHH\n121".into())]);
    assert!(window.shows("1 safe cell"));
    window.press("3");
    window.click(1, 1);
    assert!(window.shows("This position is impossible") && window.rows() == "HHH 131");
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.rows(), "HHH 121");
    window.send([Event::Paste("3x2x2\nHZH".into())]);
    assert!(window.shows("line 2, column 2"));
    window.key(Key::Escape);
    assert!(
        window.rows() == "1HHHH"
            && !window.shows("line 2")
            && !window.state().table.session.is_assisted()
    );
}

#[test]
fn studying_the_live_game_counts_as_help_even_a_move_behind() {
    let mut window = Window::on("..............*.*.");
    window.click(0, 0);
    let earlier = window.game().position().to_string();
    window.click(15, 0);
    window.send([Event::Paste(earlier)]);
    assert!(window.state().table.session.is_assisted());
}

#[test]
fn each_kind_of_file_opens_again_without_destroying_the_game_in_progress() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on(".*.*.");
    window.click(0, 0);
    for export in [Export::Position, Export::Recording, Export::Board] {
        let path = folder.path().join(export.extension());
        apply(&mut window, FileCommand::Use(Errand::Save(export), path.clone()));
        apply(&mut window, FileCommand::Use(Errand::Open, path));
        assert!(match export {
            Export::Position => matches!(window.state().screen, Screen::Study(_)),
            Export::Recording => matches!(window.state().screen, Screen::Review(_)),
            Export::Board => window.rows() == "HHHHH",
        });
        window.key(Key::Escape);
    }
    window.press("Go back to the earlier game");
    assert_eq!(window.rows(), "1HHHH");
}

#[test]
fn a_review_jumps_to_the_mistake_and_play_goes_on_from_there() {
    let mut window = Window::on(".*...*.");
    [0, 2, 5].into_iter().for_each(|x| window.click(x, 0));
    window.press("Review");
    window.press("Next mistake");
    assert!(
        window.shows("Needless guess")
            && window.shows("already touches")
            && window.rows() == "1H1HHHH"
    );
    window.press("Step back");
    assert!(window.shows("Forced guess"));
    window.key(Key::A);
    window.0.run_steps(40);
    assert!(window.shows("The end of the game"));
    window.key(Key::N);
    window.press("Previous mistake");
    window.press("Play from here");
    window.click(3, 0);
    assert_eq!(window.rows(), "1H101HH");
}

#[test]
fn a_lesson_refutes_a_wrong_move_and_is_remembered_once_solved() {
    let mut window = Window::launched(Launch::default());
    window.press("Learn");
    window.press("Start the course");
    let mine = window.game().layout().unwrap().mines().next().unwrap();
    window.click(mine.x, mine.y);
    assert!(window.shows("That is a mine") && window.game().status() == Status::Playing);
    while let Some(safe) = Solver::new().analyze(window.game().position()).unwrap().safe().next() {
        window.click(safe.x, safe.y);
    }
    assert!(window.shows("Solved!") && window.state().progress.skill(Topic::Numbers).lesson_done);
    window.press("Next lesson");
    assert!(window.shows("Lesson 2 of 16"));
}

#[test]
fn only_the_first_answer_to_a_drill_is_scored() {
    let mut window = Window::launched(Launch::default());
    apply(&mut window, LearnCommand::Practise);
    let topic = window.state().progress.weakest();
    let mine = Solver::new().analyze(window.game().position()).unwrap().mines().next().unwrap();
    window.click(mine.x, mine.y);
    window.click_with(RIGHT, mine.x, mine.y);
    let skill = window.state().progress.skill(topic);
    assert!(window.shows("Solved!") && (skill.right, skill.wrong) == (0, 1));
}

/// The harness also fails on a missing glyph or an unnamed control.
#[test]
fn every_dialog_fits_the_smallest_window_in_every_theme() {
    let mut window = Window::launched(Launch::default());
    window.0.set_size(vec2(800.0, 600.0));
    for (theme, _) in Theme::ALL {
        window.configure(|settings| settings.theme = theme);
        for dialog in [Dialog::Custom, Dialog::Settings, Dialog::Help, Dialog::Path(Errand::Open)] {
            apply(&mut window, dialog.clone());
            let context = &window.0.ctx;
            let area =
                context.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id)).unwrap();
            assert!(context.content_rect().contains_rect(area), "{dialog:?} takes {area:?}");
            window.key(Key::Escape);
        }
    }
}
