use std::rc::Rc;

use model::{
    changes::Amendment,
    id::Id,
    people::{Person, Player},
    record::Record,
    skill::Skill,
};
use yew::prelude::*;

use super::{
    MERGE, merge_form::MergeForm, rename_form::RenameForm, result_list::ResultList, rivals::Rivals,
    skills::Skills,
};
use crate::{
    components::{
        alert::Alert, button::Button, glyph::glyph, name::player_name, text::Text, way_back::WayBack,
    },
    features::record::{
        Browse, Browsing, Correction, RecordTask, Results, TallyColumn, candidates, merged_entries, rivals,
    },
    hooks::use_focus_when,
    table::view::Icon,
    words::say,
};

const SEPARATE: Icon = Icon("M12 21v-8Q5 11 5 4M2 7l3-3 3 3m4 6q7-2 7-9m-3 3l3-3 3 3");

#[derive(PartialEq, Properties)]
pub struct PersonPageProps {
    pub record: Rc<Record>,
    /// The people of this device.
    pub people: Vec<Person>,
    pub player: Player,
    /// One for each rule set in which they have met the computer.
    pub skills: Rc<Vec<Skill>>,
    pub results: Results,
    pub browsing: Rc<Browsing>,
    pub send: Callback<Browse>,
    pub on_review: Callback<Id>,
}

/// One player's totals, opponents and results, and the forms that correct them.
#[component]
pub fn PersonPage(props: &PersonPageProps) -> Html {
    let &PersonPageProps { ref record, player, ref browsing, ref send, .. } = props;
    let task = browsing.task;
    let name = record.people().player_name(player);
    let tally = record.tally(player);
    let rivals = use_memo((record.clone(), player), |(record, player)| rivals(record, *player));
    use_focus_when(task.is_none().then_some(0), ".person h3");
    let begin = |task: RecordTask| send.reform(move |()| Browse::Begin(task));
    let correct = send.reform(Browse::Correct);
    let cancel = send.reform(|()| Browse::Cancel);
    html! {
        <>
            <div class="person">
                <Button label={say("record.standings")} icon={Icon::BACK} on_press={send.reform(|()| Browse::Back)} />
                <h3 tabindex="-1">{ player_name(&name) }</h3>
            </div>
            <dl class="totals">
                for column in TallyColumn::worth_showing([tally].iter()) {
                    <div>
                        <dt>{ glyph(column.icon()) }<Text of={column.heading()} /></dt>
                        <dd><Text of={column.of(tally)} /></dd>
                    </div>
                }
            </dl>
            if let Some(person) = player.person() {
                <div class="actions">
                    if !record.people().is_friend(person) {
                        <Button label={say("button.rename").with("name", name.clone())} icon={Icon::PENCIL} on_press={begin(RecordTask::Rename)} />
                    }
                    <Button label={say("person.join-with")} icon={MERGE} on_press={begin(RecordTask::Merge)} />
                </div>
                if task == Some(RecordTask::Rename) {
                    <RenameForm
                        name={name.clone()}
                        invalid={browsing.objection.is_some()}
                        on_rename={correct.reform(move |name| Correction::Rename(person, name))}
                        on_cancel={cancel}
                    />
                } else if task == Some(RecordTask::Merge) {
                    <MergeForm
                        name={name.clone()}
                        candidates={candidates(record, person, &props.people)}
                        on_merge={correct.reform(move |other| Correction::Amend(Amendment::Merge(person, other)))}
                        on_cancel={cancel}
                    />
                }
                for (entry, other) in merged_entries(record, person) {
                    <WayBack
                        title={say("person.merged").with("name", name.clone()).with("other", other.clone())}
                        promise={say("person.merged-returns").with("other", other)}
                    >
                        <Button label={say("person.separate")} icon={SEPARATE} on_press={correct.reform(move |()| Correction::Amend(Amendment::Separate(entry)))} />
                    </WayBack>
                }
            }
            if !matches!(task, Some(RecordTask::SomeoneElse(_))) {
                <Alert message={browsing.objection.clone()} serial={browsing.attempts} class="error objection" />
            }
            <Skills skills={props.skills.clone()} />
            <Rivals title={say("person.against-people")} rivals={(*rivals).clone()} />
            <ResultList
                results={props.results.clone()}
                on_review={props.on_review.clone()}
                browsing={browsing.clone()}
                send={send.clone()}
            />
        </>
    }
}
