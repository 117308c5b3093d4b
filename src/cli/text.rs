//! `ficheall text`: every sentence of the product, for checkers and proofreaders.

use serde::Serialize;

use super::output::Output;
use super::{Args, Command, CommandResult};
use crate::i18n::catalogue::sentences;
use crate::print::proofreading_sheet;

pub const COMMAND: Command = Command {
    name: "text",
    switches: &["json", "force"],
    options: &["output"],
    run,
};

#[derive(Serialize)]
struct Json {
    id: String,
    ga: String,
    en: String,
}

fn run(args: &Args) -> CommandResult {
    let [] = args.exactly("")?;
    if args.has("output") {
        Output::of(args, &["html", "htm"])?.write(proofreading_sheet(args.view()).as_bytes())?;
    }
    if args.has("json") {
        let all: Vec<Json> = sentences()
            .into_iter()
            .map(|it| Json {
                id: it.id(),
                ga: it.text.ga,
                en: it.text.en,
            })
            .collect();
        super::print(&serde_json::to_string_pretty(&all).unwrap_or_default());
    } else if !args.has("output") {
        let entries: Vec<String> = sentences()
            .iter()
            .map(|it| format!("[{}]\n{}", it.id(), it.text.joined(args.view(), "\n")))
            .collect();
        super::print(&entries.join("\n\n"));
    }
    Ok(())
}
