//! The floors of `docs/architecture.md`, read from its table and held against every import.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The modules from the ground up. Each may import those before it.
fn modules_in_order() -> Vec<&'static str> {
    let is_floor = |row: &&str| {
        row.split('|')
            .nth(1)
            .is_some_and(|cell| cell.trim().parse::<u8>().is_ok())
    };
    let rows = include_str!("../docs/architecture.md")
        .lines()
        .filter(is_floor);
    let mut from_the_top: Vec<&str> = rows
        .flat_map(|row| row.split('|').nth(2).unwrap().split('`').skip(1).step_by(2))
        .collect();
    from_the_top.reverse();
    from_the_top
}

/// The top-level modules that a file names, however it reaches the root. `depth` is how far below that it is.
fn imports(source: &str, depth: usize) -> BTreeSet<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let name = |text: &str| {
        text.trim_start()
            .chars()
            .take_while(|c| c.is_alphanumeric() || *c == '_')
            .collect()
    };
    let mut found = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        let mut nesting = 0;
        found.insert(name(path));
        for (at, letter) in path.char_indices().filter(|_| path.starts_with('{')) {
            nesting += i32::from(letter == '{') - i32::from(letter == '}');
            match (nesting, letter) {
                (0, _) => break,
                (1, '{' | ',') => _ = found.insert(name(&path[at + 1..])),
                _ => {}
            }
        }
    }
    found.remove("");
    found
}

/// Each file below `folder` that is part of the product, with the names of the modules that lead to it.
fn files(folder: &Path, above: &[String]) -> Vec<(Vec<String>, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_for_tests = name.ends_with("tests")
            || above.is_empty() && ["floors", "testing", "lib", "main"].contains(&&*name);
        let module = [above, (name != "mod").then_some(name).as_slice()].concat();
        match () {
            () if is_for_tests => {}
            () if path.is_dir() => found.extend(files(&path, &module)),
            () if path.extension().unwrap() == "rs" => {
                found.push((module, fs::read_to_string(path).unwrap()))
            }
            () => {}
        }
    }
    found
}

fn product() -> Vec<(Vec<String>, String)> {
    files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[])
}

fn going_up(module: &[String], source: &str) -> Vec<String> {
    let order = modules_in_order();
    let height = |name: &str| {
        order
            .iter()
            .position(|it| *it == name)
            .unwrap_or_else(|| panic!("`{name}` has no floor"))
    };
    let above = imports(source, module.len())
        .into_iter()
        .filter(|name| height(name) > height(&module[0]));
    above
        .map(|name| format!("{} imports {name}", module.join("::")))
        .collect()
}

#[test]
fn no_import_goes_up() {
    let files = product();
    assert_eq!(
        files
            .iter()
            .flat_map(|(module, source)| going_up(module, source))
            .collect::<Vec<_>>(),
        [""; 0]
    );
    let present: BTreeSet<&str> = files.iter().map(|(module, _)| module[0].as_str()).collect();
    assert_eq!(present, modules_in_order().into_iter().collect());
}

#[test]
fn an_import_that_goes_up_is_seen_however_it_is_written() {
    let module = ["lesson".to_owned(), "read".to_owned()];
    for line in [
        "use crate::solver::prove;",
        "use crate::{\n    rules::{Move, Position},\n    solver,\n};",
        "let proof = crate::solver::prove(step);",
        "use super::super::solver;",
    ] {
        assert_eq!(
            going_up(&module, line),
            ["lesson::read imports solver"],
            "{line}"
        );
    }
}

#[test]
fn each_module_says_what_it_is_for() {
    let silent = product()
        .into_iter()
        .filter(|(_, source)| !source.starts_with("//! "));
    assert_eq!(
        silent
            .map(|(module, _)| module.join("::"))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn each_type_that_can_cross_a_module_says_what_it_is_for() {
    let mut silent = Vec::new();
    for (module, source) in product() {
        let lines: Vec<&str> = source
            .lines()
            .filter(|line| !line.starts_with("#["))
            .collect();
        let is_type = |line: &str| {
            ["struct", "enum", "trait", "type"].contains(&line.split(' ').nth(1).unwrap_or(""))
        };
        let bare = lines
            .windows(2)
            .filter(|it| it[1].starts_with("pub") && is_type(it[1]) && !it[0].starts_with("///"));
        silent.extend(bare.map(|pair| format!("{}: {}", module.join("::"), pair[1])));
    }
    assert_eq!(silent, [""; 0]);
}
