//! Whether what is on show fits, and can be used by everyone.

use serde_json::json;

use crate::Page;

/// Names of up to 20 letters, which show whole and with no word split at every size.
pub const REAL_NAMES: [&str; 2] = ["Grandma Josephine", "Mohammed Abdulrahman"];

const HELPERS: &str = "
    const box = (each) => each.getBoundingClientRect();
    const shown = (selector) => $$(selector).filter((each) => box(each).width > 1 && box(each).height > 1);
    const blame = (fault, elements) => elements.map((each) => `${fault}: ${each.className} ${each.textContent.slice(0, 40)}`);
    const overlap = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
        && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    const parts = shown(`.notice, .header h1, .detail, .panel, .strip > *, .stage .board, .talk .button, .message,
        .controls .button, .toolbar .button`);
    const texts = [...(function* (walker) { while (walker.nextNode()) yield walker.currentNode; })(
        document.createTreeWalker($('dialog[open]') ?? document.body, NodeFilter.SHOW_TEXT))]
        .filter((text) => text.data.trim() && !text.parentElement.closest('.token, textarea, option, noscript'));
    const lines = (text, from = 0, to = text.length) => {
        const range = new Range();
        range.setStart(text, from), range.setEnd(text, to);
        return [...range.getClientRects()];
    };
    // What scrolls can be reached, and what has no size is for screen readers.
    const clippers = (each) => !each || /auto|scroll/.test(getComputedStyle(each).overflow) ? []
        : [...getComputedStyle(each).overflow === 'visible' ? [] : [box(each)], ...clippers(each.parentElement)];
    const isSeen = (text) => clippers(text.parentElement).every(({ width, height }) => width > 1 && height > 1);
    const isClipped = (text) => clippers(text.parentElement).some((edge) => lines(text).some((line) =>
        line.left < edge.left - 1 || line.right > edge.right + 1
        || line.top + line.height / 4 < edge.top || line.bottom - line.height / 4 > edge.bottom));
    const splits = (words) => (text) => [...text.data.matchAll(words)].some(({ 0: word, index }) =>
        new Set(lines(text, index, index + word.length).map((line) => line.top)).size > 1);
    const owners = (test) => texts.filter(isSeen).filter(test).map((text) => text.parentElement);
    const cutOff = [
        ...blame('clipped', owners(isClipped)),
        ...blame('name split', owners(splits(new RegExp(REAL_NAMES, 'g')))),
        ...blame('wider than the screen', $$('html').filter((root) => root.scrollWidth > innerWidth)),
        ...blame('above the page', parts.filter((each) => box(each).top + scrollY < -0.5)),
        ...blame('overlaps', parts.filter((one, at) => parts.slice(at + 1).some((other) => overlap(box(one), box(other))))),
        ...blame('spills', shown('h1, .scores, .button, .choice, .name-form, dialog')
            .filter((each) => each.scrollWidth > each.clientWidth + 1)),
        ...blame('too small', shown('[data-square], button').filter((each) =>
            Math.min(each.offsetWidth, each.offsetHeight) < (each.dataset.square > 9 ? 15 : 24))),
    ];
    // An event is as long as its list.
    const offScreen = [
        ...blame('word split', owners(splits(/\\p{L}+/gu)).filter((each) => each.matches(':not(:lang(en-XA)).label'))),
        ...blame('taller than the screen', $$('html').filter((root) => root.scrollHeight > innerHeight && !$('.event'))),
        ...blame('off the screen', [...parts.filter((each) => !each.matches('.notice')), ...shown('.name-form, dialog')]
            .filter((each) => {
                const { left, top, right, bottom } = box(each);
                return left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
            })),
    ];";

/// English with every entry half as long again.
const PSEUDO_LANGUAGE: &str =
    "site.catalogue = Object.fromEntries(Object.entries(site.catalogue).map(([key, text]) =>
    [key, text.replace(/(?<!{{[a-z]*)[aeiou]/g, '$&$&')])), document.documentElement.lang = 'en-XA'";

impl Page {
    /// Puts the page in a language, or with `long` in a made-up one, leaving all else as it is.
    pub fn speak(&self, tag: &str) {
        self.js(&format!("await site.useLanguage('{}'), 0", if tag == "long" { "en" } else { tag }));
        if tag == "long" {
            self.js(PSEUDO_LANGUAGE);
        }
        self.js("dispatchEvent(new Event('visibilitychange')), await 0, 0");
    }

    /// Resizes the frame that the game is in.
    pub fn resize_frame(&self, (width, height): (u32, u32)) {
        self.js(&format!("frameElement.width = {width}, frameElement.height = {height}"));
        self.expect("[innerWidth, innerHeight]", [width, height]);
    }

    fn faults(&self, which: &str) -> Vec<String> {
        self.finish_animations();
        let names = json!(REAL_NAMES.join(" ").replace(' ', "|"));
        let script = format!("((REAL_NAMES) => {{ {HELPERS} return {which}; }})({names})");
        serde_json::from_value(self.js(&script)).unwrap()
    }

    /// What overlaps, is cut off, is too small to press or needs the page to scroll.
    pub fn misfits(&self) -> Vec<String> {
        self.faults("[...cutOff, ...offScreen]")
    }

    /// As [`Page::misfits`], where the page may scroll down.
    pub fn unreachable(&self) -> Vec<String> {
        self.faults("cutOff")
    }

    #[track_caller]
    pub fn assert_accessible(&self, screen: &str) {
        self.js("window.axe ?? await new Promise((onload) => document.head.append(
            Object.assign(document.createElement('script'), { src: 'axe.js', onload }))), 0");
        self.finish_animations();
        let found = "(await axe.run({ preload: false })).violations.map(({ id, nodes }) => id + ': ' + nodes[0].html)";
        assert_eq!(self.js(found), json!([]), "{screen}");
    }
}
