//! Puts each feature in its place on the page.
//!
//! The release build puts all that is
//! reached only from [`lazy_view`] in a wasm file of its own, which is fetched later.

use model::games::Mode;
use yew::prelude::*;

use crate::{
    components::celebration::Celebration,
    features::{
        backup::{BackupSection, BackupView},
        champion::{Champion, ChampionView},
        event,
        friend::{DataVersion, FriendGames, PasteLinkDialog},
        games,
        games::GamesDialog,
        journal::Journal,
        keys::KeysDialog,
        lesson::LessonScreen,
        matching::Matcher,
        new_game::{KnownNames, NewGameDialog, NewGameDraft},
        puzzle::{LostRound, PuzzleScreen},
        record::{RecordDialog, RecordView},
        review::ReviewScreen,
        settings::{SettingsDialog, SettingsView},
        tablet::TabletScreen,
    },
    table::{
        Dialog, Intent, Reviewed, Runtime, Screen, TableState, subscriptions,
        view::{ActionBarView, RemovalRow},
    },
};

/// A place in the page that the lazy part may fill.
#[derive(Clone, Copy)]
pub enum LazySlot {
    /// In place of the header, the board and the action bar.
    Screen,
    /// Behind the board.
    Champion,
    /// In place of the action bar.
    ActionBar,
    /// On every screen, so that a connection to a friend outlasts each. It draws the action bar too.
    Friend,
    Dialog,
    /// On every screen. It shows nothing.
    Background,
}

pub type LazyView = fn(LazySlot, &TableState, &Runtime) -> Option<Html>;

pub fn lazy_view(slot: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
    match slot {
        LazySlot::Screen => screen(table, runtime),
        LazySlot::ActionBar => match &table.game().mode {
            Mode::Together(_) | Mode::Computer { .. } => None,
            // `FriendGames` draws it.
            Mode::Friend(_) => Some(Html::default()),
            Mode::Event(event) => event::action_bar(event, table, runtime),
        },
        LazySlot::Friend => Some(friends(table, runtime)),
        LazySlot::Champion => champion(table),
        LazySlot::Dialog => dialog(table, runtime),
        LazySlot::Background => Some(html! {
            <>
                <Journal runtime={runtime.clone()} saved={table.saved.clone()} />
                <Matcher runtime={runtime.clone()} waiting={table.data().needs_matching().then_some(table.game().revision)} />
            </>
        }),
    }
}

fn friends(table: &TableState, runtime: &Runtime) -> Html {
    let game = table.game();
    let (bar, has_free_strip) = match game.mode {
        _ if table.screen != Screen::Table => (None, false),
        Mode::Together(_) | Mode::Computer { .. } => (None, true),
        Mode::Friend(_) => (Some(ActionBarView::of(table)), false),
        Mode::Event(_) => (None, false),
    };
    html! {
        <FriendGames
            runtime={runtime.clone()}
            version={DataVersion::of(table.data())}
            game={game.id}
            {bar}
            link={table.invitation.clone()}
            {has_free_strip}
            is_visible={table.visible}
        />
    }
}

fn champion(table: &TableState) -> Option<Html> {
    let champion = subscriptions::celebrated(table)?;
    let has_podium = match table.game().mode {
        Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) => true,
        // An event keeps its trophy for its overall winner.
        Mode::Event(_) => false,
    };
    Some(html! {
        <>
            if has_podium {
                <Champion view={ChampionView::of(table.data(), champion)} />
            }
            <Celebration {champion} />
        </>
    })
}

fn screen(table: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(match table.screen {
        Screen::Table => match &table.game().mode {
            Mode::Together(_) | Mode::Computer { .. } | Mode::Friend(_) => return None,
            Mode::Event(event) => event::screen(event, table, runtime)?,
        },
        Screen::Review => {
            let way_on = match table.game().mode {
                _ if table.reviewed != Reviewed::Table => None,
                Mode::Together(_) | Mode::Computer { .. } => ActionBarView::of(table).way_on,
                // These go on by their own action bars.
                Mode::Friend(_) | Mode::Event(_) => None,
            };
            html! { <ReviewScreen runtime={runtime.clone()} reviewed={table.reviewed.clone()} {way_on} on_intent={runtime.send.clone()} /> }
        }
        Screen::Puzzle => {
            let teacher = runtime.clone();
            let lesson = Callback::from(
                move |on_leave: Callback<()>| html! { <LessonScreen runtime={teacher.clone()} {on_leave} /> },
            );
            html! { <PuzzleScreen runtime={runtime.clone()} solved={table.data().puzzles()} practice={table.data().practice()} lost={runtime.read(LostRound::recent)} {lesson} /> }
        }
        Screen::Lesson => {
            html! { <LessonScreen runtime={runtime.clone()} on_leave={runtime.send.reform(|()| Intent::Show(Screen::Table))} /> }
        }
        Screen::Tablet => {
            html! { <TabletScreen on_leave={runtime.send.reform(|()| Intent::Show(Screen::Table))} /> }
        }
    })
}

fn dialog(table: &TableState, runtime: &Runtime) -> Option<Html> {
    let on_intent = runtime.send.clone();
    Some(match table.dialog? {
        Dialog::NewGame => {
            html! { <NewGameDialog runtime={runtime.clone()} start={NewGameDraft::of(table.data())} known={runtime.read(KnownNames::of)} {on_intent} /> }
        }
        Dialog::Games => {
            html! { <GamesDialog rows={games::rows(table.data(), table.friends.has_relay)} removals={RemovalRow::all(table.data())} {on_intent} /> }
        }
        Dialog::Record => {
            let reader = runtime.clone();
            let moves = Callback::from(move |result| reader.read(|session| session.data().moves(result)));
            html! { <RecordDialog runtime={runtime.clone()} view={runtime.read(RecordView::of)} {moves} {on_intent} /> }
        }
        Dialog::PasteLink => html! { <PasteLinkDialog {on_intent} /> },
        Dialog::Keys => html! { <KeysDialog {on_intent} /> },
        Dialog::Settings => html! {
            <SettingsDialog view={runtime.read(SettingsView::of)} {on_intent}>
                <BackupSection runtime={runtime.clone()} view={runtime.read(BackupView::of)} />
            </SettingsDialog>
        },
    })
}
