//! Choosing the rules and the opponent, with how to play each rule set.

use bee_and_sunflower::{Action, Game, Round, Rules, Seat, Setup, Squares};
use yew::prelude::*;

use super::choices::{choice, group, opponents};
use crate::{
    components::{
        board::picture,
        button::Button,
        parts::{alert, tag},
        scene::Scene,
        words,
    },
    page::Intent,
};

pub fn setup(game: &Game, send: &Callback<Intent>) -> Html {
    let next = game.next_setup();
    let choose = send.reform(|setup| Intent::Act(Action::Choose(setup)));
    let card = |rules: Rules| {
        let label = how_to_play(rules, game.settings().letters);
        choice(Some("rules"), rules == next.rules, choose.reform(move |_| Setup { rules, ..next }), label)
    };
    let waiting =
        "Your choice starts with the next tournament. To start it sooner, use End game between rounds.";
    html! {
        <>
            { opponents(next.computer, &choose.reform(move |computer| Setup { computer, ..next })) }
            { group("Rules, and how to play", "cards", Rules::ALL.into_iter().map(card).collect()) }
            <div class="dialog-foot">
                { alert("note", (next != game.setup()).then_some(waiting), 0) }
                { Button::new("Done", Intent::Cancel).class("primary").view(send) }
            </div>
        </>
    }
}

/// The picture is a real position, so it cannot disagree with the rules.
fn how_to_play(rules: Rules, letters: bool) -> Html {
    let (moves, shows, explanation): (&[u8], _, _) = match rules {
        Rules::Classic => (
            &[1, 2, 5, 3, 9],
            "Three marks on a diagonal",
            "Take turns to fill a square. Three in a row wins the round: across, down or diagonally.",
        ),
        Rules::Vanishing => (
            &[1, 5, 8, 3, 7, 9],
            "Three marks each, the oldest wilting",
            "You keep only three marks. Your oldest wilts, and vanishes as you play a fourth on another \
             square. The same position three times is a draw.",
        ),
        Rules::Ultimate => (
            &[54, 45, 55, 51, 15, 59, 95, 56, 63],
            "A top right square played, and the top right board lit",
            "The square you play sends the other player to the matching small board. If that one is won \
             or full, they play anywhere. Win three small boards in a row.",
        ),
    };
    let mut round = Round::new(rules, Seat::Bee);
    _ = moves.iter().try_for_each(|&number| round.play(number.try_into()?));
    html! {
        <>
            { tag("b", "", words::rules(rules)) }
            { tag("span", "explanation", explanation) }
            { picture(&Scene::new(&round, Squares::default(), &[], letters), shows) }
        </>
    }
}
