//! Imports run one way, in the order that `docs/architecture.md` states.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each module's place in the one line of the page that has arrows between modules.
fn layers() -> BTreeMap<String, usize> {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let order = page.lines().find(|line| line.starts_with("cli → ")).expect("the order is stated");
    let mut layers = BTreeMap::new();
    for (place, layer) in order.split('→').enumerate() {
        layers.extend(layer.split(',').map(|module| (module.trim().to_owned(), place)));
    }
    layers
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|end| end == "rs") => vec![path],
        Err(_) => Vec::new(),
    }
}

/// The word after each `crate::`. It is empty for `crate::{a, b}`, which is therefore refused.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    let is_end = |c: char| !c.is_alphanumeric() && c != '_';
    source.split("crate::").skip(1).filter_map(move |rest| rest.split(is_end).next())
}

#[test]
fn each_module_imports_only_from_those_after_it() {
    let (layers, mut faults) = (layers(), Vec::new());
    for entry in fs::read_dir(Path::new(ROOT).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_string_lossy().into_owned();
        for file in sources(path).into_iter().filter(|_| module != "main") {
            let own = layers.get(&module).unwrap_or_else(|| panic!("{module} is not in the order"));
            for other in imports(&fs::read_to_string(&file).unwrap()) {
                if other != module && layers.get(other).is_none_or(|theirs| theirs <= own) {
                    faults.push(format!("{} imports crate::{other}", file.display()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "against docs/architecture.md:\n{}", faults.join("\n"));
}
