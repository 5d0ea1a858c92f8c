"""Writes a studied game as PGN, with its variations and comments, or one line of it as GGF."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from textwrap import wrap

from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.position import BLACK, OPENING, WHITE
from masume.games.reversi.study.game import Study

_PGN_WIDTH = 79


def write_pgn(study: Study, shown: str) -> str:
    """Return the study as PGN. `shown` is the line on screen, which becomes the main line if it
    continues the game, and is otherwise a variation.
    """
    main = shown if shown.startswith(study.moves) else study.moves
    positions = study.positions(main)
    result = "*" if positions[-1].to_move else "-".join(map(str, positions[-1].score))
    date = study.date or "????.??.??"
    tags = {"Event": study.event, "Date": date, "Black": study.black, "White": study.white}
    tags |= {"Result": result} | ({} if positions[0] == OPENING else {"FEN": study.start})
    escaped = {name: re.sub(r'(["\\])', r"\\\1", text) or "?" for name, text in tags.items()}
    lines = [f'[{name} "{text}"]' for name, text in escaped.items()]
    comments: dict[str, list[str]] = {}
    for line, text in study.comments:
        comments.setdefault(line, []).append(f"{{{text}}}")
    words = [*comments.pop("", []), *_pgn_moves(main, study.variations, 0, comments), result]
    wrapped = wrap(" ".join(words), _PGN_WIDTH, break_on_hyphens=False, break_long_words=False)
    return "\n".join([*lines, "", *wrapped, ""])


def _pgn_moves(
    line: str, others: Sequence[str], first: int, comments: dict[str, list[str]]
) -> Iterator[str]:
    """Yield a line's moves from index `first`, each followed by its alternatives in brackets.

    `others` are sorted, and share the line's moves before `first`. A comment is taken out of
    `comments` as it is written, so that a move which is repeated does not repeat it.
    """
    is_resumed = True
    for at in range(first, len(line) // 2):
        made = line[: 2 * at + 2]
        number = f"{at // 2 + 1}. " if at % 2 == 0 else f"{at // 2 + 1}... " * is_resumed
        yield number + made[-2:].upper()
        yield from (remarks := comments.pop(made, []))
        # PGN has no place for moves after the last, so they go in an alternative that repeats it.
        parting = [each for each in others if not each.startswith(made) or line == made != each]
        others = [each for each in others if each.startswith(made)]
        for _, group in groupby(parting, key=lambda each: each[2 * at : 2 * at + 2]):
            leader, *rest = group
            yield f"({' '.join(_pgn_moves(leader, rest, at, comments))})"
        is_resumed = bool(parting or remarks)


def write_ggf(study: Study, shown: str) -> str:
    """Return the line `shown` of the study as GGF, a format that has no variations."""
    positions, colours = study.positions(shown), {BLACK: "B", WHITE: "W"}
    facts = {"PC": study.event, "DT": study.date, "PB": study.black, "PW": study.white}
    # GGF has no way to escape the characters that end a value or a game.
    plain = str.maketrans("[];", "(),")
    parts = [f"{name}[{text.translate(plain)}]" for name, text in facts.items() if text]
    parts.append("TY[8]")
    if not positions[-1].to_move:
        parts.append(f"RE[{positions[-1].score[0] - positions[-1].score[1]:+}]")
    parts.append(f"BO[8 {study.start.replace(BLACK, '*')}]")
    for before, after in pairwise(positions):
        assert before.to_move
        assert after.last is not None
        if before.passed:
            parts.append(f"{colours[before.passed]}[PA]")
        parts.append(f"{colours[before.to_move]}[{NAMES[after.last].upper()}]")
    return f"(;GM[Othello]{''.join(parts)};)\n"
