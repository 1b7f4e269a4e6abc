//! Reads a recording natively, with FFmpeg for a decoder.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use forkcast::picture::Findings;
use forkcast::picture::recording::Recording;
use forkcast::read::Problem;
use image::RgbaImage;

use crate::Outcome;
use crate::decoded::{Clip, Decoded};

const FRAMES_A_SECOND: f64 = 60.0;

pub fn read(file: &Path) -> Outcome<Result<Findings<Clip>, Problem>> {
    let entries =
        "-v error -select_streams v:0 -show_entries stream=width,height:format=duration -of default=nw=1:nk=1";
    let probed = String::from_utf8(Command::new("ffprobe").args(entries.split(' ')).arg(file).output()?.stdout)?;
    let [width, height, seconds] = probed.lines().collect::<Vec<_>>()[..] else { return Err("not a video".into()) };
    let mut decoder = Command::new("ffmpeg");
    decoder.args(["-v", "error", "-i"]).arg(file).args(["-r", &FRAMES_A_SECOND.to_string()]);
    let mut decoder = decoder.args(["-f", "rawvideo", "-pix_fmt", "rgba", "-"]).stdout(Stdio::piped()).spawn()?;
    let mut frames = decoder.stdout.take().ok_or("no frames")?;
    let (mut frame, seconds) = (RgbaImage::new(width.parse()?, height.parse()?), seconds.parse()?);
    let findings = Recording::new(seconds).and_then(|mut recording| {
        let mut start = 0.0;
        while frames.read_exact(&mut frame).is_ok() {
            let time = start..start + 1.0 / FRAMES_A_SECOND;
            if recording.advance_to(&time) {
                recording.add_frame(&Decoded(&frame), time)?;
            }
            start += 1.0 / FRAMES_A_SECOND;
        }
        recording.finish()
    });
    drop(frames);
    decoder.wait()?;
    Ok(findings)
}
