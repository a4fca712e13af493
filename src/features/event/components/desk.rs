use model::event::{EventAct, PairingId, Verdict};
use rules::Seat;
use yew::prelude::*;

use super::fitted_name::FittedName;
use crate::{
    components::{button::Button, glyph::glyph, text::Text},
    features::event::{DeskView, Tool},
    hooks::use_words,
    table::view::{Icon, Tone},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct DeskProps {
    pub desk: DeskView,
    pub on_act: Callback<EventAct>,
    pub on_play: Callback<PairingId>,
}

/// One pairing. A press on a name enters that person as the winner.
#[component]
pub fn Desk(DeskProps { desk, on_act, on_play }: &DeskProps) -> Html {
    let words = use_words();
    let DeskView { id, verdict, .. } = *desk;
    let enter = |winner: Option<Seat>| on_act.reform(move |_: MouseEvent| EventAct::Enter(id, winner));
    let is_result = |winner: Option<Seat>| {
        verdict.is_some_and(|verdict| verdict != Verdict::NoShow && verdict.winner() == winner)
    };
    let side = |seat: Seat| {
        let name = desk.names[seat].clone();
        let has_won = is_result(Some(seat));
        let was_away = !has_won && verdict.is_some_and(Verdict::is_unplayed);
        let class = classes!(
            "side",
            seat.word(),
            has_won.then_some("won"),
            is_result(Some(seat.other())).then_some("lost")
        );
        let face = html! {
            <>
                <FittedName name={name.clone()} />
                if has_won {
                    { glyph(Icon::CROWN) }
                } else if was_away {
                    { glyph(Icon::FLAG) }
                }
            </>
        };
        let label = words.say(&say("event.winner-is").with("name", name.clone()));
        html! {
            if desk.takes_result {
                <button
                    type="button"
                    {class}
                    data-winner={words.bare(name)}
                    aria-label={label}
                    aria-pressed={has_won.to_string()}
                    onclick={enter(Some(seat))}
                >
                    { face }
                </button>
            } else {
                <p {class}>{ face }<Text class="unseen" of={say(if has_won { "event.won" } else if was_away { "event.absent" } else { "event.lost" })} /></p>
            }
        }
    };
    let tool = desk.tool.clone().map(|(tool, label)| {
        let (icon, tone, on_press) = match tool {
            Tool::Play => (Icon::PLAY, Tone::Ordinary, on_play.reform(move |()| id)),
            Tool::Resume => (Icon::PLAY, Tone::Primary, on_play.reform(move |()| id)),
            Tool::TakeBack => (Icon::UNDO, Tone::Quiet, on_act.reform(move |()| EventAct::TakeBack(id))),
        };
        html! { <Button {label} {icon} {tone} class="icon-only" {on_press} /> }
    });
    html! {
        <li class={classes!("desk", verdict.is_none().then_some("waiting"))} data-pairing={desk.takes_result.then(|| (id.desk + 1).to_string())}>
            <Text class="number" of={id.desk + 1} />
            { side(Seat::Bee) }
            if desk.takes_draw {
                <button type="button" class="draw" aria-pressed={is_result(None).to_string()} onclick={enter(None)}>
                    <Text of={say("league.draw")} />
                </button>
            }
            { side(Seat::Sunflower) }
            <div class="tool">{ tool }</div>
        </li>
    }
}
