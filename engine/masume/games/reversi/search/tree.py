"""Minimax as steps to look at, with or without alpha-beta pruning.

A whole tree would not fit on a phone. A step shows the way from the root to the node in hand, with
the siblings of each node on it. Values are final margins for Black, who maximises.
"""

from typing import Literal, TypedDict

from masume.core.messages import Message, say
from masume.games.reversi.rules.bitboard import NAMES, final_margin
from masume.games.reversi.rules.position import BLACK, SIDE_WORDS, WHITE, Position, Side

MOST_EMPTIES = 5
_BEYOND = 65


class Node(TypedDict):
    move: str
    value: str
    """What is known of the node's value so far, such as `+4` or `≥+4`."""
    state: Literal["waiting", "open", "done", "pruned"]


class Row(TypedDict):
    side: Side | None
    """The side that chooses among this row's nodes, or None for the root's row."""
    nodes: list[Node]


class Tree(TypedDict):
    rows: list[Row]
    tiles: str
    """The board at the node that is being searched."""
    visited: int


def signed(number: float, places: int = 0) -> str:
    """Return a score as text with its sign, or as `0` if it rounds to zero.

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
        """Return the node's value, or only a bound on it if that lies outside alpha and beta."""
        self.visited += 1
        node["state"] = "open"
        if not (side := position.to_move):
            value = final_margin(position.black, position.white)
            self.endings += 1
            node["value"] = signed(value)
            self._tell(position, say("reversi.tree.leaf", move=node["move"], value=signed(value)))
            return value
        if position.passed:
            self._tell(position, say("reversi.tree.pass", side=SIDE_WORDS[position.passed]))
        sign, aim, or_better = (1, "max", "≥") if side == BLACK else (-1, "min", "≤")
        children = [Node(move=NAMES[cell], value="", state="waiting") for cell in position.legal]
        self._rows.append(Row(side=side, nodes=children))
        self._tell(position, say(f"reversi.tree.{aim}", moves=[each["move"] for each in children]))
        # `assured` is what the side to move is already sure of, and `limit` what its opponent is.
        assured, limit = (alpha, beta)[::sign]
        values: list[int] = []
        for cell, child in zip(position.legal, children, strict=True):
            window = (assured, limit)[::sign] if self._prunes else (-_BEYOND, _BEYOND)
            values.append(value := self._visit(position.after(cell), child, *window))
            child["state"] = "done"
            rest = children[len(values) :]
            words = {"side": SIDE_WORDS[side], "move": child["move"], "value": child["value"]}
            if not rest:
                node["value"] = _settled(children, values, sign)
                self._tell(position, say("reversi.tree.last", best=node["value"], **words))
            elif sign * value <= sign * assured:
                self._tell(position, say("reversi.tree.no_gain", assured=signed(assured), **words))
            else:
                assured, node["value"] = value, or_better + signed(value)
                self._tell(position, say("reversi.tree.up", best=node["value"], **words))
                if self._prunes and sign * value >= sign * limit:
                    self._prune(position, rest, aim, best=node["value"], elsewhere=signed(limit))
                    break
        self._rows.pop()
        return max(values) if side == BLACK else min(values)

    def _prune(self, position: Position, nodes: list[Node], aim: str, **values: str) -> None:
        for node in nodes:
            node["state"] = "pruned"
        moves = [node["move"] for node in nodes]
        self._tell(position, say(f"reversi.tree.cut.{aim}", moves=moves, **values))


def _settled(children: list[Node], values: list[int], sign: int) -> str:
    """Return the text for a node's value once all its moves are tried, which is the text of its
    best move. Among equal moves, one with an exact value is preferred to one that is only known to
    be no better than that.
    """
    or_better = "≥" if sign > 0 else "≤"

    def rank(at: int) -> tuple[int, bool, bool]:
        shown = children[at]["value"]
        return sign * values[at], shown.startswith(or_better), shown == signed(values[at])

    return children[max(range(len(values)), key=rank)]["value"]


def alpha_beta(position: Position) -> tuple[int, int]:
    """Return Black's final margin, and how many finished games were scored to find it."""
    walk = _Walk(position, prunes=True)
    return walk.value, walk.endings


def tree_steps(position: Position, prunes: bool) -> list[tuple[Message, Tree]]:
    """Return a sentence and a tree for each step of the search from this position.

    There are none if the game is over, or if more than `MOST_EMPTIES` cells are empty.
    """
    if not position.to_move or position.empties > MOST_EMPTIES:
        return []
    plain, pruned = _Walk(position, prunes=False), _Walk(position, prunes=True)
    steps = (pruned if prunes else plain).steps
    last = steps[-1][1]
    best = next(node for node in last["rows"][1]["nodes"] if node["value"] == signed(plain.value))
    outcome = say(
        "reversi.tree.won" if plain.value else "reversi.tree.drawn",
        winner=SIDE_WORDS[BLACK if plain.value > 0 else WHITE],
        count=abs(plain.value),
        value=signed(plain.value),
        side=SIDE_WORDS[position.to_move],
        move=best["move"],
    )
    ending = say("reversi.tree.end", outcome=outcome, plain=plain.visited, pruned=pruned.visited)
    return [(say("reversi.tree.values"), steps[0][1]), *steps, (ending, last)]
