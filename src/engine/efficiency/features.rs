//! What the network is shown of a way: what it opens and flags, and what that does to the chords
//! around it.

use super::outlook::{FAR, NEAR, Outlook, State};
use super::way::Way;
use crate::engine::network::squash;
use crate::engine::solver::{Ring, Spot};

const OF_OPENED: usize = 22;
const OWN: usize = 18 + OF_OPENED;
const RIVALS: [State; 4] = [State::Ready, State::Waiting, State::Safe, State::Unknown];
const OF_RIVALS: usize = 7;
pub const FEATURES: usize = OWN + RIVALS.len() * OF_RIVALS;
/// A chord that gains less than this is as good as none.
const HOPELESS: f32 = -2.0;

pub type Features = [f32; FEATURES];

/// What a gain is worth to someone who may still turn it down.
fn option(gain: f32) -> f32 {
    0.5 * (gain + (gain * gain + 0.3).sqrt())
}

pub fn describe(outlook: &Outlook, way: Way) -> Features {
    let Outlook { frame, state, .. } = outlook;
    let centre = frame.spot(way.cell());
    let is_chord = matches!(way, Way::Chord(_));
    let count = |spot: Spot, wanted| {
        frame.around(spot).into_iter().filter(|&it| state[it] == wanted).count() as f32
    };
    // As if this chord were not among those that may serve a cell.
    let others = if is_chord { 1.0 / (1.0 - outlook.chorded[centre]) } else { 1.0 };
    let mut opened = [0.0; OF_OPENED];
    let mut flagged = [0.0; 3];
    // What it takes from the chords within two of it, and gives them.
    let mut changes = [[[0.0; 2]; 5]; 5];
    for &(x, y) in if is_chord { &NEAR[..] } else { &[(0, 0)] } {
        let spot = frame.shifted(centre, x, y);
        let unserved = others * outlook.unserved[spot];
        match state[spot] {
            State::Safe => add(&mut opened, of_opened(outlook, spot, centre, unserved)),
            State::Mine => {
                add(&mut flagged, [1.0, unserved, best_server(outlook, spot, centre, |_| true)])
            }
            _ => continue,
        }
        for (dx, dy) in Ring::OFFSETS {
            let change = &mut changes[(2 + y + dy) as usize][(2 + x + dx) as usize];
            change[usize::from(state[spot] == State::Mine)] -= outlook.stake[spot];
        }
    }
    let mut rivals = [[0.0; OF_RIVALS]; RIVALS.len()];
    let mut around = [0.0; 4];
    for ((x, y), &[taken, given]) in FAR.into_iter().zip(changes.as_flattened()) {
        let spot = frame.shifted(centre, x, y);
        let Some(kind) = RIVALS.iter().position(|&it| it == state[spot]).filter(|_| spot != centre)
        else {
            continue;
        };
        let is_safe = f32::from(state[spot] == State::Safe);
        add(
            &mut around,
            [
                is_safe / 4.0,
                f32::from(kind == 3) / 6.0,
                outlook.zero[spot],
                is_safe * outlook.zero[spot],
            ],
        );
        if taken == 0.0 && given == 0.0 {
            continue;
        }
        let gain = outlook.gain[spot];
        let safety = 1.0 - outlook.risk[spot];
        let [best, best_after, best_shared, sums @ ..] = &mut rivals[kind];
        let is_robbed = taken < 0.0 || !is_chord;
        *best = f32::max(*best, f32::from(is_robbed) * safety * (gain - HOPELESS) / 2.0);
        *best_after = f32::max(*best_after, safety * (gain + taken + given - HOPELESS) / 2.0);
        *best_shared = f32::max(
            *best_shared,
            f32::from(is_robbed) * safety * (outlook.shared_gain[spot] - HOPELESS) / 2.0,
        );
        let [lost, won] =
            [taken, given].map(|change| safety * (option(gain + change) - option(gain)) / 2.0);
        add(sums, [lost, won, outlook.chorded[spot] * taken, outlook.chorded[spot] * given]);
    }
    let own = [
        f32::from(is_chord),
        f32::from(matches!(way, Way::Flag(_))),
        outlook.gain[centre] / 2.0,
        outlook.shared_gain[centre] / 2.0,
        outlook.chorded[centre],
        count(centre, State::Mine) / 2.0,
        count(centre, State::Flag) / 2.0,
        count(centre, State::Safe) / 2.0,
        count(centre, State::Outside) / 3.0,
        count(centre, State::Waiting) / 2.0,
        count(centre, State::Ready) / 3.0,
    ];
    let mut features = [0.0; FEATURES];
    let mut rest = &mut features[..];
    for part in [&own[..], &opened, &flagged, &around, rivals.as_flattened()] {
        let place;
        (place, rest) = rest.split_at_mut(part.len());
        place.copy_from_slice(part);
    }
    features
}

/// What the best of the other chords beside a cell is worth.
fn best_server(
    outlook: &Outlook,
    spot: Spot,
    centre: Spot,
    is_wanted: impl Fn(State) -> bool,
) -> f32 {
    let mut best = HOPELESS;
    for near in outlook.frame.around(spot) {
        let state = outlook.state[near];
        if near != centre && outlook.chorded[near] > 0.0 && is_wanted(state) {
            best = best.max(outlook.gain[near] - 2.0 * outlook.risk[near]);
        }
    }
    squash(best)
}

/// Of one cell that the way opens.
fn of_opened(outlook: &Outlook, spot: Spot, centre: Spot, unserved: f32) -> [f32; OF_OPENED] {
    let Outlook { frame, state, .. } = outlook;
    let mut unknown = 0.0;
    let mut risk = 0.0;
    let mut safe_zero: f32 = 0.0;
    let mut unknown_zero: f32 = 0.0;
    let mut full = 1.0;
    let mut unseen = 0.0;
    let mut doubt = 0.0;
    // What a chord here gains if its number clears all the unknown cells around it.
    let mut if_clear = outlook.gain[spot];
    for near in frame.around(spot) {
        match state[near] {
            State::Unknown => {
                unknown += 1.0;
                unknown_zero = unknown_zero.max(outlook.zero[near]);
                full *= outlook.risk[near];
                unseen += f32::from(outlook.witnesses[near] == 0);
                doubt += outlook.risk[near]
                    * (1.0 - outlook.risk[near])
                    * f32::from(outlook.witnesses[near].min(2));
                risk += outlook.risk[near];
                if_clear += outlook.island[near] / (1.0 - outlook.risk[near]).max(1e-6)
                    - outlook.stake[near];
            }
            State::Safe => safe_zero = safe_zero.max(outlook.zero[near]),
            _ => {}
        }
    }
    let island = outlook.island[spot];
    let zero = outlook.zero[spot];
    let clear = outlook.clear[spot];
    [
        0.5,
        island,
        zero,
        island * unserved,
        zero * unserved,
        unserved,
        outlook.chorded[spot],
        (clear - zero) * option(if_clear),
        unknown / 4.0,
        risk / 2.0,
        f32::from(unknown > 0.0) * clear,
        safe_zero,
        unknown_zero,
        f32::from(unknown > 0.0) * full,
        unseen / 3.0,
        doubt,
        f32::from(unknown > 0.0 && unseen == 0.0),
        island * best_server(outlook, spot, centre, |state| state == State::Ready),
        island
            * best_server(outlook, spot, centre, |state| {
                matches!(state, State::Waiting | State::Safe)
            }),
        island * best_server(outlook, spot, centre, |state| state == State::Unknown),
        option(outlook.gain[spot]) / 2.0,
        (1.0 - island) * f32::from(unknown > 0.0),
    ]
}

fn add<const N: usize>(sums: &mut [f32; N], values: [f32; N]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}
