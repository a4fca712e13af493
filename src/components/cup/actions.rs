use std::rc::Rc;

use bee_and_sunflower::game::Game;
use yew::prelude::*;

use super::{triumph::Triumph, walkover::WalkoverDialog};
use crate::{
    components::{button::Button, game_actions::GameActions, hooks::use_runtime, text::Text},
    page::{
        Dialog, Intent,
        cup::{self, Progress},
        message::say,
        view::{ActionBarView, Icon},
    },
};

const BRACKET: Icon = Icon("M3 4h6v6H3m6-3h6v10H9m-6-3h6v6H3m12-8h6");
const DOOR: Icon = Icon("M10 4H4v16h6m0-8h11m-4-4l4 4-4 4");

#[derive(PartialEq, Properties)]
pub struct CupActionsProps {
    pub game: Rc<Game>,
    pub view: ActionBarView,
}

/// The bar during a cup, with a line above the board for who plays next.
#[component]
pub fn CupActions(CupActionsProps { game, view }: &CupActionsProps) -> Html {
    let runtime = use_runtime();
    let Progress { stage, next, pair } = Progress::of(game);
    // The question is about one pair, and goes if another tab moves the cup on.
    let asked_about = use_state(|| None);
    let ask = |pair| {
        let asked_about = asked_about.setter();
        Callback::from(move |()| asked_about.set(pair))
    };
    let (session, close) = (runtime.clone(), ask(None));
    let on_leave = close.reform(move |leaver| _ = session.with_session(|session| session.walkover(leaver)));
    html! {
        <>
            if let Some(winner) = game.cup_winner() {
                <Triumph called={game.name_of(winner)} />
            }
            <GameActions view={cup::bar(game, view.clone())} on_intent={runtime.send.clone()} />
            <div class="strip cup-strip">
                <p>
                    <b><Text of={stage} /></b>
                    if let Some(next) = next {
                        <Text of={next} />
                    }
                </p>
                if pair.is_some() {
                    <Button label={say("cup.walkover")} icon={DOOR} class="walkover" on_press={ask(pair)} />
                }
                <Button label={say("cup.bracket")} icon={BRACKET} on_press={runtime.send.reform(|()| Intent::Open(Dialog::Bracket))} />
            </div>
            if let Some(pair) = pair.filter(|_| *asked_about == pair) {
                <WalkoverDialog pair={pair.0.map(|person| (person, game.name_of(person)))} {on_leave} on_close={close} />
            }
        </>
    }
}
