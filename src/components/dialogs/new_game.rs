use std::rc::Rc;

use bee_and_sunflower::{
    game::{Change, Game},
    rules::Seat,
};
use yew::prelude::*;

use super::{Choice, Group, Modal, NameField, line_ups::LineUps, rules_cards::RulesCards};
use crate::{
    browser::{address, runtime::Runtime},
    components::{
        alert::Alert,
        button::Button,
        cup::{Entrants, entrants_error},
        hooks::{use_pure_reducer, use_runtime},
        text::Text,
        token::Token,
    },
    page::{
        Intent,
        message::{say, say_one_of},
        new_game::{Draft, DraftEffect, DraftIntent, LineUp, seat_at_fault},
        view::{Icon, Tone, narration},
    },
};

#[derive(PartialEq, Properties)]
pub struct NewGameDialogProps {
    pub game: Rc<Game>,
}

/// The one way to begin.
#[component]
pub fn NewGameDialog(NewGameDialogProps { game }: &NewGameDialogProps) -> Html {
    let runtime = use_runtime();
    let close = runtime.send.reform(|()| Intent::CloseDialog);
    let (draft, send) =
        use_pure_reducer(|| Draft::of(game), move |effect, send| start(&runtime, effect, send));
    let on_start = send.reform(|()| DraftIntent::Start);
    let (objection, at_fault) = draft.objection.clone().unzip();
    let earlier: Vec<_> = game.people().into_iter().map(|person| game.name_of(person)).collect();
    let actions = html! {
        <>
            <Button label={say("button.cancel")} on_press={close.clone()} />
            <Button label={say("button.start")} icon={Icon::PLAY} tone={Tone::Primary} on_press={on_start.clone()} />
            <Alert message={objection} serial={draft.attempts} />
        </>
    };
    html! {
        <Modal title={say("new-game.title")} on_close={close} {actions}>
            if game.is_under_way() {
                <p class="warning">
                    <Text of={say(if game.in_cup() { "new-game.ends-cup" } else { "new-game.ends-tournament" })} />
                </p>
            }
            <LineUps chosen={draft.line_up()} offers_friend={address::has_relay()} on_choose={send.reform(DraftIntent::ChooseLineUp)} />
            if draft.line_up() == LineUp::Cup {
                <Entrants
                    game={game.clone()}
                    list={draft.entrants.clone()}
                    invalid={at_fault.is_some()}
                    on_change={send.reform(DraftIntent::TypeEntrants)}
                />
            }
            <RulesCards chosen={draft.rules()} on_choose={send.reform(DraftIntent::ChooseRules)} />
            if let Some(side) = draft.side() {
                <Group legend={say("new-game.side")} layout="chips sides">
                    for seat in Seat::ALL {
                        <Choice group="side" value={seat.word()} checked={seat == side} on_choose={send.reform(move |()| DraftIntent::ChooseSide(seat))}>
                            <Token {seat} />
                            <Text of={say_one_of("side.", seat.word())} />
                        </Choice>
                    }
                </Group>
            }
            if draft.line_up() != LineUp::Cup {
                <Group legend={say(if draft.side().is_some() { "new-game.your-name" } else { "new-game.names" })} layout="fields">
                    for seat in Seat::ALL.into_iter().filter(|&seat| draft.side() != Some(seat.other())) {
                        <NameField
                            key={seat.word()}
                            name={seat.word()}
                            label={say_one_of("new-game.name-for.", seat.word())}
                            token={seat}
                            value={draft.name(seat, game)}
                            suggestions={earlier.clone()}
                            invalid={at_fault == Some(Some(seat))}
                            on_input={send.reform(move |name| DraftIntent::TypeName(seat, name))}
                            on_enter={on_start.clone()}
                        />
                    }
                </Group>
            }
        </Modal>
    }
}

fn start(runtime: &Runtime, effect: DraftEffect, send: &Callback<DraftIntent>) {
    let started = runtime.with_session(|session| match effect {
        DraftEffect::StartTournament(plan) => session
            .apply(Change::Start(plan))
            .map_err(|denial| DraftIntent::Refused(narration::denial(denial), seat_at_fault(denial))),
        DraftEffect::StartCup(rules, list) => session
            .start_cup(rules, &list)
            .map_err(|error| DraftIntent::Refused(entrants_error(&error), None)),
    });
    match started {
        Ok(()) => runtime.send.emit(Intent::Started),
        Err(refusal) => send.emit(refusal),
    }
}
