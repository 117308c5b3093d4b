//! A command line, checked against what its command takes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use lexopt::Arg;

use super::{COMMANDS, Command, Failure, window};
use crate::i18n::{View, say};

/// The flags and plain arguments of a command.
#[derive(Default)]
pub struct Args {
    flags: Vec<(&'static str, OsString)>,
    pub positional: Vec<OsString>,
    /// The language, where `--lang` gave one.
    pub lang: Option<View>,
}

/// Found before anything else is read, so that a usage error comes in the right language.
pub fn language(words: &[OsString]) -> Option<View> {
    let words: Vec<&str> = words.iter().filter_map(|word| word.to_str()).collect();
    let after_flag = words
        .windows(2)
        .filter(|pair| pair[0] == "--lang")
        .map(|pair| pair[1]);
    after_flag
        .chain(words.iter().filter_map(|word| word.strip_prefix("--lang=")))
        .find_map(View::from_code)
}

fn takes_value(name: &str) -> bool {
    name == "lang"
        || COMMANDS
            .iter()
            .chain([&window::COMMAND])
            .any(|command| command.options.contains(&name))
}

impl Args {
    pub(super) fn parse(words: Vec<OsString>) -> Result<(&'static Command, Self), Failure> {
        let mut parser = lexopt::Parser::from_args(words);
        let (mut given, mut positional): (Vec<(String, OsString)>, Vec<OsString>) =
            Default::default();
        let unknown = |flag: String| Failure::Usage(say!("usage-unknown-flag", flag = flag));
        let stray_value = |error: lexopt::Error| match error {
            lexopt::Error::UnexpectedValue { option, value } => {
                unknown(format!("{option}={}", value.display()))
            }
            other => unknown(other.to_string()),
        };
        while let Some(arg) = parser.next().map_err(stray_value)? {
            let name = match arg {
                Arg::Value(value) => {
                    positional.push(value);
                    continue;
                }
                Arg::Long(name) => name.to_owned(),
                Arg::Short('o') => "output".to_owned(),
                Arg::Short('h') => "help".to_owned(),
                Arg::Short('V') => "version".to_owned(),
                Arg::Short(letter) => return Err(unknown(format!("-{letter}"))),
            };
            let value = if takes_value(&name) {
                parser.value().map_err(|_| missing(&name))?
            } else {
                OsString::new()
            };
            given.push((name, value));
        }
        let named = positional
            .first()
            .and_then(|word| COMMANDS.iter().find(|command| *word == *command.name));
        if named.is_some() {
            positional.remove(0);
        }
        let command = named.unwrap_or(&window::COMMAND);
        let known = || {
            command
                .switches
                .iter()
                .chain(command.options)
                .chain(&["lang", "help", "version"])
        };
        let flags = given.into_iter().map(|(name, value)| {
            known()
                .find(|flag| **flag == name)
                .map(|flag| (*flag, value))
                .ok_or_else(|| unknown(format!("--{name}")))
        });
        let mut args = Self {
            flags: flags.collect::<Result<_, _>>()?,
            positional,
            lang: None,
        };
        args.lang = args.parsed("lang", "ga, en, both", View::from_code)?;
        Ok((command, args))
    }

    pub fn view(&self) -> View {
        self.lang.unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        self.flags.iter().any(|(flag, _)| *flag == name)
    }

    /// Every value of a flag that may be given more than once.
    pub fn paths<'a>(&'a self, name: &'a str) -> impl Iterator<Item = PathBuf> + 'a {
        self.flags
            .iter()
            .filter(move |(flag, _)| *flag == name)
            .map(|(_, value)| value.into())
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.paths(name).last()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.path(name)
            .map(|value| value.to_string_lossy().into_owned())
    }

    /// A flag's value as `read` understands it; `expected` shows what it should look like.
    pub fn parsed<T>(
        &self,
        name: &str,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let bad = |value: &str| {
            Failure::Usage(say!(
                "usage-bad-value",
                flag = format!("--{name}"),
                value = value,
                known = expected
            ))
        };
        self.text(name)
            .map(|value| read(&value).ok_or_else(|| bad(&value)))
            .transpose()
    }

    /// The path given with `-o`, which is required.
    pub fn output(&self) -> Result<PathBuf, Failure> {
        self.path("output").ok_or_else(|| missing("output"))
    }

    /// Exactly `N` plain arguments; `expected` names them.
    pub fn exactly<const N: usize>(&self, expected: &str) -> Result<[&Path; N], Failure> {
        let all: Vec<&Path> = self.positional.iter().map(Path::new).collect();
        all.try_into().map_err(|_| match N {
            0 => Failure::Usage(say!("usage-no-arguments")),
            _ => Failure::Usage(say!("usage-arguments", known = expected)),
        })
    }
}

fn missing(name: &str) -> Failure {
    Failure::Usage(say!(
        "usage-missing-value",
        flag = if name == "output" {
            "-o".to_owned()
        } else {
            format!("--{name}")
        }
    ))
}
