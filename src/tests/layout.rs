//! The rules of `docs/architecture.md` that modules alone cannot enforce.

use std::{collections::BTreeMap, fs, path::Path};

/// Each may import only those before it.
const LAYERS: [&str; 11] = [
    "words",
    "reducer",
    "browser",
    "hooks",
    "table",
    "components",
    "coach",
    "features",
    "lazy_view",
    "lazy",
    "app",
];

/// The path and the text of every Rust file under a folder.
fn sources(folder: impl AsRef<Path>) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("node_modules") {
            files.extend(sources(path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push((path.to_str().unwrap().to_owned(), fs::read_to_string(path).unwrap()));
        }
    }
    files
}

/// The folders and the file's stem below `src`.
fn parts(path: &str) -> Vec<&str> {
    path.trim_end_matches(".rs").split(['/', '\\']).skip(1).collect()
}

/// Whether a file names a module in any path that starts with `crate::`.
fn imports(text: &str, module: &str) -> bool {
    let mut paths = text.split("crate::").skip(1).filter_map(|rest| rest.split([';', '(']).next());
    paths.any(|path| {
        path.split(|each: char| !each.is_alphanumeric() && each != '_').any(|word| word == module)
    })
}

#[test]
fn imports_point_one_way() {
    for (path, text) in sources("src") {
        let top = parts(&path)[0];
        if ["main", "tests"].contains(&top) {
            continue;
        }
        let layer = LAYERS.iter().position(|&layer| layer == top).expect(&path);
        for above in &LAYERS[layer + 1..] {
            assert!(!imports(&text, above), "{path} imports {above}");
        }
        assert!(!text.contains("super::super"), "{path} hides an import from this test");
    }
}

#[test]
fn no_feature_imports_another() {
    for (path, text) in sources("src/features") {
        let own = format!("{}::", parts(&path)[1]);
        assert!(text.split("features::").skip(1).all(|rest| rest.starts_with(&own)), "{path}");
    }
}

#[test]
fn only_hooks_and_effects_use_the_browser_or_write_to_the_session() {
    for (path, text) in sources("src") {
        let is_in = |names: &[&str]| parts(&path).iter().any(|part| names.contains(part));
        if imports(&text, "browser") {
            assert!(is_in(&["browser", "hooks", "effects", "lazy"]), "{path} imports browser");
        }
        if text.contains("runtime.apply(") || text.contains("runtime.write(") {
            assert!(is_in(&["effects", "tests"]), "{path} writes to the session");
        }
    }
}

/// The types that a file declares at its top level. A component is one.
fn types(text: &str) -> Vec<&str> {
    let declared = text.lines().filter_map(|line| {
        let line = if line.starts_with("pub") { line.split_once(' ')?.1 } else { line };
        let rest = ["struct ", "enum ", "trait ", "type ", "fn "]
            .into_iter()
            .find_map(|keyword| line.strip_prefix(keyword))?;
        rest.split(|each: char| !each.is_alphanumeric()).next()
    });
    declared.filter(|name| name.starts_with(char::is_uppercase)).collect()
}

#[test]
fn no_two_types_share_a_name() {
    let files: Vec<_> = ["src", "crates", "tests"].into_iter().flat_map(sources).collect();
    let mut homes: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (path, text) in &files {
        for name in types(text) {
            homes.entry(name).or_default().push(path);
        }
    }
    assert!(homes.contains_key("PlayerPanel") && homes.contains_key("Tournament"));
    homes.retain(|_, paths| paths.len() > 1);
    assert!(homes.is_empty(), "{homes:?}");
}
