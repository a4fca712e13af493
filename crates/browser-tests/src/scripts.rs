//! Scripts that run before the page's own, to watch it or to make trouble for it.

/// Reports uncaught errors, panics and breaches of the security policy to the server, at once, so that
/// they outlive their page. A page that is closing may only send a beacon.
pub const NOTE_ERRORS: &str = "{
    window.unsentErrors = [];
    const report = (text) => {
        const [request, address] = [new XMLHttpRequest(), '/error?' + new URLSearchParams({ text })];
        try { request.open('POST', address, false), request.send(); }
        catch { navigator.sendBeacon(address), unsentErrors.push(text); }
    };
    addEventListener('error', (event) => report(event.message));
    addEventListener('unhandledrejection', (event) => report(String(event.reason)));
    addEventListener('securitypolicyviolation', (event) => report('blocked ' + event.blockedURI));
    console.error = (...words) => report(words.join(' '));
}";

/// Timers of a second or more run only on `elapse(milliseconds)`, so that no test races one.
/// A test may lower `holdFrom`.
pub const HOLD_TIMERS: &str = "{
    const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
    let next = 1e6;
    window.holdFrom = 1000;
    window.setTimeout = (run, delay) => delay >= holdFrom ? (held.set(++next, [run, delay]), next) : set(run, delay);
    window.clearTimeout = (id) => held.delete(id) || clear(id);
    window.elapse = (time) => [...held].forEach(([id, [run, delay]]) => delay <= time && held.delete(id) && run());
}";

/// Makes these the languages that the browser asks for.
pub fn browser_languages(tags: &[&str]) -> String {
    format!("Object.defineProperty(navigator, 'languages', {{ value: {tags:?} }});")
}

/// An expression that makes the clock stand at a time, such as `2027-01-04T12:00`.
pub fn standing_clock(time: &str) -> String {
    format!(
        "window.standing = '{time}', window.RealDate ??= Date,
        window.Date = class extends RealDate {{ constructor(time = standing) {{ super(time); }} }}, 0"
    )
}

pub(crate) const NO_ANIMATIONS: &str = "{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('*, ::before, ::after, ::backdrop { animation: none !important; transition: none !important }');
    document.adoptedStyleSheets = [sheet];
}";

pub const STORAGE_THROWS: &str = "
    Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });";

pub const STORAGE_IS_NULL: &str = "Object.defineProperty(window, 'localStorage', { value: null });";

pub(crate) const NO_SERVICE_WORKERS: &str = "delete Navigator.prototype.serviceWorker;";

/// Keeps the engine's questions back until `release()`, and counts them in `asked`.
/// The worker is `engine`.
pub const HOLD_QUESTIONS: &str = "{
    const [post, held] = [Worker.prototype.postMessage, []];
    window.asked = 0;
    window.Worker = class extends Worker {
        constructor(address) { super(address), this.isConnection = address.includes('connection'); }
    };
    Object.getPrototypeOf(Worker).prototype.postMessage = function (question) {
        if (this.isConnection) return post.call(this, question);
        asked++, window.engine = this;
        held.push(() => post.call(this, question));
    };
    window.release = () => held.splice(0).forEach((send) => send());
}";

/// Puts the text of each download in `downloaded`, and saves no file.
pub const CATCH_DOWNLOADS: &str = "
    URL.createObjectURL = (blob) => (blob.text().then((text) => window.downloaded = text), 'blob:caught');
    HTMLAnchorElement.prototype.click = () => {};";

/// An expression that fills `localStorage` to the last character, under other keys.
pub const FILL_STORE: &str = "(() => {
    for (let size = 1 << 20, key = 0; size >= 1;) {
        try { localStorage.setItem('filling' + key++, 'x'.repeat(size)); } catch { size >>= 1; }
    }
    try { for (;;) localStorage.filling0 += 'x'; } catch { return 0; }
})()";

pub const EMPTY_FILLING: &str = "Object.keys(localStorage).filter((key) => key.startsWith('filling')).map((key) => delete localStorage[key])";

/// An expression for all the text in the journal. If the page has not made one yet, it leaves none behind.
pub(crate) const READ_JOURNAL: &str = "await new Promise((done) => {
    const request = indexedDB.open('bee-and-sunflower');
    request.onupgradeneeded = () => request.transaction.abort();
    request.onerror = (event) => (event.preventDefault(), done(''));
    request.onsuccess = () => request.result.transaction('writes').objectStore('writes').getAll().onsuccess =
        ({ target }) => (request.result.close(), done(target.result.map((each) => new TextDecoder().decode(each)).join()));
})";
