use anyhow::{Result, bail};
use clap::Args;
use sanban_app::setup::Style;

use super::front_end::{FrontEnd, FrontOptions};
use super::input::Input;
use super::options::Usage;

#[derive(Args)]
#[command(after_help = "Examples:
  sanban study gomoku --rule renju
  sanban study openings.sgf")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    pub front: FrontOptions,
}

pub fn run(options: &Options, front: FrontEnd) -> Result<()> {
    let (lang, is_json) = (front.lang, front.console(Style::default()).is_json);
    let mut record = options.input.blank(lang)?;
    if record.is_none() {
        options.input.for_each_record(lang, is_json, |read| match record.replace(read) {
            Some(_) => bail!(Usage(lang.pick_one_to_study())),
            None => Ok(()),
        })?;
    }
    let autosave = front.store.autosave();
    record.map_or(Ok(()), |record| {
        let session = front.store.study(record);
        front.open(session, autosave)
    })
}
