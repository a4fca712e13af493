//! How far the cup has come, and who plays next.

use bee_and_sunflower::{
    game::Game,
    people::Person,
    rules::{BySeat, Seat},
    tournament::{Match, Phase, Slot},
};

use super::bracket;
use crate::page::{
    message::{Message, Value, say},
    view::ActionBarView,
};

#[derive(Clone, PartialEq)]
pub struct Progress {
    /// The stage of the match that is being played, or will be next.
    pub stage: Message,
    pub next: Option<Message>,
    /// The two who could give that match away.
    pub pair: Option<BySeat<Person>>,
}

/// Whether the pair at the table have finished, so that the cup's next match is not yet seated.
pub(super) fn is_between_matches(game: &Game) -> bool {
    matches!(game.tournament().phase(), Phase::Champion(_))
}

impl Progress {
    pub fn of(game: &Game) -> Self {
        let to_come = Vec::from_iter(game.bracket().into_iter().filter(|each| each.winner().is_none()));
        let next = |tie: &Match| {
            // Every earlier match but the one at the table has been decided.
            let name = |seat: Seat| match tie.slots[seat] {
                Slot::Taken(person) => Value::from(game.name_of(person)),
                _ => say("cup.this-winner").into(),
            };
            let first = if tie.slots[Seat::Bee] == Slot::Open { Seat::Sunflower } else { Seat::Bee };
            say("cup.next").with("name", name(first)).with("other", name(first.other()))
        };
        Self {
            stage: to_come.first().map_or(say("cup.over"), |tie| bracket::names(tie.stages_left).1),
            next: to_come.get(usize::from(!is_between_matches(game))).map(next),
            pair: to_come.first().and_then(Match::pair),
        }
    }
}

/// The tournament's bar, with the cup's news.
pub fn bar(game: &Game, mut bar: ActionBarView) -> ActionBarView {
    if let Some(winner) = game.cup_winner() {
        // A final that was given away leaves an empty board, on which nobody is to move.
        if !is_between_matches(game) {
            bar.narration.clear();
            bar.controls = Default::default();
        }
        bar.narration.push(say("header.cup-won").with("name", game.name_of(winner)));
    } else if is_between_matches(game) {
        bar.narration.extend(Progress::of(game).next);
    }
    bar
}
