//! A course's plan: a page of contents, and a page for each week.

use super::document::{Ink, Printout};
use super::layout::{Block, Flow, height};
use super::style::{
    A4, CREAM, GOLD, GREEN, ROOM, SECOND, WIDTH, badge, bold, hanging, heading, masthead,
    paragraph, regular, with_feet,
};
use super::typeset::TypeStyle;
use crate::curriculum::Curriculum;
use crate::curriculum::plan::{PARTS, PlanPoint, TeachingPlan, Week};
use crate::diagram::{Diagram, art};
use crate::i18n::{Text, View, say};

const INDENT: f32 = 42.0;
/// Sizes of type and of the boards beside the points. The first that keeps a week on one page is used.
const FITS: [(f32, f32); 9] = [
    (11.0, 76.0),
    (10.5, 72.0),
    (10.0, 68.0),
    (9.5, 62.0),
    (9.0, 56.0),
    (10.0, 0.0),
    (9.5, 0.0),
    (9.0, 0.0),
    (8.5, 0.0),
];

/// One week, or all of them.
pub fn plan(
    plan: &TeachingPlan,
    only: Option<&Week>,
    curriculum: &Curriculum,
    view: View,
) -> Result<Printout, Text> {
    let mut flow = Flow::new(ROOM);
    if only.is_none() {
        contents(&mut flow, plan, curriculum, view);
    }
    for week in plan
        .weeks
        .iter()
        .filter(|week| only.is_none_or(|only| only.number == week.number))
    {
        let set = |(size, board): (f32, f32)| Page { view, size, board }.week(week, curriculum);
        let fitting = FITS
            .into_iter()
            .map(set)
            .find(|blocks| height(blocks) <= ROOM);
        flow.new_page();
        flow.add(fitting.unwrap_or_else(|| set((9.0, 0.0))));
    }
    let title = plan.title.clone();
    Ok(Printout {
        pages: with_feet(flow, &title, view),
        title,
        view,
        ink: Ink::Colour,
        size: A4,
    })
}

fn listed(texts: impl Iterator<Item = Text>) -> Text {
    let (ga, en): (Vec<String>, Vec<String>) = texts.map(|text| (text.ga, text.en)).unzip();
    Text {
        ga: ga.join(" · "),
        en: en.join(" · "),
    }
}

fn contents(flow: &mut Flow, plan: &TeachingPlan, curriculum: &Curriculum, view: View) {
    let page = Page {
        view,
        size: if view == View::Both { 9.0 } else { 10.5 },
        board: 0.0,
    };
    flow.add([
        masthead(
            art::picture("plan"),
            &say!("plan-for-teacher"),
            &plan.title,
            view,
        ),
        Block::gap(12.0),
    ]);
    flow.add([
        page.columns(&plan.about, regular(page.size), WIDTH),
        Block::gap(8.0),
    ]);
    for week in &plan.weeks {
        let width = WIDTH - 2.0 * INDENT - 8.0;
        let words = page
            .columns(&week.title, heading(page.size + 2.0), width)
            .above(page.columns(&week.aim, regular(page.size), width));
        let picture = week
            .lessons(curriculum)
            .next()
            .map(|lesson| Block::art(art::picture(&lesson.picture), 40.0));
        let row = Block::rule(WIDTH, 0.6, GOLD)
            .with([0.0, 13.0], badge(week.number, 26.0, GREEN))
            .with([INDENT, 6.0], words)
            .with([WIDTH - 40.0, 6.0], picture.unwrap_or_default());
        flow.add([row, Block::gap(7.0)]);
    }
}

struct Page {
    view: View,
    size: f32,
    /// The side of the board beside a point; 0 where there is no room for any.
    board: f32,
}

impl Page {
    /// Both languages stand side by side, so that a teacher can compare them.
    fn columns(&self, text: &Text, style: TypeStyle, width: f32) -> Block {
        if self.view != View::Both {
            return Block::stack(paragraph(text, self.view, style, width));
        }
        let irish = width * 0.52;
        Block::stack(Block::lines(&text.ga, style, irish - 12.0)).with(
            [irish, 0.0],
            Block::stack(Block::lines(
                &text.en,
                TypeStyle {
                    color: SECOND,
                    ..style
                },
                width - irish,
            )),
        )
    }

    fn week(&self, week: &Week, curriculum: &Curriculum) -> Vec<Block> {
        let picture = week
            .lessons(curriculum)
            .next()
            .map_or("plan", |lesson| &lesson.picture);
        let mut blocks = vec![
            masthead(art::picture(picture), &week.name(), &week.title, self.view),
            Block::gap(10.0),
            self.glance(week, curriculum),
        ];
        for part in PARTS {
            let title = Block::line(
                &say!(&format!("plan-{part}")).joined(self.view, " · "),
                heading(self.size + 3.0),
                WIDTH,
            );
            let boards = |point: &PlanPoint| -> Vec<Diagram> {
                let games = week.games(curriculum).filter(|_| part == "game");
                games
                    .map(|(_, game)| Diagram::of(&game.start))
                    .chain(point.aid.diagram())
                    .collect()
            };
            let points = Block::stack(
                week.points(part)
                    .iter()
                    .map(|point| self.point(point, boards(point))),
            );
            blocks.extend([
                Block::gap(self.size),
                Block::stack([
                    title,
                    Block::gap(1.0),
                    Block::rule(WIDTH, 0.8, GOLD),
                    points,
                ]),
            ]);
        }
        blocks
    }

    fn glance(&self, week: &Week, curriculum: &Curriculum) -> Block {
        let rows = [
            ("plan-aim", week.aim.clone()),
            (
                "plan-lessons",
                listed(week.lessons(curriculum).map(|lesson| lesson.title.clone())),
            ),
            ("plan-words", listed(week.words().map(|term| term.word()))),
        ];
        let (label, indent) = (
            TypeStyle {
                color: GREEN,
                ..bold(self.size)
            },
            self.size * 7.0,
        );
        let rows = Block::stack(rows.map(|(id, text)| {
            let name = Block::stack(paragraph(&say!(id), self.view, label, indent));
            name.with(
                [indent, 0.0],
                self.columns(&text, regular(self.size), WIDTH - 20.0 - indent),
            )
            .above(Block::gap(3.0))
        }));
        Block::panel(
            [WIDTH, rows.height + 12.0],
            7.0,
            Some(CREAM),
            Some((GOLD, 0.8)),
        )
        .with([10.0, 7.0], rows)
    }

    fn point(&self, point: &PlanPoint, mut boards: Vec<Diagram>) -> Block {
        boards.retain(|_| self.board > 0.0);
        let step = self.board + 6.0;
        let width = WIDTH - boards.len() as f32 * step;
        let boards = boards.into_iter().map(|diagram| {
            Block::board(
                Diagram {
                    coordinates: false,
                    ..diagram
                },
                self.board,
            )
        });
        let marker = match point.minutes {
            Some(minutes) => {
                let time = say!("plan-minutes", n = minutes);
                Block::line(
                    time.get(self.view.first()),
                    TypeStyle {
                        color: GREEN,
                        ..bold(self.size * 0.92)
                    },
                    INDENT - 3.0,
                )
            }
            None => Block::default().with(
                [INDENT - 14.0, self.size * 0.45],
                Block::disc(4.0, GREEN, GREEN),
            ),
        };
        let text = self.columns(&point.text, regular(self.size), width - INDENT);
        let words = Block::stack(hanging(marker, INDENT, vec![text]));
        Block::gap(self.size * 0.45).above(words.with([width + 6.0, 0.0], Block::row(boards, step)))
    }
}
