//! A friend's game's next step, in the words that the table and `Games` both use.

use model::{
    people::DisplayName,
    remote::{self, Errand, Mishap, NextStep, RemoteGame},
    tournament::Phase,
};
use rules::{BySeat, Seat};

use crate::words::{Message, say};

/// `None` if whose turn it is, or who has won, says it all.
pub fn sentence(
    game: &RemoteGame,
    step: &NextStep,
    names: &BySeat<DisplayName>,
    has_relay: bool,
) -> Option<Message> {
    let is_to_move = game.tournament().ok().map(|shown| shown.phase()) == game.seat().map(Phase::Playing);
    let key = match step {
        NextStep::Send(Errand::Invite) if has_relay => "step.invite",
        NextStep::Send(Errand::Invite) if is_to_move => "step.invite-or-move",
        NextStep::Send(Errand::Invite) => "step.invite-by-link",
        NextStep::Send(Errand::Move) => "step.send",
        NextStep::Send(Errand::AskForSeat) => "step.ask-for-seat",
        NextStep::Send(Errand::AnswerForSeat) => "step.answer-for-seat",
        NextStep::Send(Errand::Mend | Errand::AskToMend) => "step.mend",
        NextStep::Send(Errand::TellLatecomer(name)) => {
            return Some(say("step.tell-latecomer").with("name", DisplayName::Name(name.as_str().into())));
        }
        NextStep::Move if !has_relay => "step.move",
        NextStep::NextRound if opens_next_round(game) => "step.open-round",
        NextStep::NextRound => "step.follow",
        NextStep::Answer => "step.answer",
        NextStep::Wait => match (game.seat(), has_relay) {
            (Some(_), true) if remote::seats::is_free(game) => "step.wait-for-guest",
            (_, true) => "step.wait",
            (Some(_), false) => "step.wait-for-link",
            (None, false) => "step.wait-for-seat",
        },
        NextStep::Over if remote::is_behind(game) && game.deserter().is_none() => "step.rematch",
        NextStep::Move | NextStep::Over => return None,
    };
    Some(about(key, game, game.counterpart()?, names))
}

/// What has gone wrong since the player last acted.
pub fn mishap(game: &RemoteGame, names: &BySeat<DisplayName>) -> Option<Message> {
    Some(match game.mishap()? {
        Mishap::Overruled => about("friend.overruled", game, game.counterpart()?, names),
        Mishap::Latecomer(name) => {
            say("friend.latecomer").with("name", DisplayName::Name(name.as_str().into()))
        }
    })
}

fn opens_next_round(game: &RemoteGame) -> bool {
    game.tournament().is_ok_and(|shown| Some(shown.round().opener().other()) == game.seat())
}

/// Someone who has not been heard from has only a stand-in's name.
fn about(key: &'static str, game: &RemoteGame, seat: Seat, names: &BySeat<DisplayName>) -> Message {
    match game.profile(seat) {
        Some(_) => say(key).with("name", names[seat].clone()),
        None => say(key).with("name", say("step.your-friend")),
    }
}
