#!/usr/bin/env python3
"""Check Ficheall's answers against python-chess, which shares no code with it.

    ficheall check --json [PATH...] | scripts/check_course.py [--self-test]

Exits 0 if all agree, 1 if something differs or nothing was checked, and 2 if the
input cannot be read. See docs/practice.md.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, replace

import chess
from course_goals import (
    ROUTES,
    WITHOUT_MOVES,
    DisagreementError,
    Step,
    play,
    recompute,
    require,
    set_up,
    start_walk,
    walk_on,
)


def replay_route(step: Step, board: chess.Board) -> None:
    walk = start_walk(step, board)
    for uci in step.solution:
        play(walk[0].copy(), uci)
        then = walk_on(step, walk, chess.Move.from_uci(uci))
        if then is None:
            raise DisagreementError(f"the route does not allow {uci}")
        walk = then
    require(
        not walk[1] and len(step.solution) == step.par,
        "the solution does not finish at par",
    )


def replay(step: Step, board: chess.Board) -> None:
    require(
        bool(step.solution) and step.solution[0] in step.answers,
        "the solution starts with no answer",
    )
    legal = {move.uci() for move in board.legal_moves}
    require(legal.issuperset(step.answers), "an answer is illegal")
    if step.goal in ROUTES:
        replay_route(step, board)
        return
    learner = board.turn
    for uci in step.solution:
        play(board, uci)
        if step.goal == "perpetual" and board.turn != learner:
            require(board.is_check(), f"{uci} is not check")
    won = board.is_checkmate() and board.turn != learner
    reached = {
        "mate": won and len(step.solution) == 2 * (step.par or 0) - 1,
        "stalemate": board.is_stalemate(),
        "draw": won or board.is_stalemate() or board.is_insufficient_material(),
        "perpetual": won or board.is_repetition(3),
    }
    require(reached.get(step.goal, True), f"the solution does not end in {step.goal}")


def check_step(step: Step) -> str:
    """Says how thoroughly the step was checked, or raises DisagreementError."""
    board = set_up(step)
    if step.legal is not None:
        castles = (
            board.is_kingside_castling
            if step.side == "kingside"
            else board.is_queenside_castling
        )
        allowed = any(castles(move) for move in board.legal_moves)
        require(
            allowed == step.legal, f"castling is {'legal' if allowed else 'illegal'}"
        )
        return "recomputed"
    if step.goal in WITHOUT_MOVES:
        return "set up"
    replay(step, board.copy())
    plan = recompute(step, board)
    if plan is None:
        return "replayed"
    par, answers = plan
    require(par == step.par, f"par is {par}, not {step.par}")
    require(
        answers == set(step.answers)
        or (not step.complete and answers <= set(step.answers)),
        f"the answers are {sorted(answers)}, not {sorted(step.answers)}",
    )
    return "recomputed"


def planted_errors(step: Step) -> Iterator[tuple[str, Step]]:
    """Copies of a recomputed step, each wrong in one way."""
    if step.legal is not None:
        yield "the opposite verdict", replace(step, legal=not step.legal)
        return
    yield "a higher par", replace(step, par=(step.par or 0) + 1)
    yield "an illegal move", replace(step, solution=[*step.solution, "a1h7"])
    yield "a short solution", replace(step, solution=step.solution[:-1])
    others = {move.uci() for move in chess.Board(step.fen).legal_moves} - set(
        step.answers
    )
    if others:
        yield "an extra answer", replace(step, answers=[*step.answers, min(others)])
    if len(step.answers) > 1:
        yield "a missing answer", replace(step, answers=step.solution[:1])


def difference(step: Step) -> str | None:
    try:
        check_step(step)
    except (DisagreementError, ValueError) as error:
        return str(error)
    return None


def self_test(steps: list[Step]) -> list[str]:
    """Plants errors in the shortest two steps of each goal, and lists those that pass unnoticed."""
    chosen: list[Step] = []
    for goal in sorted({step.goal for step in steps}):
        chosen += sorted(
            (step for step in steps if step.goal == goal),
            key=lambda step: step.par or 0,
        )[:2]
    planted = [error for step in chosen for error in planted_errors(step)]
    missed = [
        f"{step.id}: {name} was not noticed"
        for name, step in planted
        if not difference(step)
    ]
    print(f"Planted errors caught: {len(planted) - len(missed)} of {len(planted)}.")
    return missed


def read(text: str) -> tuple[list[Step], list[str]]:
    """The steps, and the problems that Ficheall itself reports."""
    report = json.loads(text)
    known = {key.name for key in fields(Step)}
    steps = []
    for lesson in report["lessons"]:
        for entry in lesson["steps"]:
            step = Step(**{key: entry[key] for key in known & entry.keys()})
            steps.append(replace(step, id=f"{lesson['id']}/{step.id}"))
    return steps, [
        f"{it['file']}:{it['line']}: {it['message']}" for it in report["problems"]
    ]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="also show that planted errors are caught",
    )
    args = parser.parse_args()
    try:
        steps, faults = read(sys.stdin.buffer.read().decode())
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        print(
            f"The input is not the output of `ficheall check --json`: {error!r}",
            file=sys.stderr,
        )
        return 2
    checked: dict[str, list[Step]] = {"recomputed": [], "replayed": [], "set up": []}
    for step in steps:
        try:
            checked[check_step(step)].append(step)
        except (DisagreementError, ValueError) as error:
            faults.append(f"{step.id}: {error}")
    for depth, done in checked.items():
        goals = ", ".join(
            f"{goal} {count}"
            for goal, count in Counter(s.goal for s in done).most_common()
        )
        print(f"Steps {depth}: {len(done)}" + (f" ({goals})." if done else "."))
    if not checked["recomputed"] and not checked["replayed"]:
        faults.append("No answer was checked.")
    if args.self_test:
        faults += self_test(checked["recomputed"])
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
