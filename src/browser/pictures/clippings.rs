//! Turns a place's clips into JPEG files that fit its share of the device's storage.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::canvas::{Canvases, Jpeg};
use crate::picture::Clips;
use crate::read::pictured::Clippings;

/// Three hundred places then stay under 15 MB.
const MOST_BYTES: f64 = 48_000.0;
/// Tried in turn on a photo that is over its share. A busy photo hides the faults of a low quality.
const LOWER_QUALITIES: [f64; 3] = [0.42, 0.28, 0.15];

pub async fn encode(clips: Clips<Jpeg>, canvases: &Canvases) -> Clippings {
    let text_bytes = async |clip: Option<Jpeg>| bytes(&clip?.file().await?).await;
    let (card, name) = (text_bytes(clips.card).await, text_bytes(clips.name).await);
    let mut room = MOST_BYTES - card.iter().chain(&name).map(Vec::len).sum::<usize>() as f64;
    let mut photos = Vec::new();
    // From the last, which is often the smallest, so that what it leaves goes to the best.
    for (index, clip) in clips.photos.into_iter().enumerate().rev() {
        if let Some(photo) = fitted(clip, room / (index + 1) as f64, canvases).await {
            room -= photo.len() as f64;
            photos.insert(0, photo);
        }
    }
    Clippings { photos, card, name }
}

async fn fitted(clip: Jpeg, most_bytes: f64, canvases: &Canvases) -> Option<Vec<u8>> {
    let original = clip.file().await?;
    let mut file = original.clone();
    for quality in LOWER_QUALITIES {
        if file.size() > most_bytes {
            file = canvases.encode_again(&original, quality).await?;
        }
    }
    bytes(&file).await
}

async fn bytes(file: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}
