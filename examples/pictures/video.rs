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

pub fn read(file: &Path) -> Outcome<Result<Findings<Clip>, Problem>> {
    let [width, height, seconds] = probe(file, "stream=width,height:format=duration")?[..] else {
        return Err("not a video".into());
    };
    // Each frame lasts until the next, since a phone writes none while its screen is still.
    let mut times = probe(file, "packet=pts_time")?;
    times.retain(|&time| time >= 0.0);
    times.sort_by(f64::total_cmp);
    times.push(seconds + times.first().unwrap_or(&0.0));
    let mut decoder = Command::new("ffmpeg");
    decoder.args(["-v", "error", "-i"]).arg(file).args("-fps_mode passthrough -f rawvideo -pix_fmt rgba -".split(' '));
    let mut decoder = decoder.stdout(Stdio::piped()).spawn()?;
    let mut frames = decoder.stdout.take().ok_or("no frames")?;
    let mut frame = RgbaImage::new(width as u32, height as u32);
    let findings = Recording::new(seconds).and_then(|mut recording| {
        for time in times.windows(2).map(|pair| pair[0]..pair[1]) {
            if frames.read_exact(&mut frame).is_ok() && recording.advance_to(&time) {
                recording.add_frame(&Decoded(&frame), time)?;
            }
        }
        recording.finish()
    });
    drop(frames);
    decoder.wait()?;
    Ok(findings)
}

fn probe(file: &Path, entries: &str) -> Outcome<Vec<f64>> {
    let options = "-v error -select_streams v:0 -of default=nw=1:nk=1 -show_entries".split(' ');
    let printed = Command::new("ffprobe").args(options).arg(entries).arg(file).output()?.stdout;
    Ok(String::from_utf8(printed)?.lines().map(str::parse).collect::<Result<_, _>>()?)
}
