//! Noting, beside a game against the computer, what a rating needs.

use super::{
    ChangeError,
    board::{self, By},
    require,
};
use crate::{
    data::{AppData, skills},
    games::{Game, Mode},
    save::Transaction,
    skill::RoundNote,
};

/// The notes of the game on the board, once it has become `game`.
pub(super) fn notes_after(data: &AppData, game: &Game) -> Vec<RoundNote> {
    let Mode::Computer { side, .. } = game.mode else { return Vec::new() };
    let mut notes = RoundNote::all(&game.tournament, side, data.round_notes());
    let (before, after) = (data.game.tournament.round(), game.tournament.round());
    let is_same_round =
        data.game.tournament.rounds().count() == notes.len() && before.rules() == after.rules();
    if let Some(note) = notes.last_mut() {
        note.is_helped |= is_same_round && after.moves().len() < before.moves().len();
    }
    notes
}

pub(super) fn note_hint(tx: &mut Transaction) -> Result<(), ChangeError> {
    note(tx, &|note| note.is_helped = true)
}

/// Fixes the strength for the whole round, so that it stays known when the rating has moved on.
pub(super) fn match_strength(tx: &mut Transaction) -> Result<(), ChangeError> {
    let data = tx.data();
    let Mode::Computer { person, .. } = data.game.mode else { return Err(ChangeError::NotNow) };
    require(data.needs_matching())?;
    let rules = data.game.tournament.round().rules();
    let strength = skills(data, person)[rules as usize].rating.equal(rules);
    note(tx, &|note| note.matched = Some(strength))
}

/// Changes the note of the round that is being played. The board, and so its revision, stays as it is.
fn note(tx: &mut Transaction, change: &dyn Fn(&mut RoundNote)) -> Result<(), ChangeError> {
    let game = tx.data().game.clone();
    require(game.mover().is_some())?;
    let mut notes = notes_after(tx.data(), &game);
    change(notes.last_mut().ok_or(ChangeError::NotNow)?);
    if notes != tx.data().round_notes() {
        board::save_with_notes(tx, &game, By::Itself, notes);
    }
    Ok(())
}
