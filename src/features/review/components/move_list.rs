use rules::Square;
use yew::prelude::*;

use super::move_button::MoveButton;
use crate::{
    components::text::Text,
    features::review::{ListedMove, MoveList, hooks::use_current_move_in_view},
    hooks::use_words,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct MoveButtonsProps {
    pub list: MoveList,
    /// Called with a number of the round's moves, and of the side line's.
    pub on_go: Callback<usize>,
    pub on_go_aside: Callback<usize>,
    /// Called with the square that is pointed at, and then with `None`.
    pub on_point: Callback<Option<Square>>,
}

/// The round's moves, with the side line where it branches off. It is one tab stop.
#[component]
pub fn MoveButtons(MoveButtonsProps { list, on_go, on_go_aside, on_point }: &MoveButtonsProps) -> Html {
    let words = use_words();
    use_current_move_in_view(list.shown, list.side_shown);
    let button = |&listed: &ListedMove| {
        html! {
            <MoveButton
                key={listed.number}
                {listed}
                name={list.names[listed.seat].clone()}
                is_current={listed.number == list.shown}
                is_tab_stop={listed.number == list.shown.max(1)}
                on_go={on_go.clone()}
                on_point={on_point.clone()}
            />
        }
    };
    let side_line = (!list.side_line.is_empty()).then(|| html! {
        <div key="side" class="side-line" role="group" aria-label={words.say(&say("review.title.side-line"))}>
            for (&square, moves) in list.side_line.iter().zip(1..) {
                <button
                    type="button"
                    class="move"
                    aria-current={(moves == list.side_shown).then_some("step")}
                    onclick={on_go_aside.reform(move |_| moves)}
                    onpointerenter={on_point.reform(move |_| Some(square))}
                    onpointerleave={on_point.reform(|_| None)}
                >
                    <Text class="where" of={u8::from(square)} />
                </button>
            }
        </div>
    });
    let mut children: Vec<Html> = list.moves.iter().map(button).collect();
    children.splice(list.shown..list.shown, side_line);
    html! {
        <div class="moves" role="group" aria-label={words.say(&say("review.list.title"))}>{ for children }</div>
    }
}
