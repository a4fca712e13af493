use std::rc::Rc;

use model::{
    record::Record,
    save::{BACKUP_LIMIT, BackupError},
};
use web_sys::{Element, File, HtmlInputElement};
use yew::{platform::spawn_local, prelude::*};

use super::{restore_preview::RestorePreview, way_back::WayBack};
use crate::{
    browser::files,
    components::{
        button::Button,
        glyph::glyph,
        hooks::{use_local_reducer, use_words},
        text::Text,
    },
    page::{
        message::say,
        record::restoring::{BackupIntent, Report, Restoring, refusal},
        view::Icon,
    },
};

const DOWNLOAD: Icon = Icon("M12 4v11m-5-5l5 5 5-5M4 17v3h16v-3");
const FOLDER: Icon = Icon("M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z");

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    /// What a backup would be added to.
    pub record: Rc<Record>,
    /// When the latest restore was made and how many results it added, while it can be undone.
    pub restored: Option<(u64, usize)>,
}

/// The part of `Settings` that downloads a backup and restores one.
#[component]
pub fn Backup(BackupProps { record, restored }: &BackupProps) -> Html {
    let ((restoring, send), words) = (use_local_reducer(Restoring::default), use_words());
    let watcher = send.clone();
    use_effect_with(record.clone(), move |_| watcher.emit(BackupIntent::DataChanged));
    let news = use_node_ref();
    use_effect_with((restoring.reports, news.clone()), |(reports, news)| {
        news.cast::<Element>()
            .filter(|_| *reports > 0)
            .inspect(|news| news.scroll_into_view_with_bool(false));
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

    let (look, sentences) = match restoring.report.clone() {
        Some(Report::Failed(cause)) => ("failed", vec![cause]),
        Some(Report::Downloaded(sentence)) => ("done", vec![sentence]),
        Some(Report::Done(sentences)) => ("done", sentences),
        None => ("", Vec::new()),
    };
    html! {
        <section class="backup stack">
            <div>
                <h3><Text of={say("backup.title")} /></h3>
                <p class="quiet"><Text of={say("backup.why")} /></p>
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
                    apart={pending.apart.clone()}
                    on_toggle={send.reform(BackupIntent::ToggleNamesake)}
                    on_cancel={send.reform(|()| BackupIntent::Cancel)}
                    on_restore={send.reform(|()| BackupIntent::Confirm)}
                />
            }
            <div ref={news} class={classes!("backup-news", look)}>
                <div role="alert">
                    for sentence in sentences {
                        <p key={format!("{} {}", sentence.key(), restoring.reports)}><Text of={sentence.clone()} /></p>
                    }
                </div>
            </div>
            if let Some((at, results)) = restored.filter(|_| restoring.pending.is_none()) {
                <WayBack
                    title={say("backup.restored-on").with("date", words.date(at).as_str())}
                    promise={say("backup.undo").count(results)}
                    on_press={send.reform(|()| BackupIntent::Undo)}
                />
            }
        </section>
    }
}

/// A file that is too large is refused unread.
async fn read(file: &File) -> BackupIntent {
    if file.size() > BACKUP_LIMIT as f64 {
        return BackupIntent::Report(Report::Failed(refusal(&BackupError::TooLarge)));
    }
    files::read(file)
        .await
        .map_or_else(|| BackupIntent::Report(Report::Failed(say("backup.unreadable"))), BackupIntent::Chosen)
}
