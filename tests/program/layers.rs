//! Holds the imports in `src/` to the design that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the bottom up. Those that share a layer don't import each other.
const LAYERS: [&[&str]; 8] = [
    &["model", "signals", "console_events"],
    &["coach"],
    &["game"],
    &["store"],
    &["text"],
    &["lesson"],
    &["line_mode", "tui"],
    &["cli"],
];

type Imports = BTreeMap<String, BTreeSet<String>>;

/// The code of each module below `directory`, without its tests.
fn read_modules(directory: &Path, prefix: &str, modules: &mut BTreeMap<String, String>) {
    for path in fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_string_lossy();
        let name = format!("{prefix}{stem}");
        // Some hidden files end in `.rs`, such as Emacs's `.#app.rs`, a link that leads nowhere.
        if stem.starts_with('.') || name.contains("test") || name == "lib" || name == "main" {
            continue;
        }
        if path.is_dir() {
            read_modules(&path, &format!("{name}::"), modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            modules.insert(name, fs::read_to_string(path).unwrap());
        }
    }
}

/// The full path of each of this crate's items that a module's `use` lines name.
fn paths_used(module: &str, code: &str) -> Vec<String> {
    let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
    let mut paths = Vec::new();
    for statement in code.split("use ").skip(1).filter_map(|rest| rest.split(';').next()) {
        let path = match statement.split_once("::") {
            Some(("crate", path)) => path.to_owned(),
            Some(("super", path)) => format!("{parent}::{path}"),
            Some(("self", path)) => format!("{module}::{path}"),
            _ => continue,
        };
        let (stem, list) = path.split_once('{').unwrap_or((&path, ""));
        let items = list.trim_end_matches(['}', ',', '\n']).split(',');
        paths.extend(items.map(|item| format!("{stem}{}", item.trim())));
    }
    paths
}

/// The module that a path names, and then any whose item that one only passes on.
fn modules_behind(path: &str, uses: &BTreeMap<String, Vec<String>>) -> Vec<String> {
    let holds_it = |module: &&String| format!("{path}::").starts_with(&format!("{module}::"));
    let Some(module) = uses.keys().rfind(holds_it) else { return Vec::new() };
    let name = path[module.len()..].split("::").nth(1).unwrap_or("self");
    let is_its_source = |used: &&String| name != "self" && used.ends_with(&format!("::{name}"));
    let mut modules = vec![module.clone()];
    if let Some(source) = uses[module].iter().find(is_its_source) {
        modules.extend(modules_behind(source, uses));
    }
    modules
}

/// For each module, the others that it imports from.
fn imports() -> Imports {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut modules);
    let uses: BTreeMap<String, Vec<String>> =
        modules.iter().map(|(name, code)| (name.clone(), paths_used(name, code))).collect();
    let used_by = |(name, paths): (&String, &Vec<String>)| {
        let behind = paths.iter().flat_map(|path| modules_behind(path, &uses));
        (name.clone(), behind.filter(|module| module != name).collect())
    };
    uses.iter().map(used_by).collect()
}

#[test]
fn what_editors_leave_beside_a_module_is_not_read() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("app.rs"), "// code").unwrap();
    for name in [".DS_Store", ".app.rs.swp", "._app.rs", ".#app.rs", "#app.rs#", "app.rs~"] {
        fs::write(directory.path().join(name), b"\xff").unwrap();
    }
    let mut modules = BTreeMap::new();
    read_modules(directory.path(), "", &mut modules);
    assert_eq!(modules, BTreeMap::from([("app".into(), "// code".into())]));
}

#[test]
fn an_import_is_followed_through_a_re_export() {
    let imports = imports();
    assert!(imports["tui::handler"].contains("tui::app"));
    assert!(imports["store::recorder"].contains("game"));
    assert!(imports["store::recorder"].contains("store::summary"));
    assert!(imports["store::recorder"].contains("model::entry"));
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let top = |module: &str| module.split("::").next().unwrap().to_owned();
    let layer = |module: &str| {
        LAYERS.iter().position(|layer| layer.contains(&top(module).as_str())).unwrap()
    };
    for (module, used) in &imports() {
        for used in used.iter().filter(|used| top(used) != top(module)) {
            assert!(layer(used) < layer(module), "{module} imports {used}");
        }
    }
}

#[test]
fn state_imports_nothing_from_the_views() {
    for (module, used) in imports() {
        let draws = module == "tui::ui" || module.starts_with("tui::views");
        assert!(draws || !used.iter().any(|used| used.starts_with("tui::views")), "{module}");
    }
}

#[test]
fn no_modules_import_in_a_circle() {
    let mut left = imports();
    for (module, used) in &mut left {
        // A part may use what its parent itself declares.
        used.retain(|used| !module.starts_with(&format!("{used}::")));
    }
    let is_free =
        |left: &Imports, module: &String| left[module].iter().all(|used| !left.contains_key(used));
    while let Some(free) = left.keys().find(|module| is_free(&left, module)).cloned() {
        left.remove(&free);
    }
    assert_eq!(left, Imports::new());
}
