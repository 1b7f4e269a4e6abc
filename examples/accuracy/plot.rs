//! The calibration plot: stated chance against how often it came true.

use forkcast::scoring::models::Model;

use crate::backtest::Scorecard;
use crate::contenders::Contender;

const LINES: [(Model, &str); 4] =
    [(Model::Forecast, "#0b6b4f"), (Model::Beta, "#b4431a"), (Model::Bound, "#6d4bb8"), (Model::Bote, "#1f63b5")];

fn x(chance: f64) -> f64 {
    64.0 + (chance - 0.5) * 760.0
}

fn y(chance: f64) -> f64 {
    400.0 - (chance - 0.5) * 760.0
}

pub fn calibration(records: &[Scorecard]) -> String {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 470 456" width="470" font-family="sans-serif" font-size="13">
<title>The favourite's stated chance against how often it was later rated higher</title>
<rect width="470" height="456" fill="#fff"/>
<text x="254" y="444" text-anchor="middle">Stated chance (dashed: honest odds)</text>
<text transform="translate(16 210) rotate(-90)" text-anchor="middle">How often it came true</text>
<path d="M64 400L444 20" stroke="#555" stroke-dasharray="4 4"/>
"##,
    );
    for percent in (50..=100).step_by(10) {
        let (x, y) = (x(f64::from(percent) / 100.0), y(f64::from(percent) / 100.0));
        svg += &format!(
            "<path d=\"M{x:.0} 20V400M64 {y:.0}H444\" stroke=\"#ddd\"/>\
             <text x=\"{x:.0}\" y=\"420\" text-anchor=\"middle\">{percent}%</text>\
             <text x=\"58\" y=\"{y:.0}\" dy=\"4\" text-anchor=\"end\">{percent}%</text>\n"
        );
    }
    for (row, (model, colour)) in LINES.into_iter().enumerate() {
        let record = records.iter().find(|record| record.contender == Contender::Model(model));
        let Some(calibration) = record.and_then(|record| record.calibration.as_ref()) else { continue };
        let point = |[stated, won]: [f64; 2]| format!("{:.1},{:.1} ", x(stated), y(won));
        let points: String = calibration.points().map(point).collect();
        svg += &format!(
            "<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2.5\"/>\
             <text x=\"76\" y=\"{}\" fill=\"{colour}\" font-weight=\"bold\">{}</text>\n",
            42 + 18 * row,
            model.name()
        );
    }
    svg + "</svg>\n"
}
