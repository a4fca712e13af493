//! The part of the view that a plain tournament does without. The release build puts all that is
//! reached only from [`lazy_view`] in a wasm file of its own, which is fetched later.

use yew::prelude::*;

use super::{
    coach::{LessonScreen, PuzzleScreen, ReviewScreen},
    cup::{BracketDialog, CupActions},
    dialogs::{NewGameDialog, SettingsDialog},
    friend::{FriendTable, JoinDialog},
    record::RecordDialog,
};
use crate::{
    browser::runtime::Runtime,
    page::{Dialog, Page, Screen, view::ActionBarView},
};

/// A place in the page that the lazy part may fill.
#[derive(Clone, Copy)]
pub enum Slot {
    /// In place of the header, the board and the action bar.
    Screen,
    /// In place of the action bar.
    ActionBar,
    /// On every screen, so that a connection to a friend outlasts each. It draws the action bar too.
    Friend,
    Dialog,
}

pub type LazyView = fn(Slot, &Page, &Runtime) -> Option<Html>;

pub fn lazy_view(slot: Slot, page: &Page, runtime: &Runtime) -> Option<Html> {
    let view = fill(slot, page)?;
    Some(html! { <ContextProvider<Runtime> context={runtime.clone()}>{ view }</ContextProvider<Runtime>> })
}

fn fill(slot: Slot, page: &Page) -> Option<Html> {
    let game = page.game().clone();
    Some(match slot {
        Slot::Screen => match page.screen {
            Screen::Table => return None,
            Screen::Review => {
                // A friend's bar and a cup's have their own ways on.
                let way_on = ActionBarView::of(page).way_on.filter(|_| !game.has_friend() && !game.in_cup());
                html! { <ReviewScreen {game} {way_on} /> }
            }
            Screen::Puzzle => html! { <PuzzleScreen {game} /> },
            Screen::Lesson => html! { <LessonScreen /> },
        },
        Slot::ActionBar if game.has_friend() => Html::default(),
        Slot::ActionBar if game.in_cup() || game.cup_winner().is_some() => {
            html! { <CupActions {game} view={ActionBarView::of(page)} /> }
        }
        Slot::Friend if game.has_friend() => {
            let view = (page.screen == Screen::Table).then(|| ActionBarView::of(page));
            html! { <FriendTable {game} {view} visible={page.visible} /> }
        }
        Slot::ActionBar | Slot::Friend => return None,
        Slot::Dialog => match (page.dialog, page.invitation.clone()) {
            (_, Some(invitation)) => html! { <JoinDialog {game} {invitation} /> },
            (Some(Dialog::NewGame), _) => html! { <NewGameDialog {game} /> },
            (Some(Dialog::Record), _) => html! { <RecordDialog {game} /> },
            (Some(Dialog::Settings), _) => html! { <SettingsDialog {game} /> },
            (Some(Dialog::Bracket), _) => html! { <BracketDialog {game} /> },
            (None, None) => return None,
        },
    })
}
