use model::{changes::ChangeError, event::DesksLink, tournament::Phase};
use rules::Seat;
use yew::prelude::*;

use super::{desk_list::DeskList, result_card::ResultCard};
use crate::{
    components::{
        action_bar::ActionBar, board::Board, button::Button, player_panel::PlayerPanel,
        turn_header::TurnHeader,
    },
    features::tablet::{Tablet, TabletIntent, effects::kept_play, view::TabletMatch},
    hooks::use_focus_rescue,
    reducer::use_reducer_with_effects,
    table::view::{Icon, Scene, Tone, narration},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct TabletSessionProps {
    pub link: DesksLink,
    pub on_leave: Callback<()>,
}

/// One link's desks, or the match at one of them.
#[component]
pub fn TabletSession(TabletSessionProps { link, on_leave }: &TabletSessionProps) -> Html {
    let (tablet, send) = use_reducer_with_effects(&(), || Tablet::new(link.clone(), kept_play(link)));
    use_focus_rescue();
    let press = |intent: TabletIntent| send.reform(move |()| intent);
    let Some(seated) = TabletMatch::of(&tablet) else {
        return html! {
            <main key="desks" class="game tablet-page" tabindex="-1" data-phase="round-over">
                <DeskList link={link.clone()} on_sit={send.reform(TabletIntent::Sit)} />
                <Button label={say("tablet.leave")} tone={Tone::Quiet} on_press={on_leave.clone()} />
            </main>
        };
    };
    let round = seated.board.round();
    let (phase, turn) = match seated.board.phase() {
        Phase::Playing(seat) => ("playing", Some(seat.word())),
        Phase::RoundOver(_) => ("round-over", None),
        Phase::Champion(_) => ("champion", None),
    };
    let refusal = tablet.refusal.map(|cause| narration::refusal(ChangeError::Illegal(cause), round));
    let way_on = match (seated.board.phase(), seated.result) {
        (Phase::RoundOver(_), None) => Some(("button.next-round", Tone::Primary, TabletIntent::NextRound)),
        (Phase::RoundOver(_), Some(_)) => Some(("tablet.play-on", Tone::Ordinary, TabletIntent::PlayOn)),
        (Phase::Playing(_) | Phase::Champion(_), _) => None,
    };
    let way_on = way_on.map(|(label, tone, intent)| html! { <Button label={say(label)} icon={Icon::PLAY} {tone} on_press={press(intent)} /> });
    html! {
        <main key="match" class="game" tabindex="-1" data-phase={phase} data-turn={turn}>
            <TurnHeader headline={seated.headline()} />
            for seat in Seat::ALL {
                <PlayerPanel {seat} panel={seated.panel(seat)} on_rename={Callback::noop()} />
            }
            <div class="stage">
                <Board scene={Scene::new(round, true)} on_pick={send.reform(TabletIntent::Pick)} />
                if seated.result.is_some() {
                    <ResultCard seated={seated.clone()} />
                }
            </div>
            <ActionBar narration={seated.narration()} message={refusal.unwrap_or_default()} serial={tablet.refusals} {way_on}>
                <Button label={say("tablet.desks")} icon={Icon::BACK} on_press={press(TabletIntent::ShowDesks)} />
                if seated.may_draw && seated.result.is_none() {
                    <Button label={say("tablet.agree-draw")} on_press={press(TabletIntent::AgreeDraw)} />
                }
            </ActionBar>
        </main>
    }
}
