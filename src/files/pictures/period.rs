//! Finds the parts of a picture whose edges repeat both ways.

use super::geometry::Region;
use super::ridges::Ridges;
use super::sampling::dot;
use crate::engine::work::give_way;

/// The least pitch that is looked for, in pixels.
pub const FINEST: usize = 7;
/// A terminal's characters are about twice as tall as they are wide.
const MOST_OBLONG: f32 = 2.6;
/// A profile that repeats less well than this has no period,
const WEAKEST: f32 = 0.12;
/// and a shorter period wins if it has this share of the best one's regularity.
const NEARLY_AS_REGULAR: f32 = 0.7;
/// The shares of a pitch's votes that its best three windows get.
const SHARES: [f32; 3] = [1.0, 0.15, 0.05];

/// A window that may show a part of a board.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    pub window: Region,
    pub pitch: [f32; 2],
    pub weight: f32,
}

impl Lead {
    fn in_window(ridges: &Ridges, window: Region) -> Option<Self> {
        let (across, regularity) = period(&ridges.profile(window, 0))?;
        let (down, other) = period(&ridges.profile(window, 1))?;
        let oblong = (across / down).max(down / across);
        let cells = (window.area() / (across * down)).min(80.0);
        let weight = regularity.min(other).powi(2) * cells.sqrt() / oblong.powi(2);
        (oblong < MOST_OBLONG).then_some(Self { window, pitch: [across, down], weight })
    }

    /// A chequerboard repeats best at every second cell.
    pub fn halved(&self) -> Option<Self> {
        let pitch = self.pitch.map(|pitch| pitch / 2.0);
        let is_legible = pitch[0].min(pitch[1]) >= 12.0;
        is_legible.then_some(Self { pitch, weight: 1.01 * self.weight, ..*self })
    }

    fn has_pitch(&self, pitch: [f32; 2]) -> bool {
        self.pitch.iter().zip(pitch).all(|(own, other)| (own / other - 1.0).abs() < 0.07)
    }
}

/// The most promising first. Windows vote for their pitch, and each pitch gets its best few.
pub fn leads(ridges: &Ridges, bounds: Region) -> Vec<Lead> {
    let mut found: Vec<Lead> = windows(bounds)
        .inspect(|_| give_way())
        .filter_map(|window| Lead::in_window(ridges, window))
        .collect();
    found.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let mut parties: Vec<(f32, Vec<Lead>)> = Vec::new();
    for lead in found {
        let Some((votes, best)) = parties.iter_mut().find(|it| it.1[0].has_pitch(lead.pitch))
        else {
            parties.push((lead.weight, vec![lead]));
            continue;
        };
        *votes += lead.weight;
        if best.len() < SHARES.len()
            && best.iter().all(|it| it.window.within(lead.window).area() == 0.0)
        {
            best.push(lead);
        }
    }
    let mut ranked = Vec::new();
    for (votes, best) in parties {
        let shares = best.into_iter().zip(SHARES);
        ranked.extend(
            shares.map(|(lead, share)| Lead { weight: share * votes.sqrt() * lead.weight, ..lead }),
        );
    }
    ranked.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    ranked
}

/// Squares of every size up to the whole, each half over the last.
fn windows(bounds: Region) -> impl Iterator<Item = Region> {
    let longest = bounds.width.max(bounds.height);
    let sides = (0..6).map(|doublings| (80 << doublings) as f32);
    sides.filter(move |side| *side < 2.0 * longest.max(41.0)).flat_map(move |side| {
        let [across, down] = [0, 1].map(|axis| {
            let span = bounds.span(axis);
            let length = side.min(span.end - span.start);
            let room = span.end - span.start - length;
            let steps = (2.0 * room / side).ceil();
            let start = move |step: u32| span.start + room * step as f32 / steps.max(1.0);
            (0..=steps as u32).map(move |step| start(step)..start(step) + length)
        });
        down.flat_map(move |y| across.clone().map(move |x| Region::spanning([x, y.clone()])))
    })
}

/// The shortest distance at which a profile repeats about as well as at any, and how well.
fn period(profile: &[f32]) -> Option<(f32, f32)> {
    let smooth: Vec<f32> =
        profile.windows(3).map(|it| ((it[0] + it[2]) / 4.0 + it[1] / 2.0 + 0.05).sqrt()).collect();
    let centred = without_trend(&smooth);
    let covariance = |lag: usize| dot(&centred, &centred[lag..]) / (centred.len() - lag) as f32;
    let longest = centred.len() * 7 / 20;
    if longest <= FINEST || covariance(0) < 1e-4 {
        return None;
    }
    // The floor keeps the faint blocks of a JPEG from seeming regular.
    let variance = covariance(0) + 0.001;
    let likeness: Vec<f32> = (0..=2 * longest + 2).map(|lag| covariance(lag) / variance).collect();
    let mut peaks = Vec::new();
    for lag in FINEST..=longest {
        if likeness[lag] < likeness[lag - 1] || likeness[lag] <= likeness[lag + 1] {
            continue;
        }
        let by_likeness = |a: &usize, b: &usize| likeness[*a].total_cmp(&likeness[*b]);
        let twice = (2 * lag - 1..=2 * lag + 1).max_by(by_likeness)?;
        let between = &likeness[lag / 4..=lag * 3 / 4];
        let trough = between.iter().sum::<f32>() / between.len() as f32;
        let regularity =
            (summit(&likeness, lag).min(summit(&likeness, twice)) - trough.max(-0.15)).min(1.0);
        // At half the true pitch a profile repeats too, but worse than at twice that.
        let shortfall = (summit(&likeness, twice) - summit(&likeness, lag)).max(0.0);
        peaks.push((twice as f32 / 2.0, regularity, regularity - shortfall));
    }
    let best = peaks.iter().map(|peak| peak.2).fold(0.0, f32::max);
    let (pitch, regularity, _) =
        peaks.into_iter().find(|peak| peak.2 >= WEAKEST.max(NEARLY_AS_REGULAR * best))?;
    Some((pitch, regularity))
}

/// The height of a peak that may lie between two lags.
fn summit(values: &[f32], at: usize) -> f32 {
    let [before, peak, after] = [values[at - 1], values[at], values[at + 1]];
    let bend = 2.0 * peak - before - after;
    if peak >= before.max(after) && bend > 0.0 {
        peak + (after - before).powi(2) / (8.0 * bend)
    } else {
        peak
    }
}

/// Takes off a moving mean, so that a window half on a board does as well as one wholly on it.
fn without_trend(values: &[f32]) -> Vec<f32> {
    let mut sums = vec![0.0];
    sums.extend(values.iter().scan(0.0, |sum, value| {
        *sum += value;
        Some(*sum)
    }));
    let reach = values.len() / 9;
    let centred = |(at, value): (usize, &f32)| {
        let (start, end) = (at.saturating_sub(reach), (at + reach + 1).min(values.len()));
        value - (sums[end] - sums[start]) / (end - start) as f32
    };
    values.iter().enumerate().map(centred).collect()
}
