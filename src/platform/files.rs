//! Reading and writing the user's own files.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::curriculum::{FindTexts, LessonSource};
use crate::decode::decode;
use crate::explain::problem;
use crate::i18n::{Lang, say};
use crate::lesson::{self, Reading, built_in_texts};

/// At most `limit + 1` bytes, so that the caller can refuse a larger file without reading it all.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes the whole file or nothing. Without `replace`, a file that is there already is an error.
pub fn write(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Made through `create_new`, the file gets the user's usual permissions and not a temporary file's private ones.
    let mut draft = tempfile::Builder::new()
        .prefix(".ficheall-")
        .make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all().or_else(pass_if_unsupported)?;
    if !replace {
        match draft.persist_noclobber(path) {
            Ok(_) => return Ok(()),
            Err(failed) if path.symlink_metadata().is_ok() => {
                return Err(io::Error::new(io::ErrorKind::AlreadyExists, failed.error));
            }
            // Shares and memory sticks may have no way to rename without replacing.
            Err(failed) => draft = failed.file,
        }
    }
    draft.persist(path)?;
    Ok(())
}

/// A drive that cannot flush on demand, such as a Mac's SMB share, has still taken the bytes.
fn pass_if_unsupported(error: io::Error) -> io::Result<()> {
    // `ENOTTY`, a Mac's `ENOTSUP` and Windows' "invalid function" and "not supported" have no kind of their own.
    let codes: &[i32] = match () {
        () if cfg!(windows) => &[1, 50],
        () if cfg!(target_os = "macos") => &[25, 45],
        () => &[25],
    };
    let is_unsupported = matches!(
        error.kind(),
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput
    ) || error
        .raw_os_error()
        .is_some_and(|code| codes.contains(&code));
    if is_unsupported { Ok(()) } else { Err(error) }
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Each named file, and each `.toml` below a named folder. With `expect_some`, a folder without any is a problem.
pub fn find_lessons(paths: &[PathBuf], expect_some: bool) -> Vec<LessonSource> {
    let mut sources = Vec::new();
    let mut seen = HashSet::new();
    for path in paths {
        let (found_before, seen_before) = (sources.len(), seen.contains(&identity(path)));
        visit(path, &mut seen, &mut sources);
        if expect_some && !seen_before && sources.len() == found_before {
            sources.push(LessonSource::unreadable(
                &path.display().to_string(),
                say!("problem-no-lessons"),
            ));
        }
    }
    sources
}

/// As `find_lessons`, and reads them.
pub fn read_lessons(paths: &[PathBuf], expect_some: bool) -> Vec<Reading> {
    find_lessons(paths, expect_some)
        .iter()
        .map(LessonSource::read)
        .collect()
}

/// The same for two names of one file, which also ends a loop of links.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn visit(path: &Path, seen: &mut HashSet<PathBuf>, sources: &mut Vec<LessonSource>) {
    if !seen.insert(identity(path)) {
        return;
    }
    let file = path.display().to_string();
    if !path.is_dir() {
        let bytes = read_up_to(path, lesson::MAX_BYTES)
            .map(Arc::from)
            .map_err(|error| problem::io(&error));
        let path = path.to_owned();
        let texts: FindTexts =
            Arc::new(move |id| texts_beside(&path, id).or_else(|| built_in_texts(id)));
        return sources.push(LessonSource { file, bytes, texts });
    }
    let mut inside: Vec<PathBuf> = match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(error) => return sources.push(LessonSource::unreadable(&file, problem::io(&error))),
    };
    inside.sort();
    // Editors and macOS leave hidden twins of a file beside it.
    let is_hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with(['.', '~']))
    };
    for path in inside
        .iter()
        .filter(|path| !is_hidden(path) && (path.is_dir() || has_extension(path, "toml")))
    {
        visit(path, seen, sources);
    }
}

/// The Fluent files of a lesson in a checkout, so that a change can be checked without a build.
fn texts_beside(lesson: &Path, id: &str) -> Option<[String; 2]> {
    let root = identity(lesson).parent()?.parent()?.to_owned();
    let read = |lang: Lang| {
        let path = root
            .join("locales")
            .join(lang.code())
            .join("lessons")
            .join(format!("{id}.ftl"));
        decode(&read_up_to(&path, lesson::MAX_BYTES).ok()?).ok()
    };
    Some([read(Lang::Ga)?, read(Lang::En)?])
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_flush_that_is_not_supported_is_no_failure_but_one_that_lost_bytes_is() {
        let passes = |code: i32| pass_if_unsupported(io::Error::from_raw_os_error(code)).is_ok();
        let (invalid, not_a_terminal, no_such_call, unsupported, input_output, full) =
            (22, 25, 38, 95, 5, 28);
        assert_eq!(
            [invalid, not_a_terminal, no_such_call, unsupported].map(passes),
            [true; 4]
        );
        assert_eq!([input_output, full].map(passes), [false; 2]);
    }
}
