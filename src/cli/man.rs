//! One manual page for all the commands, made from their `--help`.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use sanban_app::text::Lang;

#[derive(Args)]
#[command(after_help = "Example: sanban man > ~/.local/share/man/man1/sanban.1")]
pub struct Options {}

pub fn run(mut command: Command, lang: Lang) -> anyhow::Result<()> {
    command.build();
    let mut page = Page::default();
    let man = Man::new(command.clone()).title("SANBAN");
    page.add(|text| man.render_title(text))?;
    page.set_type(lang);
    page.add(|text| man.render_name_section(text))?;
    page.describe(&lang.man_synopsis(), &command, lang, &[])?;

    // An option that every command has is told once, above.
    let common: Vec<_> = command.get_arguments().filter(|option| option.is_global_set()).collect();
    let common: Vec<_> =
        common.iter().map(|option| option.get_id().as_str()).chain(["help"]).collect();
    for command in command.get_subcommands().filter(|command| command.get_name() != "help") {
        let heading = format!("SANBAN {}", command.get_name().to_uppercase());
        page.describe(&heading, command, lang, &common)?;
    }
    page.list(
        &lang.man_environment(),
        &[("SANBAN_HOME", lang.man_home()), ("NO_COLOR", lang.man_no_colour())],
    );
    page.list(
        &lang.man_exit_status(),
        &[("0", lang.man_success()), ("1", lang.man_failure()), ("2", lang.man_wrong_usage())],
    );
    Ok(io::stdout().write_all(page.text().as_bytes())?)
}

#[derive(Default)]
struct Page {
    parts: Vec<String>,
}

impl Page {
    /// A hyphenated option cannot be copied, and Japanese has no blanks to break or stretch lines at.
    fn set_type(&mut self, lang: Lang) {
        let mut requests = Roff::new();
        if lang == Lang::Ja {
            requests.control("mso", ["ja.tmac"]);
        }
        self.parts.push(requests.control("nh", []).control("ad", ["l"]).render());
    }

    /// A section with a command's usage, options and examples.
    fn describe(
        &mut self,
        heading: &str,
        command: &Command,
        lang: Lang,
        left_out: &[&str],
    ) -> io::Result<()> {
        let usage = command.clone().render_usage().to_string();
        let usage = usage.split_once(": ").map_or("", |(_, usage)| usage);
        let about = command.get_about().unwrap_or_default().to_string();
        let mut head = Roff::new();
        head.control("SH", [heading]).text([bold(usage)]);
        self.parts.push(head.control("PP", []).text([roman(about)]).render());

        let shown = command.clone().mut_args(|option| {
            let is_hidden = option.is_hide_set() || left_out.contains(&option.get_id().as_str());
            option.hide(is_hidden)
        });
        self.add(|text| Man::new(shown).render_options_section(text))?;
        if let Some(options) = self.parts.last_mut() {
            *options = options.replace("\n.SH ", "\n.SS ");
        }

        let examples = command.get_after_help().unwrap_or_default().to_string();
        let mut foot = Roff::new();
        foot.control("SS", [lang.man_examples().as_str()]).control("nf", []);
        let examples = examples.split_once(':').map_or("", |(_, examples)| examples);
        for line in examples.trim().lines() {
            foot.text([roman(line.trim())]);
        }
        self.parts.push(foot.control("fi", []).render());
        Ok(())
    }

    fn list(&mut self, heading: &str, entries: &[(&str, String)]) {
        let mut list = Roff::new();
        list.control("SH", [heading]);
        for (name, meaning) in entries {
            list.control("TP", []).text([bold(*name)]).text([roman(meaning)]);
        }
        self.parts.push(list.render());
    }

    fn add(&mut self, render: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut part = Vec::new();
        render(&mut part)?;
        self.parts.push(String::from_utf8_lossy(&part).into_owned());
        Ok(())
    }

    /// Each part opens with the same definitions, which are needed only once.
    fn text(&self) -> String {
        let preamble = Roff::new().render();
        let bodies = self.parts.iter().map(|part| part.strip_prefix(&preamble).unwrap_or(part));
        [preamble.as_str()].into_iter().chain(bodies).collect()
    }
}
