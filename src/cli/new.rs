//! `ficheall new`: a commented lesson to start from.

use super::output::Output;
use super::{Args, Command, CommandResult, Failure, tell};
use crate::authoring::ids::{ids_like, slug};
use crate::curriculum::Curriculum;
use crate::i18n::say;
use crate::lesson::template;
use crate::platform::files;

pub const COMMAND: Command = Command {
    name: "new",
    switches: &["force"],
    options: &[],
    run,
};

fn run(args: &Args) -> CommandResult {
    let [path] = args.exactly("FILE.toml")?;
    let name = path.display().to_string();
    // A folder of lessons is searched for this ending alone.
    if !files::has_extension(path, "toml") {
        return Err(Failure::Usage(say!("new-needs-toml", path = name)));
    }
    let curriculum = Curriculum::built_in();
    let wanted = slug(&path.file_stem().unwrap_or_default().to_string_lossy());
    let id = ids_like(&wanted)
        .find(|id| curriculum.find(id).is_none())
        .unwrap_or_default();
    // If the folder cannot be made, writing says why.
    _ = path.parent().map(std::fs::create_dir_all);
    Output {
        path: path.to_owned(),
        force: args.has("force"),
    }
    .write(template(&id, args.view()).as_bytes())?;
    tell(&say!("new-written", path = name), args.view());
    Ok(())
}
