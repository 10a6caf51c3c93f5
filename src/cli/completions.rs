use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;

#[derive(Args)]
#[command(after_help = "Examples:
  sanban completions bash > ~/.local/share/bash-completion/completions/sanban
  sanban completions zsh > ~/.zfunc/_sanban
  sanban completions fish > ~/.config/fish/completions/sanban.fish
  sanban completions powershell >> $PROFILE")]
pub struct Options {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(options: &Options, mut command: Command) -> anyhow::Result<()> {
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut command, env!("CARGO_BIN_NAME"), &mut script);
    Ok(io::stdout().write_all(&script)?)
}
