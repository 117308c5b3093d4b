#!/usr/bin/env python3
"""Check the app's Irish with An Gramadóir and hunspell.

    ficheall text --json | scripts/check_irish.py --dictionary DIR -

Exits 0 if every flag is on the allow-list, 1 if one is not, and 2 if the check
could not be made. See docs/irish.md.
"""

from __future__ import annotations

import argparse
import html
import json
import os
import re
import subprocess
import sys
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.sax import saxutils

ALLOW_LIST = Path(__file__).with_name("irish-allow.toml")
TIMEOUT_SECONDS = 900

# The rule of every hunspell flag, and An Gramadóir's rules for a word that it lacks.
SPELLING = "hunspell"
UNKNOWN_WORD = frozenset(
    {
        SPELLING,
        "ANAITHNID",
        "COMHCHAIGH",
        "COMHFHOCAL",
        "GRAM",
        "MOIRF",
        "MOLADH",
        "NEAMHCHOIT",
    }
)

# Stands for whatever is not Irish. Both tools accept it, and no rule mutates it.
MASK = "X"
NOT_IRISH = re.compile(
    r"""
      `[^`]*`
    | \bhttps?://\S*[\w/]
    | (?:[1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}            # a FEN
      (?:\ [wb]\ (?:-|[KQkq]+)\ (?:-|[a-h][36])(?:\ \d+\ \d+)?)?
    | (?<![\w-])--[a-z][a-z-]*                                        # a flag
    | (?<![\w./~-])[\w./~-]*\.(?:toml|ftl|pgn|pdf|png|svg|html|json|txt|md)\b
    | (?<![\w-])(?:\d+(?:\.+|…))?(?:                                  # a square or move
          [O0]-[O0](?:-[O0])?
        | [KQRBN♔-♟]?[a-h]?[1-8]?[x×-]?[a-h][1-8](?:=?[QRBNqrbn♔-♟])?
      )[+\#]?(?!\w)
    """,
    re.VERBOSE,
)
# The letter of a file would be read as a word: "treas a" as the particle.
FILE_LETTER = re.compile(r"(?<=reas )[a-h](?![\w'-])")
WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
PREFIXED_CAPITAL = re.compile(r"(?:bh|[bdghmnt])[A-ZÁÉÍÓÚ]")
PLAIN = str.maketrans(
    {"\u2068": None, "\u2069": None, "\u00ad": None, "\u00a0": " ", "\u2019": "'"}
    # An Gramadóir drops whatever looks like a tag.
    | {"<": "(", ">": ")", "\u201c": '"', "\u201d": '"'}
)

SEPARATOR = "Zzqzz"

# Every run ends with these lines, so a tool that stops early or finds nothing is noticed.
CANARY_GOOD = "Tá an t-easpag ar an gclár."
CANARY_BAD = "Tá an cearnóg in aice leis an ridirre."

# Each wrong sentence, its correction, and the rule that must tell them apart.
PLANTED = (
    ("Gabh an ceithernach.", "Gabh an ceithearnach.", SPELLING),
    ("Bog an bhanrion go d4.", "Bog an bhanríon go d4.", SPELLING),
    ("Is féidir leat caisliu.", "Is féidir leat caisliú.", SPELLING),
    ("Tá an banríon ar e4.", "Tá an bhanríon ar e4.", "SEIMHIU"),
    ("Bog do \u2068caiseal\u2069.", "Bog do \u2068chaiseal\u2069.", "SEIMHIU"),
    ("Tá sé i cúinne.", "Tá sé i gcúinne.", "URU"),
    ("Gabh é leis an caiseal.", "Gabh é leis an gcaiseal.", "CLAOCHLU"),
    ("Bog an easpag go c4.", "Bog an t-easpag go c4.", "PREFIXT"),
    ("Bog na easpaig.", "Bog na heaspaig.", "PREFIXH"),
)


class CheckError(Exception):
    """The check could not be made."""


@dataclass(frozen=True)
class Message:
    id: str
    irish: str


@dataclass(frozen=True)
class Flag:
    """One tool's objection to the words `text` in the sentence `line`."""

    line: str
    text: str
    rule: str
    explanation: str


@dataclass(frozen=True)
class Allowed:
    """Exact texts that may be flagged as unknown words, or under `rule`."""

    texts: frozenset[str]
    rule: str | None

    def covers(self, flag: Flag) -> bool:
        excused = flag.rule == self.rule or flag.rule in UNKNOWN_WORD
        return excused and flag.text.lower() in self.texts


def read_messages(source: str) -> list[Message]:
    try:
        data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
        rows = json.loads(data)
    except (OSError, ValueError) as error:
        raise CheckError(f"cannot read {source}: {error}") from error
    if not isinstance(rows, list) or not all(
        isinstance(row, dict)
        and isinstance(row.get("id"), str)
        and isinstance(row.get("ga"), str)
        for row in rows
    ):
        raise CheckError(f'{source} is not a list of objects with "id" and "ga"')
    return [Message(row["id"], row["ga"]) for row in rows]


def read_allow_list(path: Path) -> list[Allowed]:
    try:
        entries = tomllib.loads(path.read_text(encoding="utf-8")).get("allow", [])
    except (OSError, ValueError) as error:
        raise CheckError(f"cannot read {path}: {error}") from error
    if not isinstance(entries, list):
        raise CheckError(f"{path}: write each entry as [[allow]]")
    allowed = []
    for number, entry in enumerate(entries, 1):
        match entry:
            case {"text": [_, *_] as texts, "reason": str(reason), **rest} if (
                reason.strip()
                and all(isinstance(text, str) for text in [*texts, *rest.values()])
                and rest.keys() <= {"rule"}
            ):
                lowered = frozenset(text.lower() for text in texts)
                allowed.append(Allowed(lowered, entry.get("rule")))
            case _:
                raise CheckError(
                    f"{path}: entry {number} needs a list `text` and a `reason`, "
                    "and may have a `rule`"
                )
    return allowed


def prepare(irish: str) -> list[str]:
    """The lines of a message as the tools should see them."""
    text = unicodedata.normalize("NFC", irish).translate(PLAIN)
    text = FILE_LETTER.sub(MASK, NOT_IRISH.sub(MASK, text))
    # A run of moves is not a repeated word.
    text = re.sub(rf"\b{MASK}(?: +{MASK}\b)+", MASK, text)
    lines = (" ".join(line.split()) for line in text.splitlines())
    return [
        line if line.endswith((".", "!", "?")) else f"{line}."
        for line in lines
        if WORD.search(line)
    ]


def run(command: Sequence[str], text: str) -> str:
    try:
        result = subprocess.run(
            command,
            input=text,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise CheckError(f"cannot run {command[0]}: {error}") from error
    if result.returncode != 0:
        detail = result.stderr.strip()
        raise CheckError(f"{command[0]} exited with {result.returncode}: {detail}")
    return result.stdout


def gramadoir(lines: Sequence[str]) -> list[Flag]:
    # Its line numbers point at the first look-alike of the flagged words, which may be
    # in an earlier message. Counting a non-word put after each line is exact.
    options = "--ionchod=utf-8 --aschod=utf-8 --comheadan=en_US --iomlan --api"
    text = "".join(f"{line}\n\n{SEPARATOR}!\n\n" for line in lines)
    output = run(["gram-ga", *options.split()], text)
    flags = []
    done = 0
    try:
        for error in ElementTree.fromstring(output).iter("error"):
            found = error.attrib
            # The offsets count the characters of the XML, entities included.
            context = saxutils.escape(found["context"], {'"': "&quot;"})
            start = int(found["contextoffset"])
            words = html.unescape(context[start : start + int(found["errorlength"])])
            if SEPARATOR in words:
                done += 1
            else:
                rule = found["ruleId"].partition("{")[0].rpartition("/")[2]
                flags.append(Flag(lines[done], words, rule, found["msg"]))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise CheckError(f"cannot understand gram-ga's output: {error!r}") from error
    if done != len(lines):
        raise CheckError(f"gram-ga checked {done} lines of {len(lines)}")
    return flags


def uncapitalised(word: str) -> str:
    """A title's "bPíosaí" or "tEaspag", which hunspell rejects, as a plain word."""
    if not PREFIXED_CAPITAL.match(word):
        return word
    return re.sub(r"^([tn])(?=[AEIOUÁÉÍÓÚ])", r"\1-", word).lower()


def hunspell(lines: Sequence[str], dictionary: Path) -> list[Flag]:
    for name in ("index.aff", "index.dic"):
        if not (dictionary / name).is_file():
            raise CheckError(f"{dictionary} has no {name}: unpack dictionary-ga there")
    words = {word for line in lines for word in WORD.findall(line)}
    words |= {uncapitalised(word) for word in words}
    command = ["hunspell", "-d", str(dictionary / "index"), "-i", "utf-8", "-L"]
    # -L prints each line that holds a mistake, so a word comes back whole.
    unknown = set(run(command, "\n".join(sorted(words)) + "\n").split())
    if not unknown <= words:
        raise CheckError("cannot understand hunspell's output")
    return [
        Flag(line, word, SPELLING, "Not in the dictionary")
        for line in lines
        for word in WORD.findall(line)
        if word in unknown and uncapitalised(word) in unknown
    ]


def find_flags(lines: Sequence[str], dictionary: Path) -> list[Flag]:
    """Both tools' flags, once each has shown that it tells right from wrong."""
    checked = [*lines, CANARY_GOOD, CANARY_BAD]
    results = {"hunspell": hunspell(checked, dictionary), "gram-ga": gramadoir(checked)}
    for tool, flags in results.items():
        flagged = {flag.line for flag in flags}
        if CANARY_BAD not in flagged or CANARY_GOOD in flagged:
            raise CheckError(f"{tool} did not tell a known error from correct Irish")
    wanted = set(lines)
    return [flag for flags in results.values() for flag in flags if flag.line in wanted]


def check(
    messages: Sequence[Message], dictionary: Path, allowed: Sequence[Allowed]
) -> bool:
    """Print the report, and say whether every flag is allowed."""
    ids: defaultdict[str, list[str]] = defaultdict(list)
    for message in messages:
        # A piece's `.after` form (an gcaiseal) is right only after a preposition.
        preposition = "ar " if message.id.endswith(".after") else ""
        for line in prepare(preposition + message.irish):
            ids[line].append(message.id)
    words = sum(word != MASK for line in ids for word in WORD.findall(line))
    if words == 0:
        raise CheckError("there is no Irish text to check")

    flags = find_flags(list(ids), dictionary)
    failures = [f for f in flags if not any(entry.covers(f) for entry in allowed)]
    for flag in sorted(failures, key=lambda flag: ids[flag.line][0]):
        first, *others = ids[flag.line]
        where = f"{first} (and {len(others)} more)" if others else first
        print(f'{where}: "{flag.text}": {flag.explanation} [{flag.rule}]')
        print(f"    {flag.line}")
    for entry in allowed:
        if not any(entry.covers(flag) for flag in flags):
            print(f"unused allow-list entry: {', '.join(sorted(entry.texts))}")

    grammar = sum(flag.rule not in UNKNOWN_WORD for flag in flags)
    print(f"{len(messages)} messages, {words} words without repeated lines")
    for label, count in (
        ("flags of both tools", len(flags)),
        ("flags on grammar rules", grammar),
        ("flags outside the allow-list", len(failures)),
    ):
        print(f"{label}: {count} ({1000 * count / words:.1f} per 1000 words)")
    return not failures


def self_test(dictionary: Path, allowed: Sequence[Allowed]) -> bool:
    """Each planted error must be caught, and each correction must pass."""
    lines = [prepare(text)[0] for wrong, right, _ in PLANTED for text in (wrong, right)]
    caught: defaultdict[str, set[str]] = defaultdict(set)
    for flag in find_flags(lines, dictionary):
        if not any(entry.covers(flag) for entry in allowed):
            caught[flag.line].add(flag.rule)
    passed = True
    for wrong, right, (_, _, rule) in zip(
        lines[::2], lines[1::2], PLANTED, strict=True
    ):
        good = rule in caught[wrong] and not caught[right]
        print(f"{'caught' if good else 'FAILED'}: {wrong} [{rule}]")
        passed &= good

    print("The whole check must fail on a planted error:")
    passed &= not check([Message("planted", PLANTED[3][0])], dictionary, [])
    print(f"self-test {'passed' if passed else 'FAILED'}")
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("json", nargs="?", help="output of `ficheall text --json`, or -")
    task.add_argument("--self-test", action="store_true", help="check planted errors")
    parser.add_argument(
        "--dictionary",
        type=Path,
        required=True,
        metavar="DIR",
        help="npm's dictionary-ga 3.0.0, unpacked",
    )
    parser.add_argument("--allow", type=Path, default=ALLOW_LIST, metavar="FILE")
    arguments = parser.parse_args()
    try:
        allowed = read_allow_list(arguments.allow)
        if arguments.self_test:
            passed = self_test(arguments.dictionary, allowed)
        else:
            passed = check(read_messages(arguments.json), arguments.dictionary, allowed)
    except CheckError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
