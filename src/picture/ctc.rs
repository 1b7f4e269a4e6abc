//! Decodes the first network's scores by connectionist temporal classification (CTC).
//!
//! At each step along a line the network scores every character and a blank. A character may last for several steps,
//! and a blank parts two that are the same.

use std::ops::Range;
use std::sync::LazyLock;

const BLANK: char = '\0';

pub static ALPHABET: LazyLock<Vec<char>> = LazyLock::new(|| {
    [BLANK].into_iter().chain(include_str!("alphabet.txt").trim_end_matches(['\r', '\n']).chars()).collect()
});

pub struct Steps {
    /// The likeliest reading.
    pub runs: Vec<Run>,
    /// By step, then in the alphabet's order.
    probabilities: Vec<Vec<f32>>,
}

/// A character, and the steps that it lasts for.
pub struct Run {
    pub character: char,
    pub steps: Range<usize>,
    /// At its best step.
    pub probability: f32,
}

/// Turns scores into probabilities.
pub fn softmax(scores: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let highest = scores.clone().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = scores.map(|score| (score - highest).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.iter().map(|odds| odds / total).collect()
}

impl Steps {
    /// `scores` has all the steps of one character, then of the next.
    pub fn new(scores: &[f32], steps: usize) -> Self {
        let at_step = |step| softmax(scores.iter().copied().skip(step).step_by(steps));
        let probabilities: Vec<Vec<f32>> = (0..steps).map(at_step).collect();
        let mut runs: Vec<Run> = Vec::new();
        for (step, of_each) in probabilities.iter().enumerate() {
            let best = of_each.iter().zip(ALPHABET.iter()).max_by(|a, b| a.0.total_cmp(b.0));
            let Some((&probability, &character)) = best.filter(|best| *best.1 != BLANK) else { continue };
            match runs.last_mut() {
                Some(run) if run.character == character && run.steps.end == step => {
                    run.steps.end += 1;
                    run.probability = run.probability.max(probability);
                }
                _ => runs.push(Run { character, steps: step..step + 1, probability }),
            }
        }
        Self { runs, probabilities }
    }

    /// The probability that these runs are right, with nothing missed in them or beside them. It is summed over every
    /// way of spelling them across their steps. Spaces, a point for a comma and `I` for `l` make no difference.
    pub fn certainty(&self, runs: Range<usize>) -> f32 {
        let alike = |character: char| match character {
            ' ' => BLANK,
            ',' => '.',
            'I' => 'l',
            other => other,
        };
        let previous = self.runs[..runs.start].last();
        let next = self.runs.get(runs.end);
        let start = previous.map_or(0, |run| run.steps.end);
        let end = next.map_or(self.probabilities.len(), |run| run.steps.start);
        let wanted = self.runs[runs].iter().filter(|run| run.character != ' ').map(|run| alike(run.character));
        let states: Vec<char> = [BLANK].into_iter().chain(wanted.flat_map(|character| [character, BLANK])).collect();

        let indices_of = |wanted| (0..ALPHABET.len()).filter(move |&index| alike(ALPHABET[index]) == wanted);
        let spellings: Vec<Vec<usize>> = states.iter().map(|&state| indices_of(state).collect()).collect();
        let mut reached = vec![0.0; states.len()];
        reached[0] = 1.0;
        for step in start..end {
            for state in (0..states.len()).rev() {
                let skips_blank = state >= 2 && states[state] != states[state - 2];
                let from: f32 = reached[state.saturating_sub(1 + usize::from(skips_blank))..=state].iter().sum();
                // A neighbour may spill over by a step without changing the reading.
                let neighbour = match state {
                    0 if step == start => previous,
                    _ if state + 1 == states.len() && step + 1 == end => next,
                    _ => None,
                };
                let spill = neighbour.map(|run| alike(run.character)).filter(|&spill| spill != states[state]);
                let fitting = spellings[state].iter().copied().chain(spill.into_iter().flat_map(indices_of));
                reached[state] = from * fitting.map(|index| self.probabilities[step][index]).sum::<f32>();
            }
        }
        reached.iter().rev().take(2).sum()
    }
}
