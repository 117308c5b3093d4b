//! One game as steps: an exercise, where it holds one, and then the rest of it to watch.

use super::mates::{self, Effort, Mate};
use super::spoilers::Secret;
use super::{mark, pages, remarks, solution, stacked};
use crate::explain::board::spoken;
use crate::i18n::{Text, say};
use crate::lesson::{ForcedResult, Goal, OneMove, Prompt, Step, Turn};
use crate::play::can_play_out;
use crate::rules::pgn::{Drawn, GameTree, MoveNode, Tags};
use crate::rules::{Color, Game, Move};

/// How many of the learner's later moves a comment may not name.
const MOVES_AHEAD: usize = 3;

/// A game's steps, which have no ids yet.
pub struct Steps {
    pub steps: Vec<Step>,
    /// Whether the game's own name may be shown before it is solved.
    pub is_name_safe: bool,
}

/// `name` is the author's for this game, and heads it unless it `is_title` of the whole lesson already.
pub async fn of_game(
    record: &GameTree,
    tags: &Tags,
    name: &str,
    is_title: bool,
    effort: Effort,
) -> Steps {
    let mate = match tags.set_up {
        true => mates::find(record, tags, effort).await,
        false => None,
    };
    let mover = record.node(GameTree::START).position.turn();
    let learner = match &mate {
        Some(mate) => mover ^ mate.lead_in.is_some(),
        None => solution::learner(record, tags),
    };
    let mut maker = StepBuilder {
        record,
        learner,
        hides_moves: tags.hides_moves(),
        name,
        is_title,
        is_name_safe: true,
        held: String::new(),
    };
    let line = if tags.task.is_some() {
        Vec::new()
    } else {
        solution::line(record, tags, learner)
    };
    let mut steps = match mate {
        Some(mate) => maker.mate(&mate),
        None if !line.is_empty() => maker.guided(&line).await,
        None => maker.avoiding(tags).unwrap_or_else(|| maker.position(tags)),
    };
    steps
        .iter_mut()
        .for_each(|step| step.view = tags.orientation.unwrap_or(learner));
    Steps {
        steps,
        is_name_safe: maker.is_name_safe,
    }
}

fn filled(words: String) -> Option<Text> {
    Some(Text::same(words)).filter(|text| !text.is_empty())
}

struct StepBuilder<'a> {
    record: &'a GameTree,
    learner: Color,
    /// The learner is to find each move, and is not told it.
    hides_moves: bool,
    name: &'a str,
    is_title: bool,
    is_name_safe: bool,
    /// The author's words that wait for a move.
    held: String,
}

impl<'a> StepBuilder<'a> {
    fn start(&self) -> &'a MoveNode {
        self.record.node(GameTree::START)
    }

    /// What can be said by now, of these words and of those that have waited.
    fn say(&mut self, words: &str, secret: &Secret) -> String {
        self.held = format!("{}\n{words}", self.held);
        secret.release(&mut self.held)
    }

    /// The name and the comments up to the node `at`, and then `task`.
    fn introduction(&mut self, at: usize, secret: &Secret, task: &Text) -> Text {
        self.is_name_safe = !secret.is_told_by(self.name);
        let name = if self.is_title && self.is_name_safe {
            ""
        } else {
            self.name
        };
        let second = if at == GameTree::START {
            ""
        } else {
            &self.record.node(at).comment
        };
        let words = format!("{name}\n{}\n{second}", self.start().comment);
        stacked([
            &Text::same(self.say(&words.replace("\n\n", "\n"), secret)),
            task,
        ])
    }

    fn drawn_up_to(&self, at: usize) -> Vec<Drawn> {
        let second = (at != GameTree::START).then(|| &self.record.node(at).drawn);
        self.start()
            .drawn
            .iter()
            .chain(second.into_iter().flatten())
            .copied()
            .collect()
    }

    /// The moves from a node that the author marks as good.
    fn good_moves(&self, node: &'a MoveNode) -> impl Iterator<Item = Move> + use<'a> {
        let record = self.record;
        node.children
            .iter()
            .map(|at| record.node(*at))
            .filter(|way| way.is_good() || !way.is_bad() && remarks::approves(&way.comment))
            .filter_map(|way| way.mv)
    }

    fn moves_of(&self, line: impl Iterator<Item = usize>) -> Vec<Move> {
        line.step_by(2)
            .take(MOVES_AHEAD)
            .filter_map(|at| self.record.node(at).mv)
            .collect()
    }

    /// With nothing to find: the position, which may be played out, and any moves to watch.
    fn position(&mut self, tags: &Tags) -> Vec<Step> {
        let (start, turn) = (self.start(), self.start().position.turn());
        let text = self.introduction(GameTree::START, &Secret::default(), &Text::default());
        let page = Step {
            play_out: (tags.set_up && can_play_out(&start.position)).then_some(self.learner),
            ..pages::still(
                start,
                if text.is_empty() {
                    say!("import-turn", side = turn)
                } else {
                    text
                },
            )
        };
        std::iter::once(page)
            .chain(pages::rest(self.record, &[], |_| true))
            .collect()
    }

    /// EPD that names only moves to avoid. Any other counts, unless the rules can show what it loses.
    fn avoiding(&mut self, tags: &Tags) -> Option<Vec<Step>> {
        let (start, now) = (self.start(), &self.start().position);
        let avoided: Vec<&MoveNode> = start
            .children
            .iter()
            .map(|at| self.record.node(*at))
            .collect();
        if tags.solver != Some(now.turn())
            || avoided.is_empty()
            || !avoided.iter().all(|way| way.is_bad())
        {
            return None;
        }
        let is_safe = |mv: &Move| {
            let after = now.after(*mv);
            avoided.iter().all(|way| way.mv != Some(*mv))
                && now.punishment(*mv).is_none()
                && after.mating_moves().next().is_none()
        };
        let answers: Vec<Move> = now.legal_moves().into_iter().filter(is_safe).collect();
        let secret = Secret {
            now: avoided.iter().filter_map(|way| way.mv).collect(),
            later: Vec::new(),
        };
        answers.first()?;
        let task = say!("import-turn", side = now.turn()).then(&say!("import-avoid"));
        let text = self.introduction(GameTree::START, &secret, &task);
        let mut step = Step::new(
            "",
            now.clone(),
            Goal::OneMove(OneMove::Listed(answers)),
            text,
        );
        (step.prompt.other, step.prompt.done) = (
            Some(say!("import-trap")),
            filled(std::mem::take(&mut self.held)),
        );
        Some(vec![step])
    }

    /// Left open, so that any mate counts and the other side defends as well as it can.
    fn mate(&mut self, mate: &Mate) -> Vec<Step> {
        let (record, node) = (self.record, self.record.node(mate.at));
        let mut game = Game::new(self.start().position.clone());
        mate.lead_in.into_iter().for_each(|mv| game.play(mv));
        let now = game.position().clone();
        let line: Vec<usize> = record.line_from(mate.at).skip(1).collect();
        let authors = self.moves_of(line.iter().copied());
        let firsts = authors
            .first()
            .copied()
            .into_iter()
            .chain([mate.first])
            .chain(self.good_moves(node));
        let secret = Secret {
            now: firsts.chain(now.mating_moves()).collect(),
            later: authors,
        };
        let task =
            say!("import-turn", side = self.learner).then(&say!("import-mate", n = mate.moves));
        let mut text = self.introduction(mate.at, &secret, &task);
        // The author asked for something else, and her words would contradict the task.
        if record.end().position.is_stalemate() {
            (text, self.held) = (task, self.start().comment.clone());
        }
        let (marks, done_marks) = secret.sort(&self.drawn_up_to(mate.at));
        let mut prompt = Prompt {
            text,
            marks,
            ..Prompt::default()
        };
        let mut played = vec![mate.at];
        let mut after: Vec<Step> = Vec::new();
        // The author's closing words are true of the author's mate alone.
        if mate.moves == 1 && now.mating_moves().count() == 1 {
            let end = line
                .first()
                .copied()
                .filter(|at| record.node(*at).position.is_checkmate());
            played.extend(end);
            let end = end.map(|at| record.node(at));
            prompt.done = filled(self.say(end.map_or("", |end| &end.comment), &Secret::default()));
            prompt.done_marks = done_marks
                .into_iter()
                .chain(end.iter().flat_map(|end| &end.drawn).map(mark))
                .collect();
        } else if !self.held.is_empty() || !done_marks.is_empty() {
            let mut page = pages::still(
                node,
                filled(std::mem::take(&mut self.held)).unwrap_or(say!("import-key")),
            );
            page.prompt.marks = self.drawn_up_to(mate.at).iter().map(mark).collect();
            after.push(page);
        }
        // The exercise has every defence and every mate in it already.
        let is_wanted = |line: &[usize]| {
            let is_another_idea = line.len() > 1 && !record.end().position.is_checkmate();
            line.iter().any(|at| record.node(*at).is_annotated())
                || is_another_idea && line.first() == node.children.first()
        };
        after.extend(pages::rest(record, &played, is_wanted));
        let goal = Goal::Forced {
            forced: ForcedResult::Mate,
            moves: mate.moves,
        };
        std::iter::once(Step {
            game,
            prompt,
            ..Step::new("", now, goal, Text::default())
        })
        .chain(after)
        .collect()
    }

    /// `line` holds a move of the learner's. The other side's moves are replies.
    async fn guided(&mut self, line: &[usize]) -> Vec<Step> {
        let record = self.record;
        let mut game = Game::new(self.start().position.clone());
        let (lead_in, own) = line.split_at(usize::from(game.position().turn() != self.learner));
        lead_in
            .iter()
            .filter_map(|at| record.node(*at).mv)
            .for_each(|mv| game.play(mv));
        let mut at = lead_in.first().copied().unwrap_or(GameTree::START);
        let (mut intro, mut turns, mut answered) =
            (Text::default(), Vec::<Turn>::new(), Vec::<usize>::new());
        for (place, pair) in own.chunks(2).enumerate() {
            let (before, made) = (record.node(at), record.node(pair[0]));
            let Some(mv) = made.mv else { break };
            let rest = own
                .get(2 * place..)
                .filter(|_| self.hides_moves)
                .unwrap_or_default();
            let mut right = mates::as_quick_as(record, &before.position, rest).await;
            right.extend(self.good_moves(before));
            if self.hides_moves && remarks::allows_any_move(&before.comment) {
                right.extend(before.position.legal_moves());
            }
            let also: Vec<Move> = before
                .position
                .legal_moves()
                .into_iter()
                .filter(|other| *other != mv && right.contains(other))
                .collect();
            let later = self.moves_of(own.iter().copied().skip(2 * place + 2));
            let (secret, later) = match self.hides_moves {
                true => (
                    Secret {
                        now: [&[mv], &also[..]].concat(),
                        later: later.clone(),
                    },
                    Secret { now: vec![], later },
                ),
                false => Default::default(),
            };
            let task = match (self.hides_moves, place) {
                (true, 0) => say!("import-find-best"),
                (true, _) => say!("import-find"),
                (false, _) => say!("import-play", sentence = spoken(&before.position, mv)),
            };
            let (text, drawn) = if place == 0 {
                intro = self.introduction(at, &secret, &say!("import-turn", side = self.learner));
                (task, self.drawn_up_to(at))
            } else {
                (
                    stacked([&Text::same(self.say(&before.comment, &secret)), &task]),
                    before.drawn.clone(),
                )
            };
            let (marks, mut done_marks) = secret.sort(&drawn);
            done_marks.extend(made.drawn.iter().map(mark));
            let done = filled(self.say(&made.comment, &later));
            let mut prompt = Prompt {
                text,
                marks,
                done,
                done_marks,
                ..Prompt::default()
            };
            answered.extend(self.answer_wrong_moves(
                before,
                &[&[mv], &also[..]].concat(),
                &secret,
                &mut prompt,
            ));
            at = pair.last().copied().unwrap_or(at);
            turns.push(Turn {
                mv,
                also,
                reply: pair.get(1).and_then(|at| record.node(*at).mv),
                prompt,
            });
        }
        let (end, mut after) = (record.node(at), Vec::new());
        if let Some(turn) = turns.last_mut().filter(|turn| turn.reply.is_some()) {
            if !end.drawn.is_empty() {
                after.push(pages::still(
                    end,
                    filled(end.comment.clone()).unwrap_or(say!("import-end")),
                ));
            } else if let Some(words) = filled(end.comment.clone()) {
                turn.prompt.done = Some(turn.prompt.done.take().unwrap_or_default().then(&words));
            }
        }
        let is_wanted = |line: &[usize]| match line {
            [only] => record.node(*only).is_annotated() && !answered.contains(only),
            _ => true,
        };
        after.extend(pages::rest(record, line, is_wanted));
        let exercise = Step::new("", game.position().clone(), Goal::Game(turns), intro);
        std::iter::once(Step { game, ..exercise })
            .chain(after)
            .collect()
    }

    /// What the author says of the other moves from a position is what a learner who tries them should hear.
    /// Returns the nodes of which that leaves nothing unsaid.
    fn answer_wrong_moves(
        &self,
        node: &MoveNode,
        right: &[Move],
        secret: &Secret,
        prompt: &mut Prompt,
    ) -> Vec<usize> {
        let mut answered = Vec::new();
        for (at, way) in node.children.iter().map(|at| (*at, self.record.node(*at))) {
            let is_new = |mv: &Move| prompt.wrong.iter().all(|(known, _)| *known != (*mv).into());
            let wrong = way
                .mv
                .filter(|mv| is_new(mv) && !right.contains(mv) && !way.position.is_checkmate());
            let mut unsaid = way.comment.clone();
            let Some(reply) = wrong
                .map(Into::into)
                .zip(filled(secret.release(&mut unsaid)))
            else {
                continue;
            };
            prompt.wrong.push(reply);
            answered.extend((unsaid.is_empty() && way.drawn.is_empty()).then_some(at));
        }
        answered
    }
}
