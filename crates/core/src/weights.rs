use std::fmt;
use std::sync::Arc;

use sanban_rules::GameKind;

/// A trainer's file of weights, which an [`Engine`](crate::Engine) can evaluate with in place of its
/// own. Clones share the bytes.
#[derive(Clone, PartialEq, Eq)]
pub struct Weights {
    game: GameKind,
    file: Arc<[u8]>,
}

impl Weights {
    /// `None` unless `file` is a whole file of this version's weights for Othello or Gomoku.
    pub fn from_bytes(file: &[u8]) -> Option<Self> {
        let game = if sanban_othello_engine::Engine::with_weights(0, file).is_ok() {
            GameKind::Othello
        } else {
            sanban_gomoku_engine::Engine::with_weights(0, file).map(|_| GameKind::Gomoku)?
        };
        Some(Self { game, file: file.into() })
    }

    /// The game that they are for.
    pub const fn game(&self) -> GameKind {
        self.game
    }

    /// The file.
    pub fn bytes(&self) -> &[u8] {
        &self.file
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").field("game", &self.game).finish_non_exhaustive()
    }
}
