#!/usr/bin/env python3
"""Check the coach's verdicts against Stockfish, and its sentences against the board.

    scripts/check_coach.py [--seed N] [--moves N] FICHEALL
    scripts/check_coach.py --self-test

Exits 0 if the coach meets the standard in docs/play.md, and 1 if it does not.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import chess
import chess.engine

POINTS = {
    chess.PAWN: 1,
    chess.KNIGHT: 3,
    chess.BISHOP: 3,
    chess.ROOK: 5,
    chess.QUEEN: 9,
}
FIGURINES = str.maketrans("♚♛♜♝♞", "KQRBN")
# In centipawns. Beyond this a game is decided, and no move counts as better than another.
DECIDED = 1000
QUICK, THOROUGH = 10, 16
LONGEST_GAME = 70
MOST_CONTRADICTED, LEAST_CAUGHT = 1 / 200, 3 / 4


@dataclass(frozen=True)
class Case:
    fen: str
    uci: str

    def board(self) -> chess.Board:
        return chess.Board(self.fen)

    def after(self) -> chess.Board:
        board = self.board()
        board.push_uci(self.uci)
        return board


@dataclass(frozen=True)
class Said:
    verdict: str
    en: str = ""


@dataclass(frozen=True)
class Rating:
    """What Stockfish makes of the best move and of the one played, for their player."""

    best: chess.engine.Score
    played: chess.engine.Score
    is_first_choice: bool
    line: list[chess.Move]

    def loss(self) -> int:
        return centipawns(self.best) - centipawns(self.played)


def centipawns(score: chess.engine.Score) -> int:
    return max(-DECIDED, min(DECIDED, score.score(mate_score=100 * DECIDED)))


def lead(board: chess.Board, side: chess.Color) -> int:
    return sum(
        points * (len(board.pieces(role, side)) - len(board.pieces(role, not side)))
        for role, points in POINTS.items()
    )


def child_move(
    engine: chess.engine.SimpleEngine,
    board: chess.Board,
    rng: random.Random,
    care: float,
) -> chess.Move:
    """A thought-out move, or else whatever captures, checks or comes to hand."""
    if rng.random() < care:
        limit = chess.engine.Limit(depth=rng.randint(1, 6))
        move = engine.play(board, limit, game=object()).move
        if move:
            return move
    moves = sorted(board.legal_moves, key=chess.Move.uci)
    appeal = [
        1 + 6 * board.is_capture(move) + 3 * board.gives_check(move) for move in moves
    ]
    return rng.choices(moves, appeal)[0]


def play_games(engine: chess.engine.SimpleEngine, seed: int) -> Iterator[Case]:
    rng = random.Random(seed)
    while True:
        board, care = chess.Board(), rng.uniform(0.3, 0.9)
        while not board.is_game_over() and board.ply() < LONGEST_GAME:
            move = child_move(engine, board, rng, care)
            yield Case(board.fen(), move.uci())
            board.push(move)


def ask_coach(ficheall: str, cases: list[Case]) -> list[Said]:
    lines = "".join(f"{case.fen};{case.uci}\n" for case in cases)
    command = [ficheall, "coach", "--json", "-"]
    output = subprocess.run(
        command, input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    return [
        Said(it["verdict"], it["en"])
        for it in map(json.loads, output.stdout.splitlines())
    ]


def rate(engine: chess.engine.SimpleEngine, case: Case, depth: int) -> Rating:
    """Each position is a new game to Stockfish, so that no result depends on another."""
    board, move, game = case.board(), chess.Move.from_uci(case.uci), object()
    limit = chess.engine.Limit(depth=depth)
    best = played = engine.analyse(board, limit, game=game)
    if best["pv"][0] != move:
        played = engine.analyse(board, limit, game=game, root_moves=[move])
    return Rating(
        best["score"].relative, played["score"].relative, played is best, played["pv"]
    )


def allows_mate(rating: Rating) -> bool:
    """Mate in three or less, where the best move holds out at least three moves longer."""
    mate = rating.played.mate()
    return (
        mate is not None
        and -3 <= mate < 0
        and (rating.best >= chess.engine.Mate(mate - 3))
    )


def misses_mate(rating: Rating) -> bool:
    """Mate in three or less, where the move played takes at least two moves longer."""
    mate = rating.best.mate()
    return (
        mate is not None
        and 0 < mate <= 3
        and rating.played <= chess.engine.Mate(mate + 2)
    )


def is_contradicted(verdict: str, rating: Rating) -> bool:
    if verdict == "blame":
        return (
            rating.loss() < 50 and not allows_mate(rating) and not misses_mate(rating)
        )
    if verdict == "praise":
        # Of a large lead, a pawn or two more or less makes no mistake.
        return rating.loss() >= max(100, centipawns(rating.best) // 3) or allows_mate(
            rating
        )
    return verdict == "advice" and rating.loss() < 10


def is_blunder(case: Case, rating: Rating) -> bool:
    """Whether the move allows mate in two, or loses a piece within two moves for good."""
    if (mate := rating.played.mate()) is not None and -2 <= mate < 0:
        return allows_mate(rating) and centipawns(rating.best) > -DECIDED
    board = case.board()
    side, leads, loses_piece = board.turn, [lead(board, board.turn)], False
    for ply, move in enumerate(rating.line[:7]):
        victim = board.piece_type_at(move.to_square)
        loses_piece |= ply in (1, 3) and victim not in (None, chess.PAWN)
        board.push(move)
        leads.append(lead(board, side))
    return (
        loses_piece
        and rating.loss() >= 200
        and max([leads[-1], *leads[5::2]]) <= leads[0] - 2
    )


def untruth(case: Case, said: Said) -> str | None:
    """What the sentence says of pieces, moves and points that the board does not bear out."""
    before, side = case.board(), case.board().turn
    is_allowed = re.search("would lose|would be checkmate", said.en)
    board = case.after() if is_allowed else case.board()
    for owner, name, square in re.findall(
        r"([Yy]our|the) (\w+) (?:on|from) ([a-h][1-8])", said.en
    ):
        piece = board.piece_at(chess.parse_square(square))
        if (
            not piece
            or chess.piece_name(piece.piece_type) != name
            or (owner != "the" and piece.color != side)
        ):
            return f"there is no such {name} on {square}"
    if line := re.search(r"Like this: ([^.]*)\.", said.en):
        try:
            for san in line[1].translate(FIGURINES).split(", "):
                board.push_san(san)
        except ValueError:
            return "the line is not legal"
    elif taken := re.search(r"can capture your \w+ on ([a-h][1-8])", said.en):
        if not any(
            move.to_square == chess.parse_square(taken[1]) for move in board.legal_moves
        ):
            return "it cannot be captured"
        board.remove_piece_at(chess.parse_square(taken[1]))
    elif not is_allowed:
        board = case.after()
    if line and "checkmate" in said.en and not board.is_checkmate():
        return "the line is not mate"
    if count := re.search(r"(lose|gain) (\d+) point", said.en):
        change = lead(board, side) - lead(before, side)
        if change != int(count[2]) * (1 if count[1] == "gain" else -1):
            return f"the points change by {change}"
    return None


def audit(
    engine: chess.engine.SimpleEngine,
    cases: list[Case],
    sayings: list[Said],
    ratings: list[Rating],
) -> Counter[str]:
    """Counts what there is to count, and prints each fault."""
    tally: Counter[str] = Counter()
    for case, said, rating in zip(cases, sayings, ratings, strict=True):
        tally[said.verdict] += 1
        if is_blunder(case, rating):
            tally["blunders"] += 1
            tally["caught"] += said.verdict == "blame"
        # A quick look misjudges now and then, so a thorough one has the last word.
        if is_contradicted(said.verdict, rating) and is_contradicted(
            said.verdict, rating := rate(engine, case, THOROUGH)
        ):
            tally["contradicted"] += 1
            print(
                f"{case.fen};{case.uci}: {said.verdict}, but {rating.played} against {rating.best}. {said.en}"
            )
        if fault := untruth(case, said):
            tally["untrue"] += 1
            print(f"{case.fen};{case.uci}: {fault}. {said.en}")
    return tally


def passes(tally: Counter[str]) -> bool:
    verdicts = tally["blame"] + tally["praise"] + tally["advice"]
    return (
        tally["blunders"] > 0
        and tally["caught"] >= LEAST_CAUGHT * tally["blunders"]
        and tally["contradicted"] <= MOST_CONTRADICTED * verdicts
        and tally["untrue"] == 0
    )


def after_moves(moves: str) -> Case:
    board = chess.Board()
    for san in moves.split():
        board.push_san(san)
    move = board.pop()
    return Case(board.fen(), move.uci())


def self_test(engine: chess.engine.SimpleEngine) -> bool:
    """A sound coach passes, and each planted fault alone fails it."""
    legal = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5"
    hung = after_moves("e4 e5 Ba6")
    loss = "The knight can capture your {} on {}. You would lose {} points."
    faults = [
        (after_moves(legal), Said("blame")),
        (after_moves("d4 d5 c4"), Said("blame")),
        (after_moves(f"{legal} Bxd1"), Said("praise")),
        (after_moves("e4 e5 Nf3"), Said("advice")),
        # The game is as won without the knight, and as lost without the pawn.
        (Case("8/8/3k4/8/8/2N5/8/KQ5R w - - 0 1", "c3d5"), Said("blame")),
        (Case("qrr4k/8/8/8/8/8/6PP/7K w - - 0 1", "h2h4"), Said("blame")),
        (hung, Said("none")),
        (after_moves("f3 e5 g4"), Said("none")),
        (hung, Said("blame", loss.format("rook", "a6", 3))),
        (hung, Said("blame", loss.format("bishop", "a5", 3))),
        (hung, Said("blame", loss.format("bishop", "a6", 5))),
        (hung, Said("blame", "Like this: ♞xa5. You would lose 3 points.")),
    ]
    sound = (hung, Said("blame", loss.format("bishop", "a6", 3)))

    def run(*pairs: tuple[Case, Said]) -> bool:
        cases = [case for case, _ in pairs]
        ratings = [rate(engine, case, QUICK) for case in cases]
        return passes(audit(engine, cases, [said for _, said in pairs], ratings))

    unnoticed = [fault for fault in faults if run(sound, fault)]
    print(f"Self-test: {len(faults)} faults planted, and not noticed: {unnoticed}")
    return run(sound) and not unnoticed


def check(
    engine: chess.engine.SimpleEngine, ficheall: str, seed: int, moves: int
) -> bool:
    cases = [case for _, case in zip(range(moves), play_games(engine, seed))]
    with ThreadPoolExecutor() as pool:
        halves = [
            pool.submit(ask_coach, ficheall, half)
            for half in (cases[: moves // 2], cases[moves // 2 :])
        ]
        ratings = [rate(engine, case, QUICK) for case in cases]
        sayings = [said for half in halves for said in half.result()]
    tally = audit(engine, cases, sayings, ratings)
    print(
        f"Seed {seed}, {moves} moves: {tally['blame']} blamed, {tally['praise']} praised,"
        f" {tally['advice']} advised on. Contradicted: {tally['contradicted']}."
        f" Untrue: {tally['untrue']}. Blunders caught: {tally['caught']} of {tally['blunders']}."
    )
    return passes(tally)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("ficheall", nargs="?", help="the program to check")
    what.add_argument(
        "--self-test", action="store_true", help="check this script with planted faults"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--moves", type=int, default=1500)
    parser.add_argument(
        "--stockfish", default="stockfish", help="Debian puts it in /usr/games"
    )
    args = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine:
        engine.configure({"Threads": 1, "Hash": 4})
        is_fine = (
            self_test(engine)
            if args.self_test
            else check(engine, args.ficheall, args.seed, args.moves)
        )
    return 0 if is_fine else 1


if __name__ == "__main__":
    sys.exit(main())
