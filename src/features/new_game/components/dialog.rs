use model::games::Controller;
use rules::Seat;
use yew::prelude::*;

use super::{
    event_setup::EventSetup, more_choices::MoreChoices, name_meaning::RenameOrNewcomer, opponents::Opponents,
    rules_cards::RulesCards,
};
use crate::{
    components::{
        alert::Alert,
        button::Button,
        dialog::{Group, Modal, NameField},
    },
    features::new_game::{KnownNames, NewGameDraft, beaten::beaten_levels, draft::DraftIntent},
    reducer::use_reducer_with_effects,
    table::{
        Dialog, Intent, Runtime,
        view::{Icon, Tone},
    },
    words::{say, say_one_of},
};

#[derive(PartialEq, Properties)]
pub struct NewGameDialogProps {
    pub runtime: Runtime,
    /// What it opens with.
    pub start: NewGameDraft,
    pub known: KnownNames,
    pub on_intent: Callback<Intent>,
}

/// Chooses the opponent or the event, the rules and the names.
#[component]
pub fn NewGameDialog(NewGameDialogProps { runtime, start, known, on_intent }: &NewGameDialogProps) -> Html {
    let close = on_intent.reform(|()| Intent::CloseDialog);
    let (draft, send) = use_reducer_with_effects(runtime, || start.clone());
    let on_start = send.reform(|()| DraftIntent::Start);
    let (objection, at_fault) = draft.objection.clone().unzip();
    let seats =
        || Seat::ALL.into_iter().filter(|&seat| draft.event.is_none() && draft.side() != Some(seat.other()));
    let beaten = use_memo(draft.setup.clone(), |setup| runtime.read(|session| beaten_levels(session, setup)));
    let actions = html! {
        <>
            <Button label={say("button.cancel")} on_press={close.clone()} />
            <Button label={say("button.start")} icon={Icon::PLAY} tone={Tone::Primary} on_press={on_start.clone()} />
            <Alert message={objection} serial={draft.attempts} />
        </>
    };
    html! {
        <Modal title={say("new-game.title")} class="setting-up" on_close={close} {actions}>
            <div class="stack">
                <Opponents opponent={draft.setup.opponent} event={draft.event} beaten={(*beaten).clone()} on_choose={send.reform(DraftIntent::ChooseOpponent)} on_choose_event={send.reform(DraftIntent::ChooseEvent)} />
                if let Some(kind) = draft.event {
                    <EventSetup
                        runtime={runtime.clone()} {kind} draft={draft.entrants.clone()} known={known.clone()} invalid={at_fault.is_some()} on_intent={send.reform(DraftIntent::Entrants)} />
                }
                if draft.event.is_none() && draft.setup.opponent == Controller::Friend {
                    <Button label={say("friend.paste")} icon={Icon::LINK} tone={Tone::Quiet} class="paste" on_press={on_intent.reform(|()| Intent::Open(Dialog::PasteLink))} />
                }
                <Group legend={say(if draft.side().is_some() { "new-game.your-name" } else { "new-game.names" })} layout="fields" folded={draft.event.is_some()}>
                    for seat in seats() {
                        <NameField
                            key={seat.word()}
                            name={seat.word()}
                            label={say_one_of("new-game.name-for.", seat.word())}
                            token={seat}
                            value={draft.name(seat)}
                            suggestions={draft.earlier.clone()}
                            invalid={at_fault == Some(Some(seat))}
                            on_input={send.reform(move |name| DraftIntent::TypeName(seat, name))}
                            on_enter={on_start.clone()}
                        />
                    }
                </Group>
                for (seat, renames) in seats().filter_map(|seat| Some((seat, draft.renames(seat)?))) {
                    <RenameOrNewcomer
                        key={seat.word()}
                        {seat}
                        typed={draft.name(seat)}
                        seated={draft.sitter(seat)}
                        {renames}
                        on_choose={send.reform(move |renames| DraftIntent::ChooseRename(seat, renames))}
                    />
                }
            </div>
            <div class="stack">
                <RulesCards chosen={draft.setup.rules} on_choose={send.reform(DraftIntent::ChooseRules)} />
            </div>
            <MoreChoices draft={draft.clone()} send={send.clone()} />
        </Modal>
    }
}
