//! The part of the view that a plain tournament does without. The release build puts all that is
//! reached only from [`late_view`] in a wasm file of its own, which is fetched later.

use yew::prelude::*;

use super::{
    coach::{LessonScreen, PuzzleScreen, ReviewScreen},
    cup::{BracketDialog, CupDesk},
    dialogs::{NewGameDialog, SettingsDialog},
    friend::{FriendTable, JoinDialog},
    record::RecordDialog,
};
use crate::{
    browser::runtime::Runtime,
    page::{Dialog, Page, Screen, view::DeskView},
};

/// A place in the page that the late part may fill.
#[derive(Clone, Copy)]
pub enum Slot {
    /// In place of the header, the board and the desk.
    Screen,
    /// In place of the desk.
    Desk,
    /// On every screen, so that a connection to a friend outlasts each. It draws the desk too.
    Friend,
    Dialog,
}

pub type LateView = fn(Slot, &Page, &Runtime) -> Option<Html>;

pub fn late_view(slot: Slot, page: &Page, runtime: &Runtime) -> Option<Html> {
    let view = fill(slot, page)?;
    Some(html! { <ContextProvider<Runtime> context={runtime.clone()}>{ view }</ContextProvider<Runtime>> })
}

fn fill(slot: Slot, page: &Page) -> Option<Html> {
    let game = page.game().clone();
    Some(match slot {
        Slot::Screen => match page.screen {
            Screen::Table => return None,
            Screen::Review => {
                // A friend's desk and a cup's have their own ways on.
                let way_on = DeskView::of(page).way_on.filter(|_| !game.has_friend() && !game.in_cup());
                html! { <ReviewScreen {game} {way_on} /> }
            }
            Screen::Puzzle => html! { <PuzzleScreen {game} /> },
            Screen::Lesson => html! { <LessonScreen /> },
        },
        Slot::Desk if game.has_friend() => Html::default(),
        Slot::Desk if game.in_cup() || game.cup_winner().is_some() => {
            html! { <CupDesk {game} view={DeskView::of(page)} /> }
        }
        Slot::Friend if game.has_friend() => {
            let view = (page.screen == Screen::Table).then(|| DeskView::of(page));
            html! { <FriendTable {game} {view} visible={page.visible} /> }
        }
        Slot::Desk | Slot::Friend => return None,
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
