//! Runs the network's two parts. The first finds the centre of each character, and the second says what is there.

use rten::{Model, NodeId, Value};

use crate::picture::ctc::softmax;
use crate::picture::ink::{Ink, STRIDE};
use crate::picture::latin::model_options;

const CENTRES_PER_STEP: usize = 2;
/// How many steps of the line the second part sees around a centre.
const PATCH_STEPS: usize = 9;
/// The first part's output peaks near 1 at a character. A peak between these two is as likely to be none, and one
/// half way between them is taken for a character.
const UNCLEAR_PEAKS: (f32, f32) = (0.2, 0.6);
/// In parts of a step. Characters further apart have a space between them, though one too wide for the network to see.
const WIDEST_PITCH: usize = 24;
/// Less likely readings of a character are dropped.
const NEGLIGIBLE: f32 = 0.001;
/// The class of every Korean syllable, and the first of them in Unicode.
const HANGUL: char = '가';
/// Unicode orders the syllables by initial, vowel and final, of which there are this many.
const JAMO_COUNTS: [usize; 3] = [19, 21, 28];
/// Japanese, and simplified and traditional Chinese. Each names a field of the model, with a digit for each class.
const HAN_LANGUAGES: [&str; 3] = ["ja", "zh", "zh-Hant"];
/// The digit for a prior of 1. Each step down halves it.
const EVEN_PRIOR: u8 = b'7';

pub struct Network {
    model: Model,
    classes: Vec<Class>,
}

#[derive(Clone, Default)]
pub struct Class {
    /// One character, or several that are drawn alike.
    pub characters: Vec<char>,
    /// For a Chinese character, how much commoner it is in each of [`HAN_LANGUAGES`] than it was in training.
    pub priors: [f32; 3],
}

/// One character of a line, before its neighbours settle which it is.
pub struct CharacterSighting {
    pub choices: Vec<ClassChoice>,
    /// The probability that a space comes before it.
    pub space: f32,
    /// The probability that it is a character, and that none was missed beside it.
    pub presence: f32,
    /// From the start of the line, in the picture's pixels.
    pub column: f32,
}

pub struct ClassChoice {
    pub class: Class,
    pub probability: f32,
}

/// Adds to the probability of a class that is already among the choices.
fn add(choices: &mut Vec<ClassChoice>, class: &Class, probability: f32) {
    match choices.iter_mut().find(|other| other.class.characters == class.characters) {
        Some(other) => other.probability += probability,
        None => choices.push(ClassChoice { class: class.clone(), probability }),
    }
}

impl CharacterSighting {
    /// Of one or more sightings of one character.
    pub fn mean(all: &[&Self]) -> Self {
        let count = all.len() as f32;
        let mut choices: Vec<ClassChoice> = Vec::new();
        for choice in all.iter().flat_map(|sighting| &sighting.choices) {
            add(&mut choices, &choice.class, choice.probability / count);
        }
        let mean = |of: fn(&Self) -> f32| all.iter().map(|sighting| of(sighting)).sum::<f32>() / count;
        Self { choices, space: mean(|s| s.space), presence: mean(|s| s.presence), column: mean(|s| s.column) }
    }
}

struct Centre {
    /// In parts of a step.
    position: usize,
    presence: f32,
    is_far_from_last: bool,
}

impl Network {
    pub fn load(file: Vec<u8>) -> Option<Self> {
        let model = model_options().load(file).ok()?;
        let digits = HAN_LANGUAGES.map(|language| model.metadata().get(language).unwrap_or_default().as_bytes());
        let class = |(index, characters): (usize, &str)| {
            let prior = |digits: &[u8]| {
                2_f32.powi(i32::from(*digits.get(index).unwrap_or(&EVEN_PRIOR)) - i32::from(EVEN_PRIOR))
            };
            // The Japanese dot is too like the one between details to tell apart. `spelling` restores it in names.
            Class { characters: characters.replace('・', "·").chars().collect(), priors: digits.map(prior) }
        };
        let classes = model.metadata().get("classes")?.split(' ').enumerate().map(class).collect();
        Some(Self { model, classes })
    }

    pub fn run(&self, ink: &Ink) -> Option<Vec<CharacterSighting>> {
        let &[ink_id, patches_id, neighbours_id] = self.model.input_ids() else { return None };
        let &[strokes_id, context_id, centres_id, classes_id, parts_id] = self.model.output_ids() else { return None };
        let input =
            |id: NodeId, shape: &[usize], values: Vec<f32>| Some((id, Value::from_shape(shape, values).ok()?.into()));

        let inputs = vec![input(ink_id, &[1, 1, ink.height, ink.width], ink.values.clone())?];
        let [strokes, context, centres] = self.model.run_n(inputs, [strokes_id, context_id, centres_id], None).ok()?;
        let ([_, stroke_channels, rows, steps], strokes) = strokes.into_shape_vec::<f32, 4>().ok()?;
        let ([_, context_channels, _, _], context) = context.into_shape_vec::<f32, 4>().ok()?;
        let centres = find_centres(&centres.into_shape_vec::<f32, 4>().ok()?.1, steps);
        if centres.is_empty() {
            return Some(Vec::new());
        }

        let (mut patches, mut neighbours) = (Vec::new(), Vec::new());
        for step in centres.iter().map(|centre| centre.position / CENTRES_PER_STEP) {
            patches.extend(strokes.chunks(steps).flat_map(|row| &row[step - PATCH_STEPS / 2..=step + PATCH_STEPS / 2]));
            neighbours.extend(context.chunks(steps).map(|row| row[step]));
        }
        let inputs = vec![
            input(patches_id, &[centres.len(), stroke_channels, rows, PATCH_STEPS], patches)?,
            input(neighbours_id, &[centres.len(), context_channels], neighbours)?,
        ];
        let [classes, parts] = self.model.run_n(inputs, [classes_id, parts_id], None).ok()?;
        let ([_, class_count], classes) = classes.into_shape_vec::<f32, 2>().ok()?;
        let ([_, part_count], parts) = parts.into_shape_vec::<f32, 2>().ok()?;

        let scores = classes.chunks(class_count).zip(parts.chunks(part_count));
        let sighting = |(centre, (classes, parts)): (&Centre, (&[f32], &[f32]))| {
            let (space, jamo) = parts.split_last()?;
            let space = if centre.is_far_from_last { 1.0 } else { sigmoid(*space) };
            let column = ink.offset_of((centre.position as f32 + 0.5) * (STRIDE / CENTRES_PER_STEP) as f32);
            Some(CharacterSighting { choices: self.choices(classes, jamo), space, presence: centre.presence, column })
        };
        centres.iter().zip(scores).map(sighting).collect()
    }

    fn choices(&self, class_scores: &[f32], jamo_scores: &[f32]) -> Vec<ClassChoice> {
        let mut choices = Vec::new();
        for (index, probability) in likely(class_scores) {
            if self.classes[index].characters == [HANGUL] {
                for (syllable, share) in syllables(jamo_scores) {
                    add(&mut choices, &Class { characters: vec![syllable], ..Class::default() }, probability * share);
                }
            } else {
                add(&mut choices, &self.classes[index], probability);
            }
        }
        choices
    }
}

fn sigmoid(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

/// The index and probability of each score that is not negligible.
fn likely(scores: &[f32]) -> Vec<(usize, f32)> {
    softmax(scores.iter().copied())
        .into_iter()
        .enumerate()
        .filter(|&(_, probability)| probability > NEGLIGIBLE)
        .collect()
}

/// The likely syllables, and their probabilities.
fn syllables(mut jamo_scores: &[f32]) -> Vec<(char, f32)> {
    // Each is an offset from the first syllable, and its probability.
    let mut found = vec![(0, 1.0)];
    for count in JAMO_COUNTS {
        let jamo = likely(jamo_scores.split_off(..count).unwrap_or_default());
        let extended =
            |&(offset, before): &(usize, f32)| jamo.iter().map(move |&(index, p)| (offset * count + index, before * p));
        found = found.iter().flat_map(extended).filter(|&(_, probability)| probability > NEGLIGIBLE).collect();
    }
    let choice = |(offset, probability)| Some((char::from_u32(HANGUL as u32 + offset as u32)?, probability));
    found.into_iter().filter_map(choice).collect()
}

/// `scores` has the first part of every step, and then the second.
fn find_centres(scores: &[f32], steps: usize) -> Vec<Centre> {
    let height = |position: usize| sigmoid(scores[position % CENTRES_PER_STEP * steps + position / CENTRES_PER_STEP]);
    let margin = PATCH_STEPS / 2 * CENTRES_PER_STEP;
    let mut centres: Vec<Centre> = Vec::new();
    let mut none_missed = 1.0;
    for position in margin..steps * CENTRES_PER_STEP - margin {
        let is_peak =
            (1..=2).all(|by| height(position - by) < height(position) && height(position + by) <= height(position));
        let (low, high) = UNCLEAR_PEAKS;
        let presence = ((height(position) - low) / (high - low)).min(1.0);
        if is_peak && presence >= 0.5 {
            let is_far_from_last = centres.last().is_some_and(|last| position - last.position > WIDEST_PITCH);
            centres.push(Centre { position, presence: presence * none_missed, is_far_from_last });
            none_missed = 1.0;
        } else if is_peak && presence > 0.0 {
            none_missed *= 1.0 - presence;
        }
    }
    if let Some(last) = centres.last_mut() {
        last.presence *= none_missed;
    }
    centres
}
