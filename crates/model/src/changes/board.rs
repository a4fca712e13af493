//! Putting a game on the board, and changing the tournament that is there.

use rules::BySeat;

use super::{ChangeError, noting, require};
use crate::{
    facts::{EventFact, Fact, Here, Shown, Statement, StoredGame},
    games::{Game, Mode},
    id::Id,
    people::Player,
    save::Transaction,
    skill::RoundNote,
    tournament::Tournament,
};

/// Who takes a step on the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum By {
    Person,
    /// The computer moves, a clock runs, or a finished round is cleared away. See [`StoredGame::idle_steps`].
    Itself,
}

/// Changes the tournament of a game on this device.
pub(super) fn edit(
    tx: &mut Transaction,
    by: By,
    change: &dyn Fn(&mut Tournament) -> Result<(), ChangeError>,
) -> Result<(), ChangeError> {
    let mut game = Game::clone(&tx.data().game);
    change(&mut game.tournament)?;
    if !game.tournament.is_within_limits() {
        return Err(ChangeError::TooLong);
    }
    match &game.mode {
        Mode::Together(_) | Mode::Computer { .. } => {
            save(tx, &game, by);
            Ok(())
        }
        Mode::Event(_) => save_match(tx, &game, by),
        Mode::Friend(_) => Err(ChangeError::NotNow),
    }
}

/// Saves the game on the board, between two people here or against the computer. A champion's game is
/// their result, so that takes no second write.
pub(super) fn save(tx: &mut Transaction, game: &Game, by: By) {
    save_with_notes(tx, game, by, noting::notes_after(tx.data(), game));
}

pub(super) fn save_with_notes(tx: &mut Transaction, game: &Game, by: By, notes: Vec<RoundNote>) {
    let mut here = Here::clone(&tx.data().here);
    here.seat(&game.mode);
    let mut copy = StoredGame::new(game.id, game.mode.players(), &game.tournament, tx.platform.now());
    copy.notes = notes;
    copy.device = Some(tx.device);
    copy.is_untouched = game.is_untouched();
    match tx.data().facts.game(game.id) {
        None if game.is_untouched() => {
            here.blank = StoredGame { at: here.blank.at, ..copy };
            return tx.state(Statement::Here(Box::new(here)));
        }
        None => here.blank = blank(tx, game.mode.players(), game),
        Some((stamp, stored)) if by == By::Itself && !game.tournament.is_won() => {
            let stepped = StoredGame {
                moves: copy.moves,
                clock: copy.clock,
                notes: copy.notes,
                idle_steps: stored.idle_steps.saturating_add(1),
                ..stored.clone()
            };
            return tx.amend(Fact { stamp, says: Statement::Game(stepped) });
        }
        Some((stamp, stored)) => {
            copy.origin = stored.origin;
            copy.past = stored.past.clone();
            if stored.device != copy.device {
                copy.id = Id::new(tx.platform);
                copy.origin = Some(stored.first_id());
                copy.past.push((stored.id, stamp));
            }
        }
    }
    here.shown = Shown::Game(copy.id);
    let mut facts = vec![Statement::Game(copy)];
    if here != *tx.data().here {
        facts.push(Statement::Here(Box::new(here)));
    }
    tx.state_all(facts);
}

/// A champion's board is the match's verdict, so that too takes no second write.
fn save_match(tx: &mut Transaction, game: &Game, by: By) -> Result<(), ChangeError> {
    let Mode::Event(seated) = &game.mode else { return Err(ChangeError::NotNow) };
    let pairing = seated.on_board.ok_or(ChangeError::NotNow)?;
    let copy = tx.data().event(game.id).ok_or(ChangeError::NotNow)?.clone();
    let mut event = copy.event.clone();
    event.observe(pairing, &game.tournament);
    let (facts, _) = copy.changes(&event, Some(&game.tournament), tx.platform.now());
    require(!facts.is_empty())?;
    if let (By::Itself, [says @ Statement::Event(_, EventFact::Board(..))]) = (by, &facts[..])
        && let Some(before) = tx.data().facts.get(says.subject())
    {
        tx.amend(Fact { stamp: before.stamp, says: says.clone() });
    } else {
        tx.state_all(facts);
    }
    Ok(())
}

/// An empty board, to follow a game.
fn blank(tx: &Transaction, players: BySeat<Player>, after: &Game) -> StoredGame {
    let board = match after.mode {
        Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) => {
            after.tournament.again(after.next_opener())
        }
        // The length of an event's matches is its own.
        Mode::Event(_) => Tournament::new(after.tournament.rules(), after.next_opener()),
    };
    StoredGame::new(Id::new(tx.platform), players, &board, tx.platform.now())
}

/// Puts a new game on the board. It is stored as a game only once a person acts in it.
pub(super) fn show_new(tx: &mut Transaction, mode: &Mode, board: &Tournament) {
    let mut here = Here::clone(&tx.data().here);
    here.seat(mode);
    here.blank = StoredGame::new(Id::new(tx.platform), mode.players(), board, tx.platform.now());
    here.shown = Shown::Game(here.blank.id);
    tx.state(Statement::Here(Box::new(here)));
}

/// Puts a stored game on the board. Whatever was there stays as it is.
pub(super) fn show(tx: &mut Transaction, game: &Game) {
    let mut here = Here::clone(&tx.data().here);
    here.seat(&game.mode);
    let players = match game.mode {
        Mode::Together(_) | Mode::Computer { .. } => game.mode.players(),
        Mode::Friend(_) | Mode::Event(_) => here.people.map(Player::Person),
    };
    here.blank = blank(tx, players, game);
    here.shown = match (&game.mode, tx.data().event(game.id)) {
        (Mode::Event(seated), Some(copy)) => copy.shown(seated.on_board),
        _ => Shown::Game(game.id),
    };
    tx.state(Statement::Here(Box::new(here)));
}

/// Readies the board that shows once the game on it has been ended.
pub(super) fn prepare_blank(tx: &mut Transaction, mode: &Mode) {
    let mut here = Here::clone(&tx.data().here);
    here.seat(mode);
    here.blank = blank(tx, mode.players(), &tx.data().game);
    tx.state(Statement::Here(Box::new(here)));
}
