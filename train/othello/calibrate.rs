//! Fits ProbCut's model of how far a shallow search is from a deep one, and checks it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use sanban_othello_engine::training::{
    Effort, Selectivity, TERMS, USUAL_DOUBT, error_terms, safety_margin, shallow_depth,
};

/// The standard deviation of a normal error, over its mean size.
const DEVIATION_PER_MEAN: f64 = 1.2533;

/// Linear least squares, by the normal equations.
#[derive(Default)]
struct Regression {
    /// Each row ends with its right-hand side.
    equations: [[f64; TERMS + 1]; TERMS],
}

impl Regression {
    fn add(&mut self, terms: [i32; TERMS], target: f64) {
        for (equation, term) in self.equations.iter_mut().zip(terms) {
            for (sum, other) in
                equation.iter_mut().zip(terms.map(f64::from).into_iter().chain([target]))
            {
                *sum += f64::from(term) * other;
            }
        }
    }

    fn solve(mut self) -> [i32; TERMS] {
        // A slight pull towards zero settles terms that move together.
        (0..TERMS).for_each(|at| self.equations[at][at] = self.equations[at][at] * 1.000_01 + 1e-9);
        for pivot in 0..TERMS {
            let row = self.equations[pivot].map(|value| value / self.equations[pivot][pivot]);
            for equation in &mut self.equations {
                let factor = equation[pivot];
                equation.iter_mut().zip(row).for_each(|(value, part)| *value -= factor * part);
            }
            self.equations[pivot] = row;
        }
        self.equations.map(|equation| equation[TERMS].round() as i32)
    }
}

/// A search that ProbCut would predict by a shallower one.
struct Prediction {
    empties: u32,
    doubt: u8,
    shallow: u32,
    deep: u32,
    /// How far apart their scores are.
    error: i32,
}

impl Prediction {
    /// The error, scaled to a position of the usual doubt.
    fn usual_error(&self) -> i32 {
        self.error * USUAL_DOUBT / i32::from(self.doubt)
    }
}

/// Reads what [`crate::probcut_samples::measure`] printed.
fn predictions(text: &str) -> Result<Vec<Prediction>> {
    let mut predictions = Vec::new();
    for line in text.lines() {
        let numbers: Result<Vec<i32>, _> = line.split([' ', ':']).map(str::parse).collect();
        let numbers = numbers.with_context(|| format!("cannot read {line:?}"))?;
        let &[empties @ 0..=64, doubt @ 1..=255, ref searches @ ..] = &numbers[..] else {
            bail!("{line:?} does not start with empty squares and a doubt");
        };
        let (empties, doubt, searches) = (empties as u32, doubt as u8, searches.as_chunks().0);
        for &[deep, truth] in searches.iter().skip(1) {
            let deep = deep as u32;
            for shallow in BTreeSet::from([0, shallow_depth(deep, deep == empties)]) {
                let [_, guess] = searches.get(shallow as usize).context("a search is missing")?;
                predictions.push(Prediction {
                    empties,
                    doubt,
                    shallow,
                    deep,
                    error: (guess - truth).abs(),
                });
            }
        }
    }
    Ok(predictions)
}

/// The constants of the model: its weights, and the multiples of it that give each sureness.
pub fn calibrate(text: &str) -> Result<Vec<String>> {
    let (predictions, mut regression) = (predictions(text)?, Regression::default());
    let terms = |of: &Prediction| error_terms(of.empties, of.shallow, of.deep);
    for prediction in &predictions {
        regression.add(
            terms(prediction),
            256.0 * DEVIATION_PER_MEAN * f64::from(prediction.usual_error()),
        );
    }
    let weights = regression.solve();
    let in_hundredths = |prediction: &Prediction| {
        let deviation: i32 = terms(prediction).iter().zip(weights).map(|(a, b)| a * b).sum();
        prediction.usual_error() * 100 * 256 / deviation.max(1)
    };
    let mean = |is_ending: bool| {
        let group = predictions.iter().filter(|one| (one.deep == one.empties) == is_ending);
        group.clone().map(|one| f64::from(in_hundredths(one))).sum::<f64>() / group.count() as f64
    };
    let mut errors: Vec<_> = predictions.iter().map(in_hundredths).collect();
    errors.sort_unstable();
    // Half of all large errors are on the harmless side.
    let quantile = |percent: u8| errors.get(errors.len() * (2 * usize::from(percent) - 100) / 100);
    let multiples = Selectivity::inexact().filter_map(|level| quantile(level.sureness()?));
    Ok(vec![
        format!("DEVIATION = {weights:?}"),
        format!("ENDING_PERCENT = {:.0}", 100.0 * mean(true) / mean(false)),
        format!("CONFIDENCE = {:?}", multiples.collect::<Vec<_>>()),
    ])
}

/// By depth, how often a cut that only just clears the library's margin is right.
pub fn check(text: &str) -> Result<Vec<String>> {
    let predictions = predictions(text)?;
    let row = |(name, depths, is_ending): (&str, RangeInclusive<u32>, bool)| {
        let is_wanted = |one: &&Prediction| {
            one.shallow > 0 && depths.contains(&one.deep) && (one.deep == one.empties) == is_ending
        };
        let group: Vec<_> = predictions.iter().filter(is_wanted).collect();
        let cell = |selectivity: Selectivity| {
            let is_wrong = |one: &&&Prediction| {
                let effort = Effort { depth: one.deep, selectivity };
                Some(one.error) > safety_margin(one.empties, one.doubt, one.shallow, effort)
            };
            let wrong = group.iter().filter(is_wrong).count() as f64 / group.len() as f64;
            Some(format!("  {}%: {:.1}", selectivity.sureness()?, 100.0 - 50.0 * wrong))
        };
        let cells: String = Selectivity::inexact().filter_map(cell).collect();
        format!("{name:12}{:6} cuts{cells}", group.len())
    };
    let groups = [
        ("depth 3-8", 3..=8, false),
        ("depth 9-12", 9..=12, false),
        ("depth 13-20", 13..=20, false),
        ("to the end", 0..=60, true),
    ];
    Ok(groups.map(row).to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_regression_finds_the_weights_behind_its_data() {
        let (weights, mut regression, mut rng) =
            ([30, -20, 0, 7, 100, -3], Regression::default(), Random::new(1));
        for _ in 0..100 {
            let terms = [(); TERMS].map(|()| rng.below(50) as i32);
            regression.add(
                terms,
                terms.iter().zip(weights).map(|(term, weight)| f64::from(term * weight)).sum(),
            );
        }
        assert_eq!(regression.solve(), weights);
    }
}
