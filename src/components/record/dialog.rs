use std::rc::Rc;

use bee_and_sunflower::{
    game::{Game, Regret},
    people::Player,
    rules::BySeat,
};
use yew::prelude::*;

use super::{
    clear_record::ClearRecord, person_page::PersonPage, result_list::ResultList, standings::Standings,
    versus::Versus, way_back::WayBack,
};
use crate::{
    components::{
        dialogs::Modal,
        glyph::Glyph,
        hooks::{use_pure_reducer, use_runtime},
        text::Text,
    },
    page::{
        Intent,
        message::say,
        record::{Amendment, Browse, Browsing, Results, Task, rows},
        view::Icon,
    },
};

#[derive(PartialEq, Properties)]
pub struct RecordDialogProps {
    pub game: Rc<Game>,
}

#[component]
pub fn RecordDialog(RecordDialogProps { game }: &RecordDialogProps) -> Html {
    let runtime = use_runtime();
    let close = runtime.send.reform(|()| Intent::CloseDialog);
    let (browsing, send) = use_pure_reducer(Browsing::default, move |amendment: Amendment, send| {
        send.emit(Browse::Amended(runtime.with_session(|session| amendment.make(session))));
    });
    let rows = use_memo(game.clone(), |game| rows(game));
    let on_open = use_memo((), |()| send.reform(Browse::Open));

    // Another tab may have cleared the record, and the person with it.
    let is_known = |&player: &Player| game.tally(player) != Default::default() || browsing.removed.is_some();
    let player = browsing.player.filter(is_known);
    let results = Results::of(game, player, browsing.page, browsing.removed);
    let meetings = game.standing().head_to_head;
    let is_about_record =
        |regret: &Regret| matches!(regret, Regret::Record | Regret::Rename | Regret::Join | Regret::Result);
    html! {
        <Modal title={say("record.title")} class="record" on_close={close}>
            if let Some(player) = player {
                <PersonPage
                    game={game.clone()}
                    {player}
                    {results}
                    task={browsing.task}
                    objection={browsing.objection.clone()}
                    attempts={browsing.attempts}
                    send={send.clone()}
                />
            } else if rows.is_empty() {
                <div class="no-record">
                    <Glyph icon={Icon::TROPHY} />
                    <h3><Text of={say("record.empty")} /></h3>
                    <p class="quiet"><Text of={say("record.how")} /></p>
                </div>
            } else {
                if meetings != BySeat([0, 0]) {
                    <Versus names={BySeat::new(|seat| game.called(seat))} wins={meetings} />
                }
                <Standings rows={rows.clone()} came_from={browsing.came_from} on_open={(*on_open).clone()} />
                <ResultList {results} on_turn={send.reform(Browse::TurnTo)} />
            }
            if player.is_none() {
                <ClearRecord
                    is_empty={rows.is_empty()}
                    asking={browsing.task == Some(Task::Clear)}
                    on_ask={send.reform(|()| Browse::Begin(Task::Clear))}
                    on_keep={send.reform(|()| Browse::Cancel)}
                    on_clear={send.reform(|()| Browse::Amend(Amendment::Clear))}
                />
            }
            <WayBack regret={game.regret().filter(is_about_record)} />
        </Modal>
    }
}
