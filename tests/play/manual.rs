//! The manual page and the shells' completions.

use crate::home::Home;

#[test]
fn the_manual_page_has_a_section_for_each_command_in_both_languages() {
    let home = Home::new();
    let help = home.run("--help", "").out;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<_> = (listed.take_while(|line| !line.is_empty()))
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.contains(&"play") && commands.contains(&"man"), "{commands:?}");
    for (lang, words) in [("en", "Go on with an unfinished game"), ("ja", "途中の対局を再開する")]
    {
        let page = home.run(&format!("man --lang {lang}"), "");
        page.says(".TH SANBAN 1").says(words).says(r"\-\-sprt").says("SANBAN_HOME");
        for command in &commands {
            page.says(&format!(".SH \"SANBAN {}\"", command.to_uppercase()));
        }
    }
}

#[test]
fn each_shell_gets_completions_for_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Home::new().run(&format!("completions {shell}"), "").says("puzzle").says("opening-plies");
    }
    Home::new().run("completions fish", "").says("-f -a 'othello gomoku hounds'");
    Home::new().run("completions csh", "").fails(2, "zsh");
}
