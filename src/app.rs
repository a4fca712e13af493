//! The root of the component tree.

use std::rc::Rc;

use model::{
    games::{Mode, Progress},
    tournament::Phase,
};
use rules::{Seat, Square};
use yew::prelude::*;

use crate::{
    components::{
        action_bar::ActionBar, board::Board, clock::SeatClock, game_actions::GameActions,
        name_form::NameForm, notices::Notices, one_moment::OneMoment, player_panel::PlayerPanel,
        rule_tabs::RuleTabs, toolbar::Toolbar, turn_header::TurnHeader,
    },
    hooks::{Appearance, use_focus_rescue, use_initial_focus, use_language},
    lazy::{LoadedParts, use_lazy_parts},
    table::{
        Dialog, Intent, LazySlot, Notice, Runtime, Screen, TableState, Visit, lazy_parts, notice, renaming,
        use_table,
        view::{ActionBarView, ClockView, Headline, PanelView, Scene, rule_tabs},
    },
    words::Words,
};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub visit: Visit,
}

/// Holds the state, and joins it to the browser.
#[component]
pub fn App(AppProps { visit }: &AppProps) -> Html {
    let (table, runtime) = use_table(visit);
    let words = use_language(table.data().settings.language);
    let lazy = use_lazy_parts(&table, &runtime);
    html! { <GameScreen {table} {runtime} {words} {lazy} /> }
}

#[derive(Properties)]
pub struct GameScreenProps {
    pub table: Rc<TableState>,
    pub runtime: Runtime,
    pub words: Words,
    pub lazy: LoadedParts,
}

impl PartialEq for GameScreenProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.table, &other.table)
            && self.words == other.words
            && self.lazy.0.len() == other.lazy.0.len()
    }
}

/// Draws the whole page from the state: the header, the two panels, the board and the controls.
#[component]
pub fn GameScreen(GameScreenProps { table, runtime, words, lazy }: &GameScreenProps) -> Html {
    let data = table.data();
    let send = &runtime.send;
    let slot = |slot: LazySlot| lazy.draw(slot, table, runtime);
    let one_moment = html! { if !lazy.overdue(table).is_empty() { <OneMoment /> } };
    let on = use_memo((), |()| TableCallbacks::new(send));

    // With focus on the root, the keys work at once and no ring shows yet.
    use_initial_focus(".game");
    use_focus_rescue();

    let appearance = Appearance { words: words.clone(), letters: data.settings.letters };
    let notices = html! {
        <Notices notices={notice::standing(table)} on_accept={on.accept.clone()} on_dismiss={on.dismiss.clone()} />
    };
    // A tablet in an event shows nothing of its own games.
    if table.screen == Screen::Tablet {
        let screen = slot(LazySlot::Screen).unwrap_or(html! { <main class="game">{ notices }</main> });
        return html! { <ContextProvider<Appearance> context={appearance}>{ screen }{ one_moment }</ContextProvider<Appearance>> };
    }

    let (event, link) = match &data.game.mode {
        Mode::Together(_) | Mode::Computer { .. } => (None, None),
        Mode::Friend(_) => (None, Some(table.presence.word())),
        Mode::Event(event) => (Some(event), None),
    };
    let progress = event.map(|event| event.progress);
    let (phase, turn) = match table.phase() {
        _ if progress.is_some_and(Progress::is_over) => ("champion", None),
        Phase::Playing(seat) => ("playing", Some(seat.word())),
        Phase::RoundOver(_) => ("round-over", None),
        Phase::Champion(_) => ("champion", None),
    };
    let mut screen = slot(LazySlot::Screen);
    // Between matches an event shows its own screen. Until that has arrived, show no board.
    if event.is_some_and(|event| event.on_board.is_none()) {
        screen.get_or_insert_default();
    }
    let layout =
        screen.as_ref().map(|_| if table.screen == Screen::Table { "event-screen" } else { "coach-screen" });
    html! {
        <ContextProvider<Appearance> context={appearance}>
            <main
                class={classes!("game", layout, (data.settings.numbers || table.uses_keyboard).then_some("numbered"))}
                tabindex="-1"
                data-phase={phase}
                data-turn={turn}
                data-cup={(progress == Some(Progress::Cup)).then_some("")}
                data-cup-winner={progress.and_then(Progress::cup_winner).map(|winner| words.bare(data.record.people().name(winner)))}
                data-league={progress.and_then(Progress::league_round).map(|round| u32::from(round).to_string())}
                data-link={link}
                data-step={table.friends.step}
            >
                { notices }
                if screen.is_none() {
                    <TurnHeader
                        headline={Headline::of(data)}
                        choice={rule_tabs(data).map(|tabs| html! { <RuleTabs {tabs} on_intent={send.clone()} /> })}
                    />
                }
                if screen.is_none() || table.screen == Screen::Review {
                    for seat in Seat::ALL {
                        <PlayerPanel {seat} panel={PanelView::of(data, seat)} on_rename={on.begin_renaming.clone()}>
                            if let Some(clock) = ClockView::of(table, seat) {
                                <SeatClock {clock} on_intent={send.clone()} />
                            }
                            if let Some(renaming) = table.renaming.filter(|renaming| renaming.seat == seat) {
                                <NameForm
                                    {seat}
                                    name={data.name(seat)}
                                    offers_someone_else={renaming::offers_someone_else(table, seat)}
                                    error={renaming.error}
                                    serial={table.refusals}
                                    on_rename={send.reform(Intent::Rename)}
                                    on_someone_else={send.reform(Intent::SeatSomeoneElse)}
                                    on_cancel={send.reform(|()| Intent::CancelRenaming)}
                                />
                            }
                        </PlayerPanel>
                    }
                }
                if let Some(screen) = screen {
                    { screen }
                } else {
                    { slot(LazySlot::Champion).unwrap_or_default() }
                    <div class={classes!("stage", table.renaming.map(|_| "waits"))}>
                        <Board scene={Scene::of(table)} on_pick={on.pick.clone()} />
                    </div>
                    if let Some(bar) = slot(LazySlot::ActionBar) {
                        { bar }
                    } else if lazy_parts::awaits_action_bar(table) {
                        // Empty until the lazy bar arrives: a button that is replaced during a press loses it.
                        <ActionBar>{ Html::default() }</ActionBar>
                    } else {
                        <GameActions view={ActionBarView::of(table)} on_intent={send.clone()} />
                    }
                }
                // Always a node, even if empty. Otherwise Yew would rebuild all its siblings.
                { slot(LazySlot::Friend).unwrap_or_default() }
                <Toolbar
                    has_games={data.set_aside().next().is_some()}
                    is_awaited={table.friends.is_awaited}
                    sound={data.settings.sound}
                    on_open={on.open.clone()}
                    on_puzzle={on.puzzle.clone()}
                    on_sound={on.sound.clone()}
                />
                { slot(LazySlot::Dialog).unwrap_or_default() }
            </main>
            { one_moment }
            { slot(LazySlot::Journal).unwrap_or_default() }
            { slot(LazySlot::Matcher).unwrap_or_default() }
        </ContextProvider<Appearance>>
    }
}

/// Made once, so that a component is drawn again only when what it shows has changed.
struct TableCallbacks {
    accept: Callback<Notice>,
    begin_renaming: Callback<Seat>,
    dismiss: Callback<Notice>,
    open: Callback<Dialog>,
    pick: Callback<Square>,
    puzzle: Callback<()>,
    sound: Callback<()>,
}

impl TableCallbacks {
    fn new(send: &Callback<Intent>) -> Self {
        Self {
            accept: send.reform(Intent::Accept),
            begin_renaming: send.reform(Intent::BeginRenaming),
            dismiss: send.reform(Intent::Dismiss),
            open: send.reform(Intent::Open),
            pick: send.reform(Intent::Pick),
            puzzle: send.reform(|()| Intent::Show(Screen::Puzzle)),
            sound: send.reform(|()| Intent::ToggleSound),
        }
    }
}
