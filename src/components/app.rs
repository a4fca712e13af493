use model::{games::Progress, tournament::Phase};
use rules::{Seat, Square};
use yew::prelude::*;

use super::{
    action_bar::ActionBar,
    board::Board,
    game_actions::GameActions,
    hooks::{Style, use_back, use_keyboard, use_language, use_lazy_view, use_page},
    lazy::Slot,
    name_form::NameForm,
    notices::Notices,
    player_panel::PlayerPanel,
    toolbar::Toolbar,
    turn_header::TurnHeader,
};
use crate::{
    browser::{focus, runtime::Saved},
    page::{
        Arrival, Dialog, Intent, Notice, Screen, history, notice, renaming, subscriptions,
        view::{ActionBarView, Headline, PanelView, Scene},
    },
};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub saved: Saved,
    pub arrival: Arrival,
}

#[component]
pub fn App(AppProps { saved, arrival }: &AppProps) -> Html {
    let (page, runtime) = use_page(saved, arrival);
    let (data, send) = (page.data(), runtime.send.clone());
    let words = use_language(data.settings.language);
    let lazy = use_lazy_view(&page, runtime.clone());
    let slot = |slot: Slot| lazy.and_then(|view| view(slot, &page, &runtime));
    use_keyboard(page.uses_keyboard, send.clone());
    use_back(history::open_name(&page), send.reform(|()| Intent::Show(Screen::Table)));
    let on = use_memo((), |()| Callbacks::new(&send));

    // With focus on the root, the keys work at once and no ring shows yet.
    use_effect_with((), |()| _ = focus::on(".game"));
    use_effect(focus::rescue);

    let progress = data.game.mode.event().map(|event| event.progress);
    let (phase, turn) = match page.phase() {
        _ if progress.is_some_and(Progress::is_over) => ("champion", None),
        Phase::Playing(seat) => ("playing", Some(seat.word())),
        Phase::RoundOver(_) => ("round-over", None),
        Phase::Champion(_) => ("champion", None),
    };
    // An event's own screen is in the lazy part, and no board stands in for it meanwhile.
    let screen = slot(Slot::Screen).or_else(|| data.game.mode.is_between_matches().then(Html::default));
    let layout =
        screen.as_ref().map(|_| if page.screen == Screen::Table { "event-screen" } else { "coach-screen" });
    html! {
        <ContextProvider<Style> context={Style { words: words.clone(), letters: data.settings.letters }}>
            <main
                class={classes!("game", layout, (data.settings.numbers || page.uses_keyboard).then_some("numbered"))}
                tabindex="-1"
                data-phase={phase}
                data-turn={turn}
                data-cup={(progress == Some(Progress::Cup)).then_some("")}
                data-cup-winner={progress.and_then(Progress::cup_winner).map(|winner| words.bare(data.record.people().name(winner)))}
                data-league={progress.and_then(Progress::league_round).map(|round| u32::from(round).to_string())}
                data-link={data.game.mode.is_friend().then(|| page.presence.word())}
            >
                <Notices notices={notice::standing(&page)} on_accept={on.accept.clone()} on_dismiss={on.dismiss.clone()} />
                if screen.is_none() {
                    <TurnHeader headline={Headline::of(data)} />
                }
                if screen.is_none() || page.screen == Screen::Review {
                    for seat in Seat::ALL {
                        <PlayerPanel {seat} panel={PanelView::of(data, seat)} on_rename={on.begin_renaming.clone()}>
                            if let Some(renaming) = page.renaming.filter(|renaming| renaming.seat == seat) {
                                <NameForm
                                    {seat}
                                    name={data.name(seat)}
                                    offers_someone_else={renaming::offers_someone_else(&page, seat)}
                                    error={renaming.error}
                                    serial={page.refusals}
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
                    { slot(Slot::Champion).unwrap_or_default() }
                    <div class="stage"><Board scene={Scene::of(&page)} on_pick={on.pick.clone()} /></div>
                    if let Some(bar) = slot(Slot::ActionBar) {
                        { bar }
                    } else if subscriptions::needs_lazy_actions(&page) {
                        // A button that was replaced under a finger would lose the press.
                        <ActionBar>{ Html::default() }</ActionBar>
                    } else {
                        <GameActions view={ActionBarView::of(&page)} on_intent={send.clone()} />
                    }
                }
                // An empty slot keeps its place, or Yew would make all its siblings anew.
                { slot(Slot::Friend).unwrap_or_default() }
                <Toolbar
                    has_games={data.set_aside().next().is_some()}
                    sound={data.settings.sound}
                    on_open={on.open.clone()}
                    on_puzzle={on.puzzle.clone()}
                    on_sound={on.sound.clone()}
                />
                { slot(Slot::Dialog).unwrap_or_default() }
            </main>
        </ContextProvider<Style>>
    }
}

/// Made once, so that a component is drawn again only when what it shows has changed.
struct Callbacks {
    accept: Callback<Notice>,
    begin_renaming: Callback<Seat>,
    dismiss: Callback<Notice>,
    open: Callback<Dialog>,
    pick: Callback<Square>,
    puzzle: Callback<()>,
    sound: Callback<()>,
}

impl Callbacks {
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
