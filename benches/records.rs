//! How fast a database is read, and in how little memory it is converted.
//!
//! `cargo bench --bench records -- FOLDER`, where the folder holds WTHOR's `.wtb` files.
//! Memory is read from `/proc`, and so is measured on Linux only.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use cpu_time::ProcessTime;
use sanban_core::Reader;

const HEADER: usize = 16;
const RUNS: usize = 3;

fn main() {
    let Some(folder) = std::env::args_os().skip(1).find(|argument| argument != "--bench") else {
        return eprintln!("Give the folder of the WTHOR files.");
    };
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    let with_ending = |ending: &str| {
        let paths = paths
            .iter()
            .filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)));
        paths.map(|path| fs::read(path).unwrap()).collect::<Vec<_>>()
    };
    let (years, names) =
        (with_ending("wtb"), ["jou", "trn"].map(|ending| with_ending(ending).concat()));
    let games: Vec<u8> = years.iter().flat_map(|year| &year[HEADER..]).copied().collect();
    let reader = Reader::new().with_wthor_names(names[0].clone(), names[1].clone());

    let scratch = tempfile::tempdir().unwrap();
    let mut seconds = Vec::new();
    for times in [1, 10] {
        let path = scratch.path().join("games.wtb");
        fs::write(&path, [&years[0][..HEADER], &games.repeat(times)].concat()).unwrap();
        let runs = (0..RUNS).map(|_| read(&reader, &path));
        let (count, cpu, wall) = runs.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        println!(
            "{count} games read and checked in {cpu:.2} s of CPU time ({wall:.2} s by the clock)"
        );
        println!("  converted to PGN in {:.1} MB", peak_of_conversion(&path) / 1024.0);
        seconds.push(cpu);
    }
    println!("ten times the games take {:.1} times as long", seconds[1] / seconds[0]);
}

fn read(reader: &Reader, path: &Path) -> (usize, f64, f64) {
    let (cpu, wall) = (ProcessTime::now(), Instant::now());
    let records = reader.clone().read(File::open(path).unwrap());
    let count =
        records.filter(|record| record.as_ref().unwrap().game().outcome().is_some()).count();
    (count, cpu.elapsed().as_secs_f64(), wall.elapsed().as_secs_f64())
}

/// In kilobytes. The pipe keeps the program alive until nearly all its output has been taken.
fn peak_of_conversion(path: &Path) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sanban"));
    let mut child = command
        .arg("convert")
        .arg(path)
        .args(["--to", "pgn"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut output, mut peak) = (child.stdout.take().unwrap(), f64::NAN);
    while std::io::copy(&mut output.by_ref().take(1 << 20), &mut std::io::sink()).unwrap() > 0 {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak =
            line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok()).unwrap_or(peak);
    }
    assert!(child.wait().unwrap().success());
    peak
}
