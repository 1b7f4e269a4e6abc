//! Written by `make backtest`. Do not edit.

use super::TrackRecord;

pub const ALL: &[TrackRecord] = &[
    TrackRecord { model: "Forecast", pick_gain: 0.084, right_when_sure: Some(0.939) },
    TrackRecord { model: "BOTE", pick_gain: 0.039, right_when_sure: Some(0.789) },
    TrackRecord { model: "EBS", pick_gain: 0.071, right_when_sure: None },
    TrackRecord { model: "Average", pick_gain: 0.042, right_when_sure: None },
    TrackRecord { model: "Bound", pick_gain: 0.080, right_when_sure: Some(0.835) },
    TrackRecord { model: "Bayes", pick_gain: 0.078, right_when_sure: None },
    TrackRecord { model: "Beta", pick_gain: 0.075, right_when_sure: Some(0.859) },
    TrackRecord { model: "Dirichlet", pick_gain: 0.070, right_when_sure: Some(0.827) },
];
