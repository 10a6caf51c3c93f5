use std::io::{self, Write};

use clap::{Args, Command, ValueHint};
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

pub fn run(options: &Options, command: Command) -> anyhow::Result<()> {
    // Only a file's path is completed with its blanks quoted in bash.
    let mut command = command.mut_subcommands(|command| {
        command.mut_args(|option| match option.get_value_hint() {
            ValueHint::AnyPath => option.value_hint(ValueHint::FilePath),
            _ => option,
        })
    });
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut command, env!("CARGO_BIN_NAME"), &mut script);
    if options.shell == Shell::Fish {
        script.extend(fish_arguments(&command).bytes());
    }
    Ok(io::stdout().write_all(&script)?)
}

/// The generator for fish leaves out the values of positional arguments, such as the games.
fn fish_arguments(command: &Command) -> String {
    let line = |command: &Command| {
        let values = command.get_positionals().next()?.get_possible_values();
        let offered = values.iter().filter(|value| !value.is_hide_set());
        let names: Vec<_> = offered.map(|value| value.get_name()).collect();
        let condition = format!(
            "__fish_seen_subcommand_from {}; and __fish_is_nth_token 2",
            command.get_name()
        );
        (!names.is_empty())
            .then(|| format!("complete -c sanban -n '{condition}' -f -a '{}'\n", names.join(" ")))
    };
    command.get_subcommands().filter_map(line).collect()
}
