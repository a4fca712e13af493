use std::rc::Rc;

use bee_and_sunflower::{
    game::{Change, Game, Regret},
    save::{BACKUP_LIMIT, BadBackup},
};
use web_sys::{Element, File, HtmlInputElement};
use yew::{platform::spawn_local, prelude::*};

use super::restore_preview::RestorePreview;
use crate::{
    browser::files,
    components::{
        button::Button,
        glyph::Glyph,
        hooks::{use_pure_reducer, use_runtime},
        text::Text,
    },
    page::{
        Intent,
        message::say,
        record::restoring::{Job, Report, Restoring, Step, refusal},
        view::Icon,
    },
};

const DOWNLOAD: Icon = Icon("M12 4v11m-5-5l5 5 5-5M4 17v3h16v-3");
const FOLDER: Icon = Icon("M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z");

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    pub game: Rc<Game>,
}

/// The part of `Settings` that downloads a backup and restores one.
#[component]
pub fn Backup(BackupProps { game }: &BackupProps) -> Html {
    let runtime = use_runtime();
    let worker = runtime.clone();
    let (restoring, send) = use_pure_reducer(Restoring::default, move |job: Job, send| {
        send.emit(worker.with_session(|session| job.run(session)));
    });
    let watcher = send.clone();
    use_effect_with(game.clone(), move |_| watcher.emit(Step::GameChanged));
    let news = use_node_ref();
    use_effect_with((restoring.reports, news.clone()), |(reports, news)| {
        news.cast::<Element>()
            .filter(|_| *reports > 0)
            .inspect(|news| news.scroll_into_view_with_bool(false));
    });

    let bring_back = runtime.send.reform(|()| Intent::Change(Change::BringBack));
    let download = send.reform(move |()| {
        Step::Report(match files::download(&runtime.with_session(|session| session.backup())) {
            Some(file) => Report::Downloaded(say("backup.downloaded").with("file", file.as_str())),
            None => Report::Failed(say("backup.not-downloaded")),
        })
    });
    let reader = send.clone();
    let onchange = move |event: Event| {
        let (input, send) = (event.target_unchecked_into::<HtmlInputElement>(), reader.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            send.emit(read(&file).await);
            // Or choosing the same file again would be no change.
            input.set_value("");
        });
    };

    let can_bring_back = game.regret() == Some(Regret::Restore) && restoring.pending.is_none();
    let (look, sentences) = match restoring.report.clone() {
        Some(Report::Failed(cause)) => ("failed", vec![cause]),
        Some(Report::Downloaded(sentence)) => ("done", vec![sentence]),
        Some(Report::Restored(sentences)) => ("done", sentences),
        None => ("", Vec::new()),
    };
    let forget = send.clone();
    html! {
        <section class="backup stack">
            <div>
                <h3><Text of={say("backup.title")} /></h3>
                <p class="quiet"><Text of={say("backup.why")} /></p>
            </div>
            <div class="actions">
                <Button label={say("backup.download")} icon={DOWNLOAD} on_press={download} />
                <label class="button">
                    <Glyph icon={FOLDER} />
                    <Text class="label" of={say("backup.open")} />
                    <input type="file" class="unseen" accept=".json,.txt,application/json,text/plain" {onchange} />
                </label>
            </div>
            if let Some(pending) = &restoring.pending {
                <RestorePreview
                    preview={pending.preview.clone()}
                    apart={pending.apart.clone()}
                    on_toggle={send.reform(Step::ToggleNamesake)}
                    on_cancel={send.reform(|()| Step::Cancel)}
                    on_restore={send.reform(|()| Step::Confirm)}
                />
            }
            <div ref={news} class={classes!("backup-news", look)}>
                <div role="alert">
                    for sentence in sentences {
                        <p key={format!("{} {}", sentence.key(), restoring.reports)}><Text of={sentence.clone()} /></p>
                    }
                </div>
                if can_bring_back {
                    <Button
                        label={say("button.bring-back")}
                        icon={Icon::BRING_BACK}
                        on_press={bring_back.reform(move |()| forget.emit(Step::Cancel))}
                    />
                }
            </div>
        </section>
    }
}

/// A file that is too large is refused unread.
async fn read(file: &File) -> Step {
    if file.size() > BACKUP_LIMIT as f64 {
        return Step::Report(Report::Failed(refusal(&BadBackup::TooLarge)));
    }
    files::read(file)
        .await
        .map_or_else(|| Step::Report(Report::Failed(say("backup.unreadable"))), Step::Chosen)
}
