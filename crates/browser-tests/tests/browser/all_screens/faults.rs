//! Whether what is on show fits, and can be used by everyone.

use browser_tests::{Page, tour::REAL_NAMES};
use serde_json::json;

const HELPERS: &str = "
    const box = (each) => each.getBoundingClientRect();
    const shown = (selector) => $$(selector).filter((each) => box(each).width > 1 && box(each).height > 1);
    const blame = (fault, elements) => elements.map((each) => `${fault}: ${each.className} ${each.textContent.slice(0, 40)}`);
    const overlap = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
        && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    const parts = shown(`.notice, .header h1, .detail, .panel, .strip > *, .stage .board, .rule-tabs, .message,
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
    const findClippers = (each) => !each || /auto|scroll/.test(getComputedStyle(each).overflow) ? []
        : [...getComputedStyle(each).overflow === 'visible' ? [] : [box(each)], ...clippers(each.parentElement)];
    const known = new Map();
    const clippers = (each) => known.get(each) ?? known.set(each, findClippers(each)).get(each);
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
    // One row as wide as the board's place, with no hole and at most one primary button.
    const isUneven = (bar) => {
        const buttons = shown('[data-bar] button').map(box).sort((one, other) => one.left - other.left);
        const row = box(bar), stage = box($('.stage'));
        const edges = [row.left, ...buttons.flatMap(({ left, right }) => [left, right]), row.right];
        return buttons.some(({ top, bottom }) => Math.abs(top - row.top) + Math.abs(bottom - row.bottom) > 1)
            || buttons.length > 0 && edges.some((edge, at) => at % 2 && edge - edges[at - 1] > 16)
            || row.top >= stage.bottom && Math.abs(row.width - stage.width) > 1
            || shown('[data-bar] .primary').length > 1;
    };
    // An event is as long as its list.
    const offScreen = [
        ...blame('word split', owners(splits(/\\p{L}+/gu)).filter((each) => each.matches(':not(:lang(en-XA)).label'))),
        ...blame('uneven bar', shown('[data-bar]').filter(isUneven)),
        ...blame('taller than the screen', $$('html').filter((root) => root.scrollHeight > innerHeight && !$('.event'))),
        ...blame('off the screen', [...parts.filter((each) => !each.matches('.notice')), ...shown('.name-form, dialog')]
            .filter((each) => {
                const { left, top, right, bottom } = box(each);
                return left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
            })),
    ];";

/// What overlaps, is cut off, is too small to press or needs the page to scroll, at each size of the frame.
pub fn misfits(page: &Page, sizes: &[(u32, u32)]) -> Vec<String> {
    at_each_size(page, sizes, "[...cutOff, ...offScreen]")
}

/// As [`misfits`], where the page may scroll down.
pub fn unreachable(page: &Page, sizes: &[(u32, u32)]) -> Vec<String> {
    at_each_size(page, sizes, "cutOff")
}

/// All in one script, so that the browser lays each size out but draws none.
fn at_each_size(page: &Page, sizes: &[(u32, u32)], faults: &str) -> Vec<String> {
    let names = json!(REAL_NAMES.join(" ").replace(' ', "|"));
    let script = format!(
        "{sizes}.flatMap(([width, height]) => {{
            Object.assign(frameElement, {{ width, height }}).getBoundingClientRect();
            if (innerWidth != width || innerHeight != height) throw Error('the frame kept its size');
            const REAL_NAMES = {names};
            {HELPERS}
            return {faults}.map((fault) => `${{width}} by ${{height}}, ${{fault}}`);
        }})",
        sizes = json!(sizes)
    );
    serde_json::from_value(page.js(&script)).unwrap()
}

/// What axe-core finds wrong, with the frame at this size and in the `light` or `dark` theme.
pub fn barriers(page: &Page, size: (u32, u32), theme: &str) -> Vec<String> {
    page.resize_frame(size);
    page.emulate_media("prefers-color-scheme", theme);
    page.expect(&format!("matchMedia('(prefers-color-scheme: {theme})').matches"), true);
    page.js("window.axe ?? await new Promise((onload) => document.head.append(
        Object.assign(document.createElement('script'), { src: 'axe.js', onload }))), 0");
    // Describing all that passes is much of axe's work.
    let found = "(await axe.run({ preload: false, resultTypes: ['violations'] })).violations
        .map(({ id, nodes }) => id + ': ' + nodes[0].html)";
    serde_json::from_value(page.js(found)).unwrap()
}
