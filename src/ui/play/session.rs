//! A game in time: the computer's pace, hints, the coach's pauses, and what has just been said.

use eframe::egui::Ui;

use crate::diagram::{Mark, Tone};
use crate::explain::Explanation;
use crate::i18n::say;
use crate::play::{GameState, Idea, Moment, Remark, SavedGame};
use crate::progress::rule_code;
use crate::rules::{Attempt, Move};
use crate::task::Task;
use crate::ui::{Cx, Sound, kit};
use crate::words::feedback::Mood;
use crate::{explain, words};

/// Seconds before the computer's move, so that the eye can follow both.
const PACE: f64 = 0.6;

enum Work {
    Idle,
    Coaching(Task<Option<Remark>>),
    Replying {
        search: Task<Option<Move>>,
        due: f64,
    },
    Ready {
        mv: Move,
        due: f64,
    },
    Hinting(Task<Option<Move>>),
    Reviewing(Task<Vec<Moment>>),
}

pub struct Session {
    pub state: GameState,
    pub said: Option<(Mood, Explanation)>,
    /// The coach has stopped the computer, so that the learner can think again.
    pub held: bool,
    /// The board shows the game after so many moves, and not as it stands.
    pub viewing: Option<usize>,
    /// None until the game is over and has been looked through.
    pub moments: Option<Vec<Moment>>,
    /// Whether the panel has yet to scroll to the news.
    pub fresh: bool,
    /// When the celebration began.
    pub won_at: Option<f64>,
    /// The advice for this position, and how often it has been asked for.
    hint: Option<(Move, Idea, u8)>,
    work: Work,
    /// What this window last knew the record to hold in the game's place.
    seen: Option<SavedGame>,
}

impl Session {
    /// The coach looks at the last move again, so that a warning outlasts closing the window.
    pub fn open(state: GameState, cx: &Cx) -> Self {
        let seen = stored(&state, cx).cloned();
        let mut session = Self::new(state, seen);
        session.ask_coach();
        session
    }

    fn new(state: GameState, seen: Option<SavedGame>) -> Self {
        Self {
            state,
            said: None,
            held: false,
            viewing: None,
            moments: None,
            fresh: true,
            won_at: None,
            hint: None,
            work: Work::Idle,
            seen,
        }
    }

    pub fn is_hinting(&self) -> bool {
        matches!(self.work, Work::Hinting(_))
    }

    /// Writes only a real change, and never over a game that has moved on in another window.
    pub fn store(&mut self, cx: &mut Cx) {
        let (id, seed, now) = (
            self.state.kind().id(),
            self.state.seed(),
            self.state.saved(),
        );
        if !cx.nav.is_presenting && now != self.seen {
            let seen = std::mem::replace(&mut self.seen, now.clone());
            cx.learner
                .record
                .change(move |record| record.keep_game(&id, seed, seen.as_ref(), now.as_ref()));
        }
    }

    /// Takes up the game in the record, if another window has put a newer one there.
    fn follow_record(&mut self, cx: &Cx) {
        let Some(newer) = stored(&self.state, cx).filter(|game| Some(*game) != self.seen.as_ref())
        else {
            return;
        };
        match newer.resume(self.state.kind()) {
            Some(state) => {
                *self = Self::open(state, cx);
                self.say(Mood::Plain, say!("play-moved-on").into());
            }
            None => self.seen = Some(newer.clone()),
        }
    }

    /// Whether taking the end back would push another, unfinished game out of the record.
    pub fn is_superseded(&self) -> bool {
        self.state.outcome().is_some() && self.seen.as_ref().is_some_and(|game| !game.is_finished())
    }

    fn say(&mut self, mood: Mood, told: Explanation) {
        (self.said, self.fresh, self.viewing) = (Some((mood, told)), true, None);
    }

    /// Does something to the game, and drops all that belonged to it as it stood.
    pub fn change(&mut self, cx: &mut Cx, act: impl FnOnce(&mut GameState)) {
        let mut state = self.state.clone();
        act(&mut state);
        *self = Self::new(state, self.seen.take());
        self.store(cx);
        if self.state.person_has_won() {
            cx.sounds().play(Sound::Success);
        }
    }

    fn play(&mut self, mv: Move, cx: &mut Cx) {
        cx.sounds().play(Sound::of(mv));
        self.change(cx, |state| _ = state.attempt(mv.into()));
    }

    pub fn attempt(&mut self, attempt: Attempt, cx: &mut Cx) {
        let position = self.state.position().clone();
        let mv = match position.attempt(attempt) {
            Ok(mv) => mv,
            Err(refusal) => {
                cx.sounds().play(Sound::Refusal);
                if !cx.nav.is_presenting {
                    cx.learner
                        .record
                        .change(move |record| record.refuse(rule_code(refusal)));
                }
                return self.say(Mood::Wrong, explain::refusal(&position, attempt, refusal));
            }
        };
        self.play(mv, cx);
        self.ask_coach();
    }

    fn ask_coach(&mut self) {
        if self.state.options.coach {
            self.work = Work::Coaching(self.state.think_of_remark());
        }
    }

    fn tell(&mut self, remark: &Remark) {
        let Some((position, mv)) = self.state.game().history().last() else {
            return;
        };
        let (mood, told) = words::play::remark(position, *mv, remark);
        self.say(mood, told);
        self.held = remark.severity().is_some()
            && self.state.outcome().is_none()
            && !self.state.awaits_person();
    }

    pub fn play_on(&mut self) {
        (self.held, self.said) = (false, None);
    }

    pub fn offer_draw(&mut self, cx: &mut Cx) {
        match self.state.consider_draw() {
            Ok(()) => self.change(cx, GameState::agree_draw),
            Err(why) => self.say(Mood::Plain, words::play::declined(why).into()),
        }
    }

    pub fn ask_hint(&mut self) {
        match &mut self.hint {
            Some((mv, idea, asked)) => {
                *asked = asked.saturating_add(1);
                let told = words::play::hint(&self.state, *mv, *idea, *asked);
                self.say(Mood::Hint, told);
            }
            None if self.state.awaits_person() && !matches!(self.work, Work::Hinting(_)) => {
                self.work = Work::Hinting(self.state.think_of_hint());
            }
            None => {}
        }
    }

    /// One frame's share of whatever is under way. It asks for another frame only while something is.
    pub fn advance(&mut self, ui: &Ui, cx: &mut Cx) {
        self.follow_record(cx);
        let now = ui.input(|input| input.time);
        match &mut self.work {
            Work::Idle if self.held => return,
            Work::Idle if self.state.outcome().is_some() && self.moments.is_none() => {
                self.work = Work::Reviewing(self.state.think_of_moments());
            }
            Work::Idle => match self.state.think() {
                Some(search) => {
                    self.work = Work::Replying {
                        search,
                        due: now + PACE,
                    }
                }
                None => return,
            },
            Work::Coaching(search) => {
                if let Some(found) = kit::in_this_frame(ui, || search.step()) {
                    self.work = Work::Idle;
                    found.inspect(|remark| self.tell(remark));
                }
            }
            Work::Reviewing(search) => {
                if let Some(found) = kit::in_this_frame(ui, || search.step()) {
                    (self.moments, self.work) = (Some(found), Work::Idle);
                }
            }
            Work::Replying { search, due } => {
                if let Some(found) = kit::in_this_frame(ui, || search.step()) {
                    self.work = found.map_or(Work::Idle, |mv| Work::Ready { mv, due: *due });
                }
            }
            Work::Ready { due, .. } if now < *due => {
                return ui.ctx().request_repaint_after_secs((*due - now) as f32);
            }
            Work::Ready { mv, .. } => {
                // Advice and praise outlast the reply, or nobody could read them.
                let (mv, said) = (*mv, self.said.take());
                self.play(mv, cx);
                // But not advice about a piece that has just been captured.
                let is_stale =
                    |told: &Explanation| told.marks.contains(&Mark::Ring(mv.to(), Tone::Guide));
                self.said = said.filter(|(_, told)| {
                    self.state.outcome().is_none() && !(mv.is_capture() && is_stale(told))
                });
            }
            Work::Hinting(search) => {
                if let Some(found) = kit::in_this_frame(ui, || search.step()) {
                    self.work = Work::Idle;
                    self.hint = found.map(|mv| (mv, self.state.advise(mv), 0));
                    self.store(cx);
                    self.ask_hint();
                }
            }
        }
        ui.ctx().request_repaint();
    }
}

/// A game on the projector is the class's, and has no place in a learner's record.
fn stored<'a>(state: &GameState, cx: &'a Cx) -> Option<&'a SavedGame> {
    cx.learner
        .record
        .get()
        .game(&state.kind().id(), state.seed())
        .filter(|_| !cx.nav.is_presenting)
}
