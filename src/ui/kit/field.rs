//! Text fields.

use std::sync::Arc;

use eframe::egui::epaint::text::ByteIndex;
use eframe::egui::text::{LayoutJob, LayoutSection, TextFormat};
use eframe::egui::{Galley, Margin, Response, TextBuffer, TextEdit, TextStyle, Ui, vec2};

use super::{Style, text};
use crate::i18n::Text;
use crate::ui::Look;
use crate::ui::look::size;

/// A labelled text field of so many lines.
pub fn field(ui: &mut Ui, label: &Text, value: &mut String, lines: usize) -> Response {
    labelled(ui, label, value, lines, "")
}

/// A field of one line that shows, while it is empty, what will be used instead.
pub fn field_or(ui: &mut Ui, label: &Text, value: &mut String, usual: &str) -> Response {
    labelled(ui, label, value, 1, usual)
}

fn labelled(ui: &mut Ui, label: &Text, value: &mut String, lines: usize, usual: &str) -> Response {
    text(ui, label, Style::Strong);
    let has_right_to_left = value.contains(is_right_to_left);
    let mut edit = if lines > 1 {
        TextEdit::multiline(value).desired_rows(lines)
    } else {
        TextEdit::singleline(value)
    };
    let mut layouter = |ui: &Ui, typed: &dyn TextBuffer, width: f32| {
        in_typed_order(
            ui,
            typed.as_str(),
            if lines > 1 { width } else { f32::INFINITY },
        )
    };
    if has_right_to_left {
        edit = edit.layouter(&mut layouter);
    }
    if !usual.is_empty() {
        edit = edit.hint_text(usual);
    }
    let response = ui.add(
        edit.desired_width(f32::INFINITY)
            .margin(Margin::symmetric(12, 10))
            .min_size(vec2(0.0, size::TARGET)),
    );
    let name = label.joined(Look::of(ui).view, " / ");
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// Hebrew, Arabic and their neighbours.
fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// egui miscounts a right-to-left word, and the caret is then wrong in all that follows. Letter by letter it is not.
fn in_typed_order(ui: &Ui, typed: &str, width: f32) -> Arc<Galley> {
    let format = TextFormat::simple(TextStyle::Body.resolve(ui.style()), Look::of(ui).colors.ink);
    let mut job = LayoutJob::single_section(typed.to_owned(), format.clone());
    (job.wrap.max_width, job.keep_trailing_whitespace) = (width, true);
    let mut end = 0;
    let section = |part: &str| {
        end += part.len();
        LayoutSection::new(ByteIndex(end - part.len())..ByteIndex(end), format.clone())
    };
    if !typed.is_empty() {
        job.sections = typed
            .split_inclusive(is_right_to_left)
            .map(section)
            .collect();
    }
    ui.fonts_mut(|fonts| fonts.layout_job(job))
}
