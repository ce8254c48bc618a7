//! Shell completions and the manual page, both made from the flags.

use std::io;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::flags::{self, Flags};

pub(super) fn completions(shell: Shell) -> Vec<u8> {
    // The generator panics if a write fails, so it is not given the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Flags::command(), flags::NAME, &mut script);
    script
}

/// One page for the whole program. Left to itself, clap refers to a page for each command.
pub(super) fn manual_page() -> io::Result<Vec<u8>> {
    let mut program = Flags::command();
    program.build();
    let (mut page, man) = (Vec::new(), Man::new(program.clone()));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    for command in program.get_subcommands() {
        let (mut sections, man) = (Vec::new(), Man::new(command.clone()));
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let sections = String::from_utf8_lossy(&sections)
            .replace(".SH SYNOPSIS", &format!(".SS {}", command.get_name()))
            .replace(".SH DESCRIPTION", ".PP")
            .replace(".SH OPTIONS", ".PP");
        page.extend(sections.bytes());
    }
    page.extend(
        format!(".SH EXAMPLES\n.nf\n{}\n.fi\n", flags::EXAMPLES.replace('-', "\\-")).bytes(),
    );
    Ok(page)
}
