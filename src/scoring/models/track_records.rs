//! Written by `make backtest`. Do not edit.

use super::TrackRecord;

pub const ALL: &[TrackRecord] = &[
    TrackRecord {
        model: "Forecast",
        pick_gain: 0.083,
        right_when_sure: Some(0.937),
        duds: 0.068,
        calibration_gap: 0.011,
    },
    TrackRecord { model: "BOTE", pick_gain: 0.039, right_when_sure: Some(0.789), duds: 0.071, calibration_gap: 0.081 },
    TrackRecord { model: "EBS", pick_gain: 0.071, right_when_sure: None, duds: 0.111, calibration_gap: 0.243 },
    TrackRecord { model: "Average", pick_gain: 0.041, right_when_sure: None, duds: 0.144, calibration_gap: 0.226 },
    TrackRecord { model: "Bound", pick_gain: 0.080, right_when_sure: Some(0.835), duds: 0.067, calibration_gap: 0.141 },
    TrackRecord { model: "Bayes", pick_gain: 0.079, right_when_sure: None, duds: 0.092, calibration_gap: 0.238 },
    TrackRecord { model: "Beta", pick_gain: 0.076, right_when_sure: Some(0.859), duds: 0.065, calibration_gap: 0.110 },
    TrackRecord {
        model: "Dirichlet",
        pick_gain: 0.071,
        right_when_sure: Some(0.827),
        duds: 0.064,
        calibration_gap: 0.151,
    },
];
