//! A home folder that several launches share.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::window::{GAME, Window, command};

pub(crate) struct Home(pub(crate) TempDir);

impl Home {
    pub(crate) fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    pub(crate) fn with_version_1() -> Home {
        let home = Home::new();
        fs::create_dir_all(home.file("")).unwrap();
        for name in ["state.txt", "games.txt"] {
            fs::copy(
                format!("{}/tests/data/saved-1/{name}", env!("CARGO_MANIFEST_DIR")),
                home.file(name),
            )
            .unwrap();
        }
        home
    }

    /// Creates a home whose state file, in format 3, has these lines.
    pub(crate) fn with_state(lines: &str) -> Home {
        let home = Home::new();
        fs::create_dir_all(home.file("")).unwrap();
        fs::write(home.file("state.txt"), format!("tictactoe state 3\n{lines}\n")).unwrap();
        home
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(".local/state/tictactoe").join(name)
    }

    pub(crate) fn state(&self) -> String {
        fs::read_to_string(self.file("state.txt")).unwrap_or_default()
    }

    pub(crate) fn open(&self, args: &str) -> Window {
        let mut command = command(GAME, args);
        command.env("HOME", self.0.path());
        Window::run(command, 80, 24)
    }

    /// Runs the game, sends each step's keys once that step's text is on screen, and quits.
    pub(crate) fn play(&self, args: &str, steps: &[(&str, &str)]) {
        let mut window = self.open(args);
        for (text, keys) in steps {
            window.wait_for(text).send(keys);
        }
        assert_eq!(window.send("q").status().exit_status(), Some(0));
    }

    pub(crate) fn printed(&self, args: &str) -> String {
        let mut command = Command::new(GAME);
        let output = command
            .args(args.split(' '))
            .env_clear()
            .env("HOME", self.0.path())
            .stdin(Stdio::null())
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }
}
