//! The part of the view that a plain tournament does without. The release build puts all that is
//! reached only from [`lazy_view`] in a wasm file of its own, which is fetched later.

use model::games::Mode;
use yew::prelude::*;

use super::{
    celebration::Celebration,
    champion::Champion,
    coach::{LessonScreen, PuzzleScreen, ReviewScreen},
    dialogs::{KeysDialog, NewGameDialog, SettingsDialog},
    event,
    friend::FriendGames,
    games::GamesDialog,
    record::RecordDialog,
};
use crate::{
    browser::runtime::Runtime,
    page::{
        Dialog, Page, Reviewed, Screen,
        coach::{puzzle::LostRound, review::Material},
        event::KnownNames,
        friend::Stamp,
        games,
        new_game::Draft,
        record::{RecordView, RemovalRow},
        settings::SettingsView,
        subscriptions,
        view::{ActionBarView, ChampionView},
    },
};

/// A place in the page that the lazy part may fill.
#[derive(Clone, Copy)]
pub enum Slot {
    /// In place of the header, the board and the action bar.
    Screen,
    /// Behind the board.
    Champion,
    /// In place of the action bar.
    ActionBar,
    /// On every screen, so that a connection to a friend outlasts each. It draws the action bar too.
    Friend,
    Dialog,
}

pub type LazyView = fn(Slot, &Page, &Runtime) -> Option<Html>;

pub fn lazy_view(slot: Slot, page: &Page, runtime: &Runtime) -> Option<Html> {
    let view = fill(slot, page, runtime)?;
    Some(html! { <ContextProvider<Runtime> context={runtime.clone()}>{ view }</ContextProvider<Runtime>> })
}

fn fill(slot: Slot, page: &Page, runtime: &Runtime) -> Option<Html> {
    match slot {
        Slot::Screen => screen(page, runtime),
        Slot::ActionBar if page.game().mode.event().is_some() => event::action_bar(page, runtime),
        Slot::ActionBar => page.game().mode.is_friend().then(Html::default),
        Slot::Friend => Some(friends(page)),
        Slot::Champion => champion(page),
        Slot::Dialog => dialog(page, runtime),
    }
}

fn friends(page: &Page) -> Html {
    let (game, is_at_table) = (page.game(), page.screen == Screen::Table);
    html! {
        <FriendGames
            stamp={Stamp::of(page.data())}
            game={game.id}
            bar={(is_at_table && game.mode.is_friend()).then(|| ActionBarView::of(page))}
            link={page.invitation.clone()}
            has_free_strip={is_at_table && game.mode.is_plain()}
            is_visible={page.visible}
        />
    }
}

fn champion(page: &Page) -> Option<Html> {
    let champion = subscriptions::celebrated(page)?;
    Some(html! {
        <>
            // An event keeps its trophy for whoever wins it all.
            if !matches!(page.game().mode, Mode::Event(_)) {
                <Champion view={ChampionView::of(page.data(), champion)} />
            }
            <Celebration {champion} />
        </>
    })
}

fn screen(page: &Page, runtime: &Runtime) -> Option<Html> {
    Some(match page.screen {
        Screen::Table => return event::screen(page, runtime),
        Screen::Review => {
            // A friend's game and an event have their own ways on.
            let is_plain = page.game().mode.is_plain() && page.reviewed == Reviewed::Table;
            let way_on = ActionBarView::of(page).way_on.filter(|_| is_plain);
            let material = runtime.read(|session| Material::find(session, &page.reviewed));
            html! { <ReviewScreen reviewed={page.reviewed.clone()} {material} {way_on} on_intent={runtime.send.clone()} /> }
        }
        Screen::Puzzle => {
            html! { <PuzzleScreen solved={page.data().puzzles.clone()} lost={runtime.read(LostRound::recent)} /> }
        }
        Screen::Lesson => html! { <LessonScreen /> },
    })
}

fn dialog(page: &Page, runtime: &Runtime) -> Option<Html> {
    let on_intent = runtime.send.clone();
    Some(match page.dialog? {
        Dialog::NewGame => {
            html! { <NewGameDialog start={Draft::of(page.data())} known={runtime.read(KnownNames::of)} {on_intent} /> }
        }
        Dialog::Games => {
            let (rows, removals) = runtime.read(|session| (games::rows(session), RemovalRow::all(session)));
            html! { <GamesDialog {rows} {removals} {on_intent} /> }
        }
        Dialog::Record => {
            let reader = runtime.clone();
            let has_moves =
                Callback::from(move |result| reader.read(|session| session.moves(result).is_some()));
            html! { <RecordDialog view={runtime.read(RecordView::of)} {has_moves} {on_intent} /> }
        }
        Dialog::Keys => html! { <KeysDialog {on_intent} /> },
        Dialog::Settings => html! { <SettingsDialog view={runtime.read(SettingsView::of)} {on_intent} /> },
    })
}
