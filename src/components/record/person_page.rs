use std::rc::Rc;

use bee_and_sunflower::{game::Game, people::Player};
use yew::prelude::*;

use super::{JOIN, join_form::JoinForm, rename_form::RenameForm, result_list::ResultList, rivals::Rivals};
use crate::{
    browser::focus,
    components::{alert::Alert, button::Button, glyph::Glyph, name::Name, text::Text},
    page::{
        message::{Message, say},
        record::{Amendment, Browse, Results, Task, candidates, rivals},
        view::Icon,
    },
};

const GRID: Icon = Icon("M9 3v18m6-18v18M3 9h18M3 15h18");
const FLAME: Icon = Icon("M12 3c0 5 6 6 6 12a6 6 0 01-12 0q0-3 2-5 1 2 2 2 0-6 2-9");

#[derive(PartialEq, Properties)]
pub struct PersonPageProps {
    pub game: Rc<Game>,
    pub player: Player,
    pub results: Results,
    pub task: Option<Task>,
    pub objection: Option<Message>,
    pub attempts: u32,
    pub send: Callback<Browse>,
}

/// One player's totals, opponents and results, and the ways to put them right.
#[component]
pub fn PersonPage(props: &PersonPageProps) -> Html {
    let &PersonPageProps { ref game, player, task, ref send, .. } = props;
    let (called, tally) = (game.name_of_player(player), game.tally(player));
    let rivals = use_memo((game.clone(), player), |(game, player)| rivals(game, *player));
    use_effect_with(task.is_none(), |&is_idle| _ = is_idle.then(|| focus::on(".person h3")));
    let begin = |task: Task| send.reform(move |()| Browse::Begin(task));
    let (amend, cancel) = (send.reform(Browse::Amend), send.reform(|()| Browse::Cancel));
    let totals = [
        (GRID, "record.played", tally.played),
        (Icon::CROWN, "record.won", tally.won),
        (Icon::TROPHY, "record.cups", tally.cups),
        (FLAME, "record.streak", tally.streak),
    ];
    html! {
        <>
            <div class="person">
                <Button label={say("record.standings")} icon={Icon::BACK} on_press={send.reform(|()| Browse::Back)} />
                <h3 tabindex="-1"><Name called={called.clone()} /></h3>
            </div>
            <dl class="totals">
                for (icon, key, count) in totals {
                    <div>
                        <dt><Glyph {icon} /><Text of={say(key)} /></dt>
                        <dd><Text of={count} /></dd>
                    </div>
                }
            </dl>
            if let Some(person) = player.person() {
                <div class="actions">
                    if !game.is_friend(person) {
                        <Button label={say("button.rename").with("name", called.clone())} icon={Icon::PENCIL} on_press={begin(Task::Rename)} />
                    }
                    <Button label={say("person.join-with")} icon={JOIN} on_press={begin(Task::Join)} />
                </div>
                if task == Some(Task::Rename) {
                    <RenameForm
                        {called}
                        invalid={props.objection.is_some()}
                        on_rename={amend.reform(move |name| Amendment::Rename(person, name))}
                        on_cancel={cancel}
                    />
                } else if task == Some(Task::Join) {
                    <JoinForm
                        {called}
                        candidates={candidates(game, person)}
                        on_join={amend.reform(move |other| Amendment::Join(person, other))}
                        on_cancel={cancel}
                    />
                }
            }
            <Alert message={props.objection.clone()} serial={props.attempts} class="error objection" />
            for (key, rivals) in ["person.against-people", "person.against-computer"].into_iter().zip(rivals.iter()) {
                <Rivals title={say(key)} rivals={rivals.clone()} />
            }
            <ResultList
                results={props.results.clone()}
                on_turn={send.reform(Browse::TurnTo)}
                on_remove={amend.reform(Amendment::Remove)}
            />
        </>
    }
}
