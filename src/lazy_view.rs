//! What each feature draws in its place on the page.
//!
//! The release build puts all that only one of these functions reaches in a wasm file of its own.

use model::games::Mode;
use yew::prelude::*;

use crate::{
    components::celebration::Celebration,
    features::{
        backup::{BackupSection, BackupView},
        champion::{Champion, ChampionView},
        event,
        friend::{DataVersion, FriendGames, PasteLinkDialog},
        games::{self, GamesDialog},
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
        Intent, LazySlot, Reviewed, Runtime, Screen, TableState, lazy_parts,
        view::{ActionBarView, RemovalRow},
    },
};

/// It is asked only for the places that [`lazy_parts::filling`] gives to its part.
pub type LazyView = fn(LazySlot, &TableState, &Runtime) -> Option<Html>;

pub fn champion(_: LazySlot, table: &TableState, _: &Runtime) -> Option<Html> {
    let champion = lazy_parts::celebrated(table)?;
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

pub fn event(slot: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
    let Mode::Event(event) = &table.game().mode else { return None };
    match slot {
        LazySlot::ActionBar => event::action_bar(event, table, runtime),
        _ => event::screen(event, table, runtime),
    }
}

pub fn friend(slot: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(match slot {
        LazySlot::Dialog => html! { <PasteLinkDialog on_intent={runtime.send.clone()} /> },
        // `FriendGames` draws it.
        LazySlot::ActionBar => Html::default(),
        _ => friend_games(table, runtime),
    })
}

fn friend_games(table: &TableState, runtime: &Runtime) -> Html {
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

pub fn games(_: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(html! {
        <GamesDialog
            rows={games::rows(table.data(), table.has_relay)}
            removals={RemovalRow::all(table.data())}
            on_intent={runtime.send.clone()}
        />
    })
}

pub fn journal(_: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(html! { <Journal runtime={runtime.clone()} saved={table.saved.clone()} /> })
}

pub fn keys(_: LazySlot, _: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(html! { <KeysDialog on_intent={runtime.send.clone()} /> })
}

pub fn lesson(_: LazySlot, _: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(html! { <LessonScreen runtime={runtime.clone()} on_leave={back_to_the_table(runtime)} /> })
}

pub fn matching(_: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(html! { <Matcher runtime={runtime.clone()} waiting={table.game().revision} /> })
}

pub fn new_game(_: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(html! {
        <NewGameDialog
            runtime={runtime.clone()}
            start={NewGameDraft::of(table.data())}
            known={runtime.read(KnownNames::of)}
            on_intent={runtime.send.clone()}
        />
    })
}

pub fn puzzle(_: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
    let teacher = runtime.clone();
    let lesson = Callback::from(
        move |on_leave: Callback<()>| html! { <LessonScreen runtime={teacher.clone()} {on_leave} /> },
    );
    Some(html! {
        <PuzzleScreen
            runtime={runtime.clone()}
            solved={table.data().puzzles()}
            practice={table.data().practice()}
            lost={runtime.read(LostRound::recent)}
            {lesson}
        />
    })
}

pub fn record(_: LazySlot, _: &TableState, runtime: &Runtime) -> Option<Html> {
    let reader = runtime.clone();
    let moves = Callback::from(move |result| reader.read(|session| session.data().moves(result)));
    Some(html! {
        <RecordDialog runtime={runtime.clone()} view={runtime.read(RecordView::of)} {moves} on_intent={runtime.send.clone()} />
    })
}

pub fn review(_: LazySlot, table: &TableState, runtime: &Runtime) -> Option<Html> {
    let way_on = match table.game().mode {
        _ if table.reviewed != Reviewed::Table => None,
        Mode::Together(_) | Mode::Computer { .. } => ActionBarView::of(table).way_on,
        // These go on by their own action bars.
        Mode::Friend(_) | Mode::Event(_) => None,
    };
    Some(html! {
        <ReviewScreen runtime={runtime.clone()} reviewed={table.reviewed.clone()} {way_on} on_intent={runtime.send.clone()} />
    })
}

pub fn settings(_: LazySlot, _: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(html! {
        <SettingsDialog view={runtime.read(SettingsView::of)} on_intent={runtime.send.clone()}>
            <BackupSection runtime={runtime.clone()} view={runtime.read(BackupView::of)} />
        </SettingsDialog>
    })
}

pub fn tablet(_: LazySlot, _: &TableState, runtime: &Runtime) -> Option<Html> {
    Some(html! { <TabletScreen on_leave={back_to_the_table(runtime)} /> })
}

fn back_to_the_table(runtime: &Runtime) -> Callback<()> {
    runtime.send.reform(|()| Intent::Show(Screen::Table))
}
