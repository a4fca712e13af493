//! Running a cup or a league.
//!
//! SEAM for events. Start one with `begin(tx, Game::new(Mode::Event(..), ..))`, and store it as an `Entry`
//! of `Kind::Event` under the game's id, with its entrants' ids as JSON strings (`people_by_game` finds
//! them so). `person_named` seats entrants; `tx.file` enters a result; `tx.put(id, Trophy)` a winner.
//! `Action::NewTournament` refuses an event. Events have still to be added to `save/backup` and to
//! `restore/games.rs` and `restore/undo.rs`.
