//! The words of the page around the web build, which are needed before the program has loaded.

use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Message, PatternElement};

use super::Built;

const PAGES: [&str; 2] = ["index.html", "manifest.webmanifest"];

/// Writes each page for `scripts/build-web`, with its messages in place of `{{LANGUAGE ID}}`.
pub fn write_pages(root: &Path, out: &Path) -> Built<()> {
    for name in PAGES {
        let mut page = fs::read_to_string(root.join("web/site").join(name))?;
        for lang in ["ga", "en"] {
            for file in ["app", "web"] {
                let source = fs::read_to_string(root.join(format!("locales/{lang}/{file}.ftl")))?;
                // The tests of the locales name what is not Fluent, and `build-web` a message that is missing.
                let resource = fluent_syntax::parser::parse(source.trim_start_matches('\u{feff}'))
                    .unwrap_or_else(|(sound, _)| sound);
                for entry in &resource.body {
                    if let Entry::Message(message) = entry
                        && let Some(html) = html(message)
                    {
                        page = page.replace(&format!("{{{{{lang} {}}}}}", message.id.name), &html);
                    }
                }
            }
        }
        fs::write(out.join(name), page)?;
    }
    Ok(())
}

/// None for a message with a variable.
fn html(message: &Message<&str>) -> Option<String> {
    let elements = message.value.as_ref()?.elements.iter();
    let words: Option<String> = elements
        .map(|element| match element {
            PatternElement::TextElement { value } => Some(*value),
            PatternElement::Placeable { .. } => None,
        })
        .collect();
    let escapes = [("`", ""), ("&", "&amp;"), ("<", "&lt;"), ("\"", "&quot;")];
    Some(
        escapes
            .iter()
            .fold(words?, |words, (sign, escape)| words.replace(sign, escape)),
    )
}
