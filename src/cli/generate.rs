//! Shell completions and the manual page, both made from the flags.

use std::io;

use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::flags::{self, Flags};

/// When the flags last changed.
const MANUAL_DATE: &str = "2026-12-25";

/// Shows every flag, and tells the shells not to offer file names as values.
fn in_full(command: Command) -> Command {
    let described = |arg: Arg| match arg.get_action().takes_values() {
        true => arg.value_hint(ValueHint::Other),
        false => arg.hide(false),
    };
    command.mut_args(described).mut_subcommands(in_full)
}

pub(super) fn completions(shell: Shell) -> Vec<u8> {
    // The generator panics if a write fails, so it is not given the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut in_full(Flags::command()), flags::NAME, &mut script);
    // Bash would fall back on file names wherever the script offers nothing.
    String::from_utf8_lossy(&script).replace(" -o bashdefault -o default", "").into_bytes()
}

/// One page for the whole program. Left to itself, clap refers to a page for each command.
pub(super) fn manual_page() -> io::Result<Vec<u8>> {
    let mut program = in_full(Flags::command());
    program.build();
    let mut page = Vec::new();
    let man = Man::new(program.clone()).date(MANUAL_DATE);
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    page.extend(format!(".SH SYNOPSIS\n.nf\n{} [OPTIONS]\n", flags::NAME).bytes());
    let usages: Vec<_> = program.get_subcommands_mut().map(usage).collect();
    page.extend(format!("{}\n.fi\n", usages.join("\n")).bytes());
    man.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    for (command, usage) in program.get_subcommands().zip(usages) {
        let mut sections = Vec::new();
        let man = Man::new(command.clone());
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let sections = String::from_utf8_lossy(&sections)
            .replace(".SH DESCRIPTION", &format!(".SS \"{usage}\""))
            .replace(".SH OPTIONS", ".PP");
        page.extend(sections.bytes());
    }
    page.extend(
        format!(".SH EXAMPLES\n.nf\n{}\n.fi\n", flags::EXAMPLES.replace('-', "\\-")).bytes(),
    );
    Ok(page)
}

fn usage(command: &mut Command) -> String {
    command.render_usage().to_string().replace("Usage: ", "")
}
