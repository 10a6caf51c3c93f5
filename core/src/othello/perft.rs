use super::Position;

pub(crate) fn count(position: &Position, depth: u8) -> u64 {
    if depth == 0 || position.outcome().is_some() {
        return 1;
    }
    let after = |played| {
        let mut next = *position;
        next.play(played);
        count(&next, depth - 1)
    };
    position.legal_moves().into_iter().map(after).sum()
}
