//! One game as steps: its main line to play, then its variations to watch. Each comment and arrow stays with its position.

use super::mark;
use crate::lesson::{Duel, Goal, Prompt, Step, Turn};
use crate::rules::pgn::{Node, Record, Tags};
use crate::rules::{Color, Game};
use crate::solver::prove;
use crate::text::{Lang, Text};
use crate::words::{board::spoken, say};

/// A set position with a line no longer than this, in moves of both sides, is a puzzle.
const LONGEST_PUZZLE: usize = 7;
/// Longer mates take the solver too long for a file of thousands.
const LONGEST_OPEN_MATE: usize = 3;

pub fn of_game(record: &Record, tags: &Tags, title: &Text) -> Vec<Step> {
    let line: Vec<usize> = record.line_from(Record::START).skip(1).collect();
    let start = record.node(Record::START);
    let winner = if tags.result == "0-1" { Color::Black } else { Color::White };
    let learner = tags.orientation.unwrap_or(if tags.set_up { start.position.turn() } else { winner });
    let intro = stacked(title, &comment(start));
    let is_puzzle = tags.set_up
        && line.len() <= LONGEST_PUZZLE
        && line.iter().rev().skip(1).all(|at| !record.node(*at).is_annotated());
    let maker = Maker { record, learner, hides_moves: tags.interactive || is_puzzle };

    let mut steps = Vec::new();
    if line.is_empty() || line.iter().any(|at| record.node(*at).mv.is_none()) {
        steps.push(maker.still(start, intro));
        steps.extend(maker.watched(&line, &Text::default()));
    } else {
        steps.push(maker.open_mate(&line, &intro).unwrap_or_else(|| maker.guided(&line, intro)));
        let end = record.end();
        if !end.drawn.is_empty() {
            let text = if end.comment.is_empty() { say!("import-end") } else { comment(end) };
            steps.push(maker.still(end, text));
        }
    }
    for first in record.nodes().iter().flat_map(|node| node.children.iter().skip(1)) {
        steps.extend(
            maker.watched(&record.line_from(*first).collect::<Vec<usize>>(), &say!("import-variation")),
        );
    }
    steps
}

fn comment(node: &Node) -> Text {
    Text::same(&node.comment)
}

/// One text on a line under another.
fn stacked(upper: &Text, lower: &Text) -> Text {
    let [ga, en] =
        Lang::ALL.map(|lang| format!("{}\n{}", upper.get(lang), lower.get(lang)).trim().to_owned());
    Text { ga, en }
}

fn filled(text: Text) -> Option<Text> {
    Some(text).filter(|text| !text.is_empty())
}

struct Maker<'a> {
    record: &'a Record,
    learner: Color,
    /// The learner is to find each move, and is not told it.
    hides_moves: bool,
}

impl Maker<'_> {
    fn step(&self, node: &Node, goal: Goal, text: Text) -> Step {
        let mut step = Step::new("", node.position.clone(), goal, text);
        step.view = self.learner;
        step.prompt.marks = node.drawn.iter().map(mark).collect();
        step
    }

    fn still(&self, node: &Node, text: Text) -> Step {
        self.step(node, Goal::Show { play: Vec::new() }, text)
    }

    /// The last comment, unless it has arrows and so a step of its own.
    fn closing_words(&self) -> Option<Text> {
        filled(comment(self.record.end())).filter(|_| self.record.end().drawn.is_empty())
    }

    /// A short mate is left open, so that any mate counts and the other side defends as well as it can.
    fn open_mate(&self, line: &[usize], intro: &Text) -> Option<Step> {
        let (start, end) = (self.record.node(Record::START), self.record.end());
        let fits = self.hides_moves
            && line.len() <= LONGEST_OPEN_MATE
            && line.iter().rev().skip(1).all(|at| !self.record.node(*at).is_annotated())
            && start.position.turn() == self.learner
            && end.position.turn() != self.learner
            && end.position.is_checkmate();
        let moves = fits.then(|| line.len().div_ceil(2) as u32)?;
        let text = stacked(intro, &say!("import-mate", n = moves));
        let mut step = self.step(start, Goal::Duel { duel: Duel::Mate, moves }, text);
        step.prompt.done = self.closing_words();
        prove(&step).is_ok().then_some(step)
    }

    /// The other side's moves are replies, but where arrows must be seen before one, the learner plays it too.
    fn guided(&self, line: &[usize], intro: Text) -> Step {
        let start = self.record.node(Record::START);
        let mut game = Game::new(start.position.clone());
        let mut turns: Vec<Turn> = Vec::new();
        let mut previous = start;
        for (place, node) in line.iter().map(|at| self.record.node(*at)).enumerate() {
            let Some(mv) = node.mv else { break };
            let is_learners = previous.position.turn() == self.learner;
            let is_reply = !is_learners && previous.drawn.is_empty();
            match turns.last_mut() {
                Some(turn) if is_reply => {
                    turn.reply = Some(mv);
                    turn.prompt.done = filled(comment(previous));
                }
                None if is_reply && line.len() > 1 => game.play(mv),
                _ => {
                    let said = if place == 0 { Text::default() } else { comment(previous) };
                    let task = match (self.hides_moves && is_learners, said.is_empty()) {
                        (true, true) => say!("import-find", side = self.learner),
                        (true, false) => Text::default(),
                        (false, _) => say!("import-play", sentence = spoken(&previous.position, mv)),
                    };
                    let marks = previous.drawn.iter().map(mark).collect();
                    let prompt = Prompt { text: stacked(&said, &task), marks, ..self.replies(previous) };
                    turns.push(Turn { mv, also: Vec::new(), reply: None, prompt });
                }
            }
            previous = node;
        }
        if let Some((turn, words)) = turns.last_mut().zip(self.closing_words()) {
            turn.prompt.done = Some(turn.prompt.done.take().unwrap_or_default().then(&words));
        }
        Step { game, view: self.learner, ..Step::new("", start.position.clone(), Goal::Game(turns), intro) }
    }

    /// What the author says of the other moves from a position is what a learner who tries them should hear.
    fn replies(&self, node: &Node) -> Prompt {
        let main = node.children.first().and_then(|at| self.record.node(*at).mv);
        let mut prompt = Prompt::default();
        for other in node.children.iter().map(|at| self.record.node(*at)).filter(|other| other.mv != main) {
            let Some((mv, text)) = other.mv.zip(filled(comment(other))) else { continue };
            if prompt.wrong.iter().all(|(known, _)| *known != mv.into()) {
                prompt.wrong.push((mv.into(), text));
            }
        }
        prompt
    }

    /// A line played out in stretches, each of which ends at a comment, at arrows or at a null move.
    fn watched(&self, line: &[usize], opening_words: &Text) -> Vec<Step> {
        let record = self.record;
        let stretches =
            line.split_inclusive(|at| record.node(*at).is_annotated() || record.node(*at).mv.is_none());
        let as_step = |(place, stretch): (usize, &[usize])| {
            let (first, last) = (*stretch.first()?, record.node(*stretch.last()?));
            let mut game = Game::new(record.before(first).clone());
            stretch.iter().filter_map(|at| record.node(*at).mv).for_each(|mv| game.play(mv));
            let labels: Vec<String> = stretch.iter().map(|at| record.label(*at)).collect();
            let opening = if place == 0 { opening_words.clone() } else { Text::default() };
            let text = stacked(&opening.then(&Text::same(labels.join(" "))), &comment(last));
            Some(Step { game, ..self.still(last, text) })
        };
        stretches.enumerate().filter_map(as_step).collect()
    }
}
