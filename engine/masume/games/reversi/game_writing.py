"""A studied game as PGN or GGF. Variations are left out."""

import re
from itertools import pairwise

from masume.games.reversi.bitboard import NAMES
from masume.games.reversi.position import BLACK, OPENING, WHITE
from masume.games.reversi.study import Study, split


def _names(study: Study) -> list[str]:
    return [name.title() if study.is_played_here else name for name in (study.black, study.white)]


def write_pgn(study: Study) -> str:
    positions, moves = study.positions(), split(study.moves.upper())
    result = "*" if positions[-1].to_move else "-".join(map(str, positions[-1].score))
    black, white = _names(study)
    tags = {"Event": study.event, "Date": study.date, "Black": black, "White": white}
    tags |= {"Result": result} | ({} if positions[0] == OPENING else {"FEN": study.start})
    escaped = {name: re.sub(r'(["\\])', r"\\\1", text) or "?" for name, text in tags.items()}
    lines = [f'[{name} "{text}"]' for name, text in escaped.items()]
    turns = [f"{at // 2 + 1}. {' '.join(moves[at : at + 2])}" for at in range(0, len(moves), 2)]
    return "\n".join([*lines, "", *turns, result, ""])


def write_ggf(study: Study) -> str:
    positions, colours = study.positions(), {BLACK: "B", WHITE: "W"}
    black, white = _names(study)
    facts = {"PC": study.event, "DT": study.date, "PB": black, "PW": white}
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
