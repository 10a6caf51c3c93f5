//! The parser's own words, its help and its complaints, in Japanese.

use std::ffi::OsString;

use clap::builder::PossibleValue;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, ValueEnum};
use sanban_app::text::{Lang, Wording, japanese_help};

/// What the last `--lang` says, which must be known before the command line can be found wrong.
pub fn asked_language(arguments: &[OsString]) -> Option<Lang> {
    let words =
        arguments.iter().filter_map(|word| word.to_str()).flat_map(|word| word.splitn(2, '='));
    let (_, name) =
        words.clone().zip(words.skip(1)).filter(|&(word, _)| word == "--lang").last()?;
    Lang::from_str(name, true).ok()
}

pub fn in_japanese(mut command: Command) -> Command {
    // Building it brings in --help and the global options, so that they are translated too.
    command.build();
    translate(command)
}

fn translate(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let heading = |english| japanese_help("", english).unwrap_or("");
    let template =
        format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", heading("Usage"));
    let examples = command
        .get_after_help()
        .map(|text| text.to_string().replace("Examples:", "例:").replace("Example:", "例:"));
    let command = command.mut_subcommands(translate).mut_args(|argument| {
        let usual_group = if argument.is_positional() { "Arguments" } else { "Options" };
        let group = japanese_help("", argument.get_help_heading().unwrap_or(usual_group));
        let mut help = japanese_help(&name, &key(&argument)).unwrap_or("").to_owned();
        let (values, takes_value) =
            (argument.get_possible_values(), argument.get_action().takes_values());
        if takes_value && !values.is_empty() {
            let names: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
            help += &format!(" [{}]", names.join(", "));
        }
        let default = argument.get_default_values().first().filter(|_| takes_value);
        let default = default.map(|value| format!("（既定 {}）", value.display()));
        let argument = argument.hide_possible_values(true).hide_default_value(default.is_some());
        argument.help(help + &default.unwrap_or_default()).long_help(None).help_heading(group)
    });
    let about = japanese_help(&name, "").unwrap_or("");
    let command = command
        .about(about)
        .long_about(None)
        .help_template(template)
        .subcommand_help_heading(heading("Commands"));
    match examples {
        Some(examples) => command.after_help(examples),
        None => command,
    }
}

fn key(argument: &Arg) -> String {
    argument.get_long().map_or_else(|| argument.get_id().to_string(), |long| format!("--{long}"))
}

/// What is wrong with a command line, unless it is something that only the parser can put in words.
pub fn complaint(error: &clap::Error, lang: Lang) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    if error.kind() == ErrorKind::InvalidUtf8 {
        return Some(lang.not_unicode_argument());
    }
    let argument =
        part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand))?;
    let complaint = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            lang.unknown_argument(&argument)
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            lang.bad_value(&value, &argument)
        }
        (ErrorKind::InvalidValue, None) => lang.missing_value(&argument),
        (ErrorKind::TooManyValues, _) => lang.needs_no_value(&argument),
        (ErrorKind::MissingRequiredArgument, _) => lang.missing_arguments(&argument),
        (ErrorKind::ArgumentConflict, _) => {
            lang.clashing_arguments(&argument, &part(ContextKind::PriorArg)?)
        }
        _ => return None,
    };
    let values = part(ContextKind::ValidValue).map(|values| lang.possible_values(&values));
    let cause = std::error::Error::source(error).and_then(|cause| expectation(cause, lang));
    let lines = [Some(complaint), values, cause, Some(lang.see_help())];
    Some(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

/// What a value must be. The parser tells of a range only in a sentence: `0 is not in 1..=256`.
fn expectation(cause: &(dyn std::error::Error + 'static), lang: Lang) -> Option<String> {
    if let Some(wording) = cause.downcast_ref::<Wording>() {
        return Some(wording.in_lang(lang).to_owned());
    }
    let sentence = cause.to_string();
    match sentence.split_once(" is not in ").and_then(|(_, range)| range.split_once("..")) {
        Some((least, "")) => Some(lang.whole_number_from(least)),
        Some((least, most)) => Some(lang.whole_number_between(least, most.trim_start_matches('='))),
        None => cause.is::<std::num::ParseIntError>().then(|| lang.whole_number()),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_has_examples_that_parse() {
        let root = super::super::Cli::command();
        for command in root.get_subcommands().chain([&root]) {
            let help = command.get_after_help().unwrap_or_default().to_string();
            let examples: Vec<_> = (help.lines())
                .map(|line| line.trim_start_matches("Example:").trim())
                .filter(|line| line.starts_with("sanban"))
                .collect();
            assert!(!examples.is_empty(), "{} has no example", command.get_name());
            for example in examples {
                let words = shell_words::split(example).unwrap();
                let words = words.iter().take_while(|word| !word.starts_with(['>', '|']));
                let parsed = root.clone().try_get_matches_from(words);
                assert!(parsed.is_ok(), "{example}: {parsed:?}");
            }
        }
    }

    #[test]
    fn no_complaint_about_a_value_is_left_in_english() {
        let root = super::super::Cli::command();
        for command in root.get_subcommands() {
            for (option, value) in command
                .get_arguments()
                .filter_map(Arg::get_long)
                .flat_map(|it| [(it, "0"), (it, "?"), (it, "99999")])
            {
                let line = ["sanban", command.get_name(), &format!("--{option}={value}")];
                let Err(error) = root.clone().try_get_matches_from(line) else { continue };
                let said =
                    complaint(&error, Lang::Ja).unwrap_or_else(|| panic!("{line:?}: {error}"));
                assert!(said.lines().all(|line| line.chars().any(|c| c >= '\u{3000}')), "{said}");
            }
        }
    }

    #[test]
    fn every_command_option_and_heading_has_its_japanese() {
        let root = super::super::Cli::command();
        for command in root.get_subcommands().chain([&root]) {
            let headings =
                command.get_arguments().filter_map(Arg::get_help_heading).map(str::to_owned);
            for key in command.get_arguments().map(key).chain(headings).chain([String::new()]) {
                assert!(
                    japanese_help(command.get_name(), &key).is_some(),
                    "{} {key}",
                    command.get_name()
                );
            }
        }
    }
}
