//! The file that `--weights` names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use sanban_app::text::Lang;
use sanban_core::{GameKind, Rules, Weights};

/// More than any network has, so that a wrong file is not read to its end.
const MOST_BYTES: u64 = 64 << 20;

pub fn read(path: &Path, lang: Lang) -> Result<Weights> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        .map_err(|error| anyhow!(lang.cannot_read_file(&name, &error)))?;
    Weights::from_bytes(&bytes).ok_or_else(|| anyhow!(lang.not_weights(&name)))
}

/// Refuses weights that a search under these rules would never use.
pub fn check(weights: Option<&Weights>, rules: &Rules, lang: Lang) -> Result<()> {
    let Some(game) = weights.map(Weights::game) else { return Ok(()) };
    let (fits, complaint) = match game {
        GameKind::Othello => (rules.size() == 8, lang.weights_are_for_othello()),
        GameKind::Gomoku | GameKind::Hounds => {
            (rules.is_five_in_two_colours(), lang.weights_are_for_gomoku())
        }
    };
    ensure!(fits && rules.kind() == game, complaint);
    Ok(())
}
