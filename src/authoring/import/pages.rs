//! The moves of a game that no exercise has asked for, as pages to watch. Each comment and arrow stays with its position.

use std::collections::HashSet;

use super::{mark, stacked};
use crate::i18n::{Text, say};
use crate::lesson::{Goal, Step};
use crate::rules::Game;
use crate::rules::pgn::{GameTree, MoveNode};

/// The most moves, of both sides, on one page.
const LONGEST_PAGE: usize = 16;

pub fn still(node: &MoveNode, text: Text) -> Step {
    let mut step = Step::new(
        "",
        node.position.clone(),
        Goal::Show { play: Vec::new() },
        text,
    );
    step.prompt.marks = node.drawn.iter().map(mark).collect();
    step
}

/// What follows the `played` nodes, and then each variation, as far as `is_wanted` wants their lines.
pub fn rest(
    record: &GameTree,
    played: &[usize],
    is_wanted: impl Fn(&[usize]) -> bool,
) -> Vec<Step> {
    let last = played.last().copied().unwrap_or(GameTree::START);
    let played: HashSet<usize> = played.iter().copied().chain([GameTree::START]).collect();
    let onward = record.node(last).children.first().copied();
    let variations = record.nodes().iter().enumerate().flat_map(|(at, node)| {
        node.children
            .iter()
            .copied()
            .skip(usize::from(!played.contains(&at)))
    });
    let variations = variations.filter(|at| !played.contains(at) && Some(*at) != onward);
    let opening = |first: usize| {
        if Some(first) == onward {
            say!("import-watch")
        } else {
            say!("import-variation")
        }
    };
    let lines = onward
        .into_iter()
        .chain(variations)
        .map(|first| (first, record.line_from(first).collect::<Vec<usize>>()));
    lines
        .filter(|(_, line)| is_wanted(line))
        .flat_map(|(first, line)| watched(record, &line, &opening(first)))
        .collect()
}

/// A line played out in stretches, each of which ends at a comment, at arrows or at a null move.
fn watched(record: &GameTree, line: &[usize], opening_words: &Text) -> Vec<Step> {
    let stretches =
        line.split_inclusive(|at| record.node(*at).is_annotated() || record.node(*at).mv.is_none());
    let as_step = |(place, stretch): (usize, &[usize])| {
        let (first, last) = (*stretch.first()?, record.node(*stretch.last()?));
        let mut game = Game::new(record.before(first).clone());
        stretch
            .iter()
            .filter_map(|at| record.node(*at).mv)
            .for_each(|mv| game.play(mv));
        // Black's move needs a number only where it comes first.
        let label = |at: &usize| {
            let numbered = record.label(*at);
            numbered
                .split_once("... ")
                .filter(|_| *at != first)
                .map_or(&*numbered, |(_, mv)| mv)
                .to_owned()
        };
        let labels: Vec<String> = stretch.iter().map(label).collect();
        let opening = if place == 0 {
            opening_words.clone()
        } else {
            Text::default()
        };
        let text = stacked([
            &opening.then(&Text::same(labels.join(" "))),
            &Text::same(&last.comment),
        ]);
        Some(Step {
            game,
            ..still(last, text)
        })
    };
    stretches
        .flat_map(|stretch| stretch.chunks(LONGEST_PAGE))
        .enumerate()
        .filter_map(as_step)
        .collect()
}
