//! The file that a command was asked to write with `-o`.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::{Args, CommandResult, Failure};
use crate::explain::problem;
use crate::i18n::say;
use crate::platform::files;

/// The path given with `-o`, and whether a file there may be replaced.
pub struct Output {
    pub path: PathBuf,
    pub force: bool,
}

impl Output {
    /// The name must end in one of `extensions`, so that a slip cannot put a PDF over a lesson.
    pub fn of(args: &Args, extensions: &[&str]) -> Result<Self, Failure> {
        let path = args.output()?;
        if extensions
            .iter()
            .any(|extension| files::has_extension(&path, extension))
        {
            return Ok(Self {
                path,
                force: args.has("force"),
            });
        }
        let known: Vec<String> = extensions
            .iter()
            .map(|extension| format!("FILE.{extension}"))
            .collect();
        let value = path.display().to_string();
        Err(Failure::Usage(say!(
            "usage-bad-value",
            flag = "-o",
            value = value,
            known = known.join(", ")
        )))
    }

    pub fn write(&self, bytes: &[u8]) -> CommandResult {
        files::write(&self.path, bytes, self.force).map_err(|error| {
            let why = match error.kind() {
                _ if self.path.is_dir() => say!("problem-io-folder"),
                ErrorKind::AlreadyExists => problem::io(&error).then(&say!("output-force")),
                _ => problem::io(&error),
            };
            Failure::Input(say!(
                "output-failed",
                path = self.path.display().to_string(),
                why = why
            ))
        })
    }
}
