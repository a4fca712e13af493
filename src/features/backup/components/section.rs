use yew::prelude::*;

use super::{make_room::MakeRoom, restore_preview::RestorePreview, undo_restore::UndoRestore};
use crate::{
    components::{button::Button, glyph::glyph, text::Text},
    features::backup::{
        BackupView,
        hooks::use_file_input,
        restoring::{BackupIntent, BackupReport, Restoring},
    },
    hooks::use_scroll_into_view,
    reducer::use_reducer_with_effects,
    table::{Runtime, view::Icon},
    words::say,
};

const DOWNLOAD: Icon = Icon("M12 4v11m-5-5l5 5 5-5M4 17v3h16v-3");
const FOLDER: Icon = Icon("M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z");

#[derive(PartialEq, Properties)]
pub struct BackupSectionProps {
    pub runtime: Runtime,
    pub view: BackupView,
}

/// The part of `Settings` that downloads a backup, restores one, and makes room.
#[component]
pub fn BackupSection(BackupSectionProps { runtime, view }: &BackupSectionProps) -> Html {
    let &BackupView { ref record, ref game, restored, is_full, old_results } = view;
    let (restoring, send) = use_reducer_with_effects(runtime, Restoring::default);
    let watcher = send.clone();
    use_effect_with((record.clone(), game.clone()), move |_| watcher.emit(BackupIntent::DataChanged));
    let news = use_scroll_into_view(restoring.reports);
    let onchange = use_file_input(send.clone());

    let (look, sentences) = match restoring.report.clone() {
        Some(BackupReport::Failed(cause)) => ("failed", vec![cause]),
        Some(BackupReport::Downloaded(sentence)) => ("done", vec![sentence]),
        Some(BackupReport::Done(sentences)) => ("done", sentences),
        Some(BackupReport::NoRoom) => ("failed", vec![say("backup.no-room")]),
        Some(BackupReport::MadeRoom(count)) => ("done", vec![say("room.forgotten").count(count)]),
        None => ("", Vec::new()),
    };
    html! {
        <section class="backup stack">
            <div>
                <h3><Text of={say("backup.title")} /></h3>
                <p class="quiet"><Text of={say("backup.why")} /></p>
                if !record.removals().is_empty() {
                    <p class="quiet"><Text of={say("backup.holds-removed")} /></p>
                }
            </div>
            <div class="actions">
                <Button label={say("backup.download")} icon={DOWNLOAD} on_press={send.reform(|()| BackupIntent::Download)} />
                <label class="button">
                    { glyph(FOLDER) }
                    <Text class="label" of={say("backup.open")} />
                    <input type="file" class="unseen" accept=".json,.txt,application/json,text/plain" {onchange} />
                </label>
            </div>
            if let Some(pending) = &restoring.pending {
                <RestorePreview
                    summary={pending.summary.clone()}
                    record={record.clone()}
                    choices={pending.choices.clone()}
                    send={send.clone()}
                />
            }
            <div ref={news} class="backup-outcome">
                <div class={classes!("backup-news", look)}>
                    <div role="alert">
                        for sentence in sentences {
                            <p key={format!("{} {}", sentence.key(), restoring.reports)}><Text of={sentence.clone()} /></p>
                        }
                    </div>
                </div>
                if is_full || restoring.report == Some(BackupReport::NoRoom) {
                    <MakeRoom {old_results} on_forget={send.reform(|()| BackupIntent::ForgetMoves)} />
                }
            </div>
            if let (Some(restored), None) = (restored, &restoring.pending) {
                <UndoRestore {restored} is_asking={restoring.asks_to_undo} send={send.clone()} />
            }
        </section>
    }
}
