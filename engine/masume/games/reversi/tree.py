"""Minimax as steps to look at, with or without alpha-beta pruning.

A whole tree would not fit on a phone. A step shows the way from the root to the node in hand, with
the siblings of each node on it. Values are final margins for Black, who maximises.
"""

from typing import Literal, TypedDict

from masume.core.messages import Message, say
from masume.games.reversi.bitboard import NAMES, final_margin
from masume.games.reversi.position import BLACK, SIDE_WORDS, Position, Side

MOST_EMPTIES = 5
_BEYOND = 65


class Node(TypedDict):
    move: str
    value: str
    """What is known so far, such as `+4` or `≥+4`."""
    state: Literal["waiting", "open", "done", "pruned"]


class Row(TypedDict):
    side: Side | None
    """Who chooses among these. The root's row has nobody."""
    nodes: list[Node]


class Tree(TypedDict):
    rows: list[Row]
    tiles: str
    """The board of the node in hand."""
    visited: int


def signed(number: float, places: int = 0) -> str:
    """A score with its sign, unless it rounds to nothing.

    >>> signed(3), signed(-2.26, places=1), signed(-0.04, places=1)
    ('+3', '-2.3', '0')
    """
    return f"{number:+.{places}f}" if round(number, places) else "0"


class _Walk:
    def __init__(self, position: Position, prunes: bool) -> None:
        self.steps: list[tuple[Message, Tree]] = []
        self.visited = self.endings = 0
        self._prunes = prunes
        root = Node(move="", value="", state="open")
        self._rows = [Row(side=None, nodes=[root])]
        self.value = self._visit(position, root, -_BEYOND, _BEYOND)

    def _tell(self, position: Position, sentence: Message) -> None:
        rows = [
            Row(side=row["side"], nodes=[node.copy() for node in row["nodes"]])
            for row in self._rows
        ]
        self.steps.append((sentence, Tree(rows=rows, tiles=position.board, visited=self.visited)))

    def _visit(self, position: Position, node: Node, alpha: int, beta: int) -> int:
        self.visited += 1
        node["state"] = "open"
        if not (side := position.to_move):
            value = final_margin(position.black, position.white)
            self.endings += 1
            node["value"] = signed(value)
            self._tell(position, say("reversi.tree.leaf", move=node["move"], value=signed(value)))
            return value
        sign, aim, at_least = (1, "max", "≥") if side == BLACK else (-1, "min", "≤")
        children = [Node(move=NAMES[cell], value="", state="waiting") for cell in position.legal]
        self._rows.append(Row(side=side, nodes=children))
        moves = [child["move"] for child in children]
        self._tell(position, say(f"reversi.tree.{aim}", moves=moves))
        best, low, high = -sign * _BEYOND, alpha, beta
        for cell, child in zip(position.legal, children, strict=True):
            value = self._visit(position.after(cell), child, low, high)
            child["state"] = "done"
            best = sign * max(sign * best, sign * value)
            if self._prunes:
                low, high = (max(low, best), high) if sign > 0 else (low, min(high, best))
            rest = [each for each in children if each["state"] == "waiting"]
            # Outside the window, a cut further down may have hidden the true value.
            is_exact = alpha < best < beta or not self._prunes
            bound = at_least if rest else "" if is_exact else "≥" if best >= beta else "≤"
            node["value"] = bound + signed(best)
            words = {"side": SIDE_WORDS[side], "best": node["value"]}
            told = say("reversi.tree.up", move=child["move"], value=child["value"], **words)
            self._tell(position, told)
            if rest and low >= high:
                for each in rest:
                    each["state"] = "pruned"
                elsewhere = signed(beta if sign > 0 else alpha)
                skipped = [each["move"] for each in rest]
                told = say(f"reversi.tree.cut.{aim}", moves=skipped, elsewhere=elsewhere, **words)
                self._tell(position, told)
                break
        self._rows.pop()
        return best


def alpha_beta(position: Position) -> tuple[int, int]:
    """Black's final margin, and how many finished games were scored to find it."""
    walk = _Walk(position, prunes=True)
    return walk.value, walk.endings


def tree_steps(position: Position, prunes: bool) -> list[tuple[Message, Tree]]:
    """There are none unless the game is on, and near enough to its end."""
    if not position.to_move or position.empties > MOST_EMPTIES:
        return []
    plain, pruned = _Walk(position, prunes=False), _Walk(position, prunes=True)
    steps = (pruned if prunes else plain).steps
    counts = {"plain": plain.visited, "pruned": pruned.visited}
    return [*steps, (say("reversi.tree.end", value=signed(plain.value), **counts), steps[-1][1])]
