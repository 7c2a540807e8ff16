//! The part of `minewise review` that tells where the seconds and the clicks went.

use std::io::{self, Write};

use super::console::Console;
use super::wording::{clock, figure, name};
use crate::coach::review::{ClickCosts, Economy, Review, Thinking, TimeSplit};
use crate::engine::game::{Game, Measures, Status};
use crate::engine::par::Par;
use crate::engine::solver::Cancel;
use crate::text::{Value, msg};

pub fn describe(game: &Game, review: &Review, console: &mut Console) -> io::Result<()> {
    if game.time().0 > 0 {
        writeln!(console)?;
        seconds(game, review, console)?;
    }
    writeln!(console)?;
    clicks(game, console)
}

fn seconds(game: &Game, review: &Review, console: &mut Console) -> io::Result<()> {
    let parts = TimeSplit::of(game).parts();
    let parts = parts.map(|([name, _], time)| figure(name, format!("{:.1}", time.seconds())));
    console.say(&msg!("cli-split", parts = Value::sequence(parts)))?;
    let hesitations = review.hesitations();
    if !hesitations.is_empty() {
        console.say(&msg!("cli-hesitations"))?;
    }
    for one in hesitations.into_iter().map(|place| &review.moves[place]) {
        let seconds = clock(one.at);
        let thought = format!("{:.2}", one.thinking.seconds());
        let play = name(one.play);
        let topic = one.subject.name();
        console.say(&msg!("cli-hesitation", seconds, play, thought, topic))?;
    }
    let slowest = Thinking::ranked([Thinking::of(&review.moves)]);
    if !slowest.is_empty() {
        console.say(&msg!("cli-slowest"))?;
    }
    for time in slowest {
        let seconds = format!("{:>9.1}", time.seconds);
        let cause = time.cause.name();
        console.say(&msg!("cli-cause-time", seconds, cause, count = time.sightings))?;
    }
    Ok(())
}

fn clicks(game: &Game, console: &mut Console) -> io::Result<()> {
    // Par is for the whole board.
    if let Some(layout) = game.layout().filter(|_| game.status() == Status::Won) {
        console.say(&Par::of(layout, &Cancel::default()).sentence())?;
    }
    let economy = Economy::of(game);
    let kinds = Economy::kinds().into_iter().zip(economy.clicks());
    let kinds = Value::sequence(kinds.map(|((_, [name, _]), clicks)| figure(name, clicks)));
    console.say(&msg!("cli-economy", clicks = Measures::of(game).clicks, kinds))?;
    let Some(costs) = ClickCosts::of(game, &Cancel::default()) else { return Ok(()) };
    console.say(&costs.sentence())?;
    for &index in &costs.costliest {
        let timed = game.moves()[index];
        let cost = format!("{:.1}", costs.cost(index));
        console.say(&msg!(
            "cli-costly-click",
            seconds = clock(timed.at),
            play = name(timed.play),
            cost
        ))?;
    }
    Ok(())
}
