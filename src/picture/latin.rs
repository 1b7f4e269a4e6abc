//! Runs the first network, which reads numbers and the Latin script. `training/train.py` trains it.

use std::sync::LazyLock;

use rten::{Model, ModelOptions, Value, op_registry};

use super::ctc::Steps;
use super::ink::Ink;

pub const HEIGHT: usize = 24;
/// Lines are widened, to give narrow letters a step each.
pub const STRETCH: f32 = 1.15;
/// Steps at each end, where that edge can make the network see a letter.
pub const IGNORED_STEPS: usize = 4;

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    model_options()
        .load_static_slice(include_bytes!("model.onnx"))
        .expect("the built-in model uses only these operators")
});

/// Only the operators that the two networks use, which keeps the others out of the download.
pub fn model_options() -> ModelOptions {
    ModelOptions::with_ops(op_registry!(Add, Conv, DequantizeLinear, Flatten, Gemm, LeakyRelu))
}

pub fn run(ink: &Ink) -> Option<Steps> {
    let input = Value::from_shape([1, 1, ink.height, ink.width], ink.values.clone()).ok()?;
    let ([_, _, _, steps], scores) = MODEL.run_one(input.into(), None).ok()?.into_shape_vec::<f32, 4>().ok()?;
    let inner = IGNORED_STEPS..steps - IGNORED_STEPS;
    let scores: Vec<f32> = scores.chunks(steps).flat_map(|scores| &scores[inner.clone()]).copied().collect();
    Some(Steps::new(&scores, inner.len()))
}
