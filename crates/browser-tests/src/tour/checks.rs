//! Whether what is on show fits, and can be used by everyone.

use serde_json::json;

use crate::Page;

const HELPERS: &str = "
    const box = (each) => each.getBoundingClientRect();
    const shown = (selector) => $$(selector).filter((each) => box(each).width > 1 && box(each).height > 1);
    const blame = (fault, elements) => elements.map((each) => `${fault}: ${each.className} ${each.textContent.slice(0, 40)}`);
    const overlap = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
        && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    const parts = shown(`.notice, .header h1, .detail, .panel, .strip > *, .stage .board, .talk .button, .message,
        .controls .button, .toolbar .button`);
    const cutOff = [
        ...blame('wider than the screen', $$('html').filter((root) => root.scrollWidth > innerWidth)),
        ...blame('above the page', parts.filter((each) => box(each).top + scrollY < -0.5)),
        ...blame('overlaps', parts.filter((one, at) => parts.slice(at + 1).some((other) => overlap(box(one), box(other))))),
        ...blame('spills', shown('h1, .scores, .button, .choice, .name-form, dialog')
            .filter((each) => each.scrollWidth > each.clientWidth + 1)),
        ...blame('too small', shown('[data-square], button').filter((each) =>
            Math.min(box(each).width, box(each).height) < (each.dataset.square > 9 ? 15 : 24))),
    ];
    const offScreen = [
        ...blame('taller than the screen', $$('html').filter((root) => root.scrollHeight > innerHeight)),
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
        serde_json::from_value(self.js(&format!("(() => {{ {HELPERS} return {which}; }})()"))).unwrap()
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
