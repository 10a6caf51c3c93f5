use anyhow::Result;
use clap::Args;

use super::front_end::{FrontEnd, FrontOptions};
use super::input::Input;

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
    let (lang, input) = (front.lang, &options.input);
    let record = match input.blank(lang)? {
        None => input.only_record(lang, front.options.json, &lang.pick_one_to_study())?,
        blank => blank,
    };
    record.map(|record| front.store.study(record)).map_or(Ok(()), |study| front.open_new(study))
}
