//! A reviewed game, as `review --json` prints it.

use serde::Serialize;

use super::args::ReviewOptions;
use super::weighed::{WeighedMove, WeighedReport};
use super::wording::action;
use crate::coach::review::verdict::Verdict;
use crate::coach::review::{
    Appraisal, ClickCosts, Economy, LossCause, Review, ReviewedMove, TimeSplit, WinCurve,
};
use crate::engine::board::Cell;
use crate::engine::game::Status;
use crate::engine::measures::Scorecard;
use crate::engine::recording::{PlayerName, Recording};
use crate::engine::solver::{Cancel, Effort};
use crate::files::formats;

#[derive(Serialize)]
pub struct GameReport {
    #[serde(flatten)]
    pub scorecard: Scorecard,
    #[serde(skip)]
    pub status: Status,
    #[serde(skip)]
    pub appraisal: Appraisal,
    result: &'static str,
    accuracy: Option<f64>,
    unjudged: usize,
    fast_start_clicks: usize,
    fast_start_risk: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_to: Option<&'static str>,
    player: Option<PlayerName>,
    began: Option<String>,
    seconds_moving: f64,
    seconds_thinking: f64,
    seconds_wasted: f64,
    unused_flags: usize,
    chords_would_save: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    engine_clicks: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clicks_lost: Option<f32>,
    #[serde(flatten)]
    weighed: Option<WeighedReport>,
    moves: Vec<MoveReport>,
}

impl GameReport {
    pub fn new(
        Recording { game, path, provenance }: &Recording,
        review: &Review,
        options: &ReviewOptions,
    ) -> Self {
        let has_clicks = options.clicks || options.full;
        let costs = has_clicks.then(|| ClickCosts::of(game, &Cancel::default())).flatten();
        let costs = costs.as_ref();
        let appraisal = Appraisal::of(game, review);
        let split = TimeSplit::of(game);
        let stakes = review.stakes(game, provenance.mode.nearest());
        let weigh =
            || WinCurve::of(game, review, stakes, Effort::Deep, &Cancel::default(), &mut |_| {});
        let curve = options.full.then(weigh);
        let report = |(place, one)| MoveReport {
            weighed: curve.as_ref().map(|curve| WeighedMove::new(review, curve, place)),
            ..MoveReport::new(one, costs)
        };
        let [_, unused_flags, chords_would_save] = Economy::of(game).clicks();
        Self {
            seconds_moving: split.moving.seconds(),
            seconds_thinking: split.thinking.seconds(),
            seconds_wasted: split.wasted.seconds(),
            unused_flags,
            chords_would_save,
            engine_clicks: costs.and_then(|it| it.engine),
            clicks_lost: costs.map(ClickCosts::total),
            scorecard: Scorecard::of(game, path),
            status: game.status(),
            appraisal,
            result: game.status().id(),
            accuracy: appraisal.accuracy.share(),
            unjudged: appraisal.accuracy.unjudged,
            fast_start_clicks: appraisal.fast_start.map_or(0, |start| start.clicks),
            fast_start_risk: appraisal.fast_start.map_or(0.0, |start| start.risk),
            lost_to: appraisal.cause.map(LossCause::id),
            player: provenance.player,
            began: provenance.began.and_then(formats::date_text),
            weighed: curve.as_ref().map(|curve| WeighedReport::new(game, review, curve)),
            moves: review.moves.iter().enumerate().map(report).collect(),
        }
    }
}

#[derive(Serialize)]
struct MoveReport {
    seconds: f64,
    action: &'static str,
    cell: Cell,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    risk: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lowest_risk: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excess_risk: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    risky_cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pause: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pause_for: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    click_cost: Option<f32>,
    #[serde(flatten)]
    weighed: Option<WeighedMove>,
}

impl MoveReport {
    fn new(reviewed: &ReviewedMove, costs: Option<&ClickCosts>) -> Self {
        let is_counted =
            !matches!(reviewed.verdict(), Verdict::NeedlessGuess { is_exact: false, .. });
        let (risk, lowest_risk) = match reviewed.verdict() {
            Verdict::ForcedGuess { risk, lowest } => (Some(risk), Some(lowest)),
            Verdict::NeedlessGuess { risk, is_exact } => (is_exact.then_some(risk), Some(0.0)),
            Verdict::FiftyFifty => (Some(0.5), Some(0.0)),
            _ => (None, None),
        };
        Self {
            seconds: reviewed.at.seconds(),
            action: action(reviewed.play),
            cell: reviewed.play.cell(),
            verdict: reviewed.verdict().id(),
            risk,
            lowest_risk,
            excess_risk: Some(reviewed.judgement.excess_risk)
                .filter(|&excess| excess > 0.0 && is_counted),
            technique: reviewed.technique.map(|technique| technique.id()),
            risky_cell: reviewed.judgement.risky_cell(),
            pause: reviewed.is_pause().then(|| reviewed.thinking.seconds()),
            pause_for: reviewed.is_pause().then(|| reviewed.subject.id()),
            click_cost: costs.map(|it| it.cost(reviewed.index)),
            weighed: None,
        }
    }
}
