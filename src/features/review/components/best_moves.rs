use rules::{Seat, Square};
use yew::prelude::*;

use crate::{
    components::{text::Text, token::Token},
    features::review::BestMove,
    hooks::use_words,
    table::view::narration,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct BestMovesProps {
    /// Who is to move, and their best moves. With `None` the card keeps its size.
    pub best: Option<(Seat, Vec<BestMove>)>,
    pub on_pick: Callback<Square>,
    /// Called with the square that is pointed at, and then with `None`.
    pub on_point: Callback<Option<Square>>,
}

/// The best few moves from the position on the board. A press plays one.
#[component]
pub fn BestMoves(BestMovesProps { best, on_pick, on_point }: &BestMovesProps) -> Html {
    let words = use_words();
    let Some((seat, moves)) = best else { return html! { <div class="best-moves" /> } };
    let row = |&BestMove { square, ref evaluation, reply }: &BestMove| {
        let spelt = say("review.best.move").with("square", narration::square(square));
        html! {
            <button
                key={u8::from(square)}
                type="button"
                class="best-move"
                title={words.say(&spelt)}
                onclick={on_pick.reform(move |_| square)}
                onpointerenter={on_point.reform(move |_| Some(square))}
                onpointerleave={on_point.reform(|_| None)}
                onfocus={on_point.reform(move |_| Some(square))}
                onblur={on_point.reform(|_| None)}
            >
                <Text class="where" of={u8::from(square)} />
                <Text class="evaluation" of={evaluation.clone()} />
                if let Some(reply) = reply {
                    <Text class="then" of={say("review.best.reply").with("square", u8::from(reply))} />
                }
            </button>
        }
    };
    html! {
        <div class="best-moves" role="group" aria-label={words.say(&say("review.best.title"))}>
            <p><Token seat={*seat} /><Text of={say("review.best.title")} /></p>
            { for moves.iter().map(row) }
        </div>
    }
}
