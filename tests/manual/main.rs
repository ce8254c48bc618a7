//! Runs the manual's examples as they are written, and checks the docs and the folders' order.

#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn pages() -> Vec<(PathBuf, String)> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(top.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    docs.chain([top.join("README.md")]).map(read).collect()
}

/// Runs a shell command with the game on the path, and returns what it prints.
fn shown(command: &str) -> String {
    let folder = Path::new(env!("CARGO_BIN_EXE_tictactoe")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let script = format!("exec 2>&1; {command}");
    // The examples run against a copy of the sample saved files.
    let home = tempfile::tempdir().unwrap();
    let (sample, saved) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/saved-3"), home.path().join("tictactoe"));
    Command::new("cp").args(["-R", sample]).arg(saved).status().unwrap();
    let output = Command::new("sh")
        .args(["-c", &script])
        .env("PATH", path)
        .env("HOME", home.path())
        .env("XDG_STATE_HOME", home.path())
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// In a `console` block, each `$` line is a command and the lines after it are its whole output.
#[test]
fn every_example_prints_what_the_manual_shows() {
    let mut examples = 0;
    for (path, page) in pages() {
        for block in page.split("```console").skip(1) {
            let block = block.split_once("\n```").unwrap().0;
            for example in block.split("\n$ ").skip(1) {
                let (command, output) = example.split_once('\n').unwrap();
                assert_eq!(shown(command), format!("{output}\n"), "{command} in {path:?}");
                examples += 1;
            }
        }
    }
    let prompts: usize = pages().iter().map(|(_, page)| page.matches("\n$ ").count()).sum();
    assert!(examples > 0 && examples == prompts, "ran {examples} of {prompts} examples");
}

#[test]
fn the_readme_lists_every_page_and_a_page_lists_every_flag() {
    let (readme, flags) =
        (include_str!("../../README.md"), include_str!("../../docs/command-line.md"));
    for (path, _) in pages().iter().filter(|(path, _)| !path.ends_with("README.md")) {
        assert!(readme.contains(&format!("(docs/{})", path.file_name().unwrap().display())));
    }
    let commands = "tictactoe --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\).*/\\1/p'";
    let help =
        shown(&format!("for command in '' $({commands}); do tictactoe $command --help; done"));
    assert!(help.contains("--kind") && help.contains("--bind"), "{help}");
    for flag in help.split_whitespace().filter(|word| word.starts_with("--")) {
        assert!(flags.contains(&format!("`{}", flag.trim_end_matches([';', ',']))), "{flag}");
    }
}

#[test]
fn each_folder_uses_only_those_before_it_and_the_first_three_do_no_io() {
    const FOLDERS: [&str; 5] = ["game", "ai", "app", "io", "ui"];
    for (index, folder) in FOLDERS.into_iter().enumerate() {
        let later = FOLDERS[index + 1..].iter().map(|later| format!("crate::{later}::"));
        let io = ["std::fs", "std::net", "std::io", "SystemTime", "crossterm"].map(String::from);
        let forbidden: Vec<_> = later.chain(io.into_iter().filter(|_| index < 3)).collect();
        let mut paths =
            vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)];
        while let Some(path) = paths.pop() {
            if path.file_stem().is_some_and(|name| name == "tests") {
                continue;
            } else if path.is_dir() {
                paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
                continue;
            }
            let source = std::fs::read_to_string(&path).unwrap();
            let used = forbidden.iter().find(|name| source.contains(*name));
            assert_eq!(used, None, "{}", path.display());
        }
    }
}
