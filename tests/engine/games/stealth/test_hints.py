"""Check each sentence of Stealth's and Nightfall's hints by replaying the win they lead to."""

from collections import Counter

import pytest

from masume.core.play.hint import hint
from masume.core.play.search import solve
from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.games import load_level
from masume.locales import sentence
from tests.engine.games.light.plain import name
from tests.engine.games.stealth.plain import WAYS, place
from tests.engine.games.stealth.positions import RULES, along_solution, small_positions, start_of
from tests.support import shipped
from tools.sitebuild.sentences import sentences

ENGLISH = sentences()["en"]
both_games = pytest.mark.parametrize("game", RULES)


class Claims:
    """Checks a hint against its winning plan, with a method for each sentence that a hint can
    say.
    """

    def __init__(self, position, plan):
        self.plain, self.plan = position.plain, list(plan)
        self.line = self.plain.line(position.state, plan)
        assert self.line[-1][0] == "won"
        self.position, self.now = position, position.state
        self.sounds = list(map(self.plain.sound, self.line, plan))
        self.tool = next((at for at in range(len(plan)) if self._is_tool(at)), len(plan))
        self.kindlings = list(self.plain.kindlings(self.line, self.sounds))
        self.without = [*plan[: self.tool], "wait", *plan[self.tool + 1 :]]
        self.otherwise = self.line[: self.tool + 1]
        if self.tool < len(plan):
            silent = "wait" if ":" in plan[self.tool] else plan[self.tool]
            then = self.plain.play(self.line[self.tool], silent, None)
            self.otherwise += self.plain.line(then, plan[self.tool + 1 :])

    def _is_tool(self, at):
        sound = self.sounds[at]
        return ":" in self.plan[at] or (sound and self.plain.hearers(self.line[at], sound))

    def _hearers(self):
        return self.plain.hearers(self.line[self.tool], self.sounds[self.tool])

    def lure(self):
        return self._hearers() == [1]

    def hears(self, guards, count):
        return (guards, count) == (", ".join(map(str, self._hearers())), len(self._hearers()))

    def gravel(self, guards, count):
        return self.hears(guards, count) and self.plan[self.tool] in WAYS

    def gate(self, guard, cell):
        before, then = self.line[len(self.otherwise) - 1 :][:2]
        is_held = self.plain.board[before[4][guard - 1][0]] == "_"
        return (
            is_held and name(then[1]) == cell and self.plain.is_shut(self.otherwise[-1][4], then[1])
        )

    def deaf(self, guards, count):
        deaf = [str(n) for n in range(1, len(self.now[4]) + 1) if n not in self._hearers()]
        return (guards, count) == (", ".join(deaf), len(deaf))

    def shade(self, guard, cell):
        *_, before, end = self.otherwise
        caught = end[0] == "lost" and self.plain.catcher(before, end) == guard
        return caught and name(end[1]) == cell

    def _is_off_his_round(self, guard, way, cell):
        """Return whether the guard is off his patrol on the turn when he would have caught the
        player.
        """
        turn = len(self.otherwise) - 1
        before, then = self.line[turn - 1], self.line[turn]
        assert self.shade(guard, cell)
        assert (name(then[1]), WAYS[then[4][guard - 1][1]]) == (cell, sentence(way))
        return self.plain.deed(before, guard, self.sounds[turn - 1]) != "patrol"

    def past(self, guard, way, cell):
        return self._is_off_his_round(guard, way, cell)

    def shifted(self, guard, way, cell):
        self._is_off_his_round(guard, way, cell)
        turn = len(self.otherwise) - 2
        return self.line[turn][4][guard - 1] != self.otherwise[turn][4][guard - 1]

    def _is_done(self, cell, count, deed):
        move = f"turn:{deed['at']}" if "at" in deed else "throw:"
        if "gravel" in deed:
            assert self.sounds[count] == self.line[count + 1][1] == place(deed["gravel"])
            move = self.plan[count]
        is_next = count == self.tool and self.plan[count].startswith(move)
        return is_next and name(self.line[count][1]) == cell

    def stand(self, cell, count, deed):
        return self._is_done(cell, count, deed) and name(self.now[1]) != cell

    def stay(self, cell, count, deed):
        return self._is_done(cell, count, deed) and self.plan[:count] == ["wait"] * count

    def return_(self, cell, count, deed):
        leaves = name(self.now[1]) == cell and set(self.plan[:count]) != {"wait"}
        return self._is_done(cell, count, deed) and leaves

    def decoy(self):
        return self.sounds[0] is not None

    def record(self):
        return not self.now[3] and self.line[self.tool][3]

    def exit(self):
        return self.plain.is_open(self.now) and self.tool == len(self.plan)

    def _kindles(self, turn, cell, guard, way, when):
        return (turn, place(cell), guard, sentence(way), sentence(when)) in self.kindlings

    def beacon(self, **kindling):
        return self._kindles(**kindling) and self.tool == len(self.plan)

    def _kindles_thanks_to_the_tool(self, kindling):
        state = ("playing", (-9, -9), *self.line[self.tool][2:])
        for at in range(self.tool, kindling["turn"]):
            move = self.without[at] if ":" in self.without[at] else "wait"
            state = self.plain.play(state, move, self.sounds[at] if at > self.tool else None)
        return self._kindles(**kindling) and place(kindling["cell"]) not in self.plain.lit(state)

    def face(self, **kindling):
        return self._kindles_thanks_to_the_tool(kindling) and self.sounds[self.tool]

    def mirror(self, **kindling):
        return self._kindles_thanks_to_the_tool(kindling) and "turn" in self.plan[self.tool]

    def pass_(self):
        return self.otherwise[-1][0] == "won"

    def turn(self, cell):
        return self.plan[0] == f"turn:{cell}"

    def throw(self, cell):
        return self.plan[0] == f"throw:{cell}"

    def wait(self):
        return self.plan[0] == "wait"

    def step(self, way, cell):
        return (WAYS[self.plan[0]], name(self.line[1][1])) == (sentence(way), cell)

    def walk(self, cell):
        steps = self.position.game.walking.to(self.position.ours, cell).steps
        end = self.plain.line(self.now, steps)[-1]
        return end == self.line[len(steps)] and name(end[1]) == cell


def checked_keys(position, plan):
    claims = Claims(position, plan)
    for clue in position.game.clues(position.ours, plan):
        for message in (clue["say"], *clue.get("also", ())):
            values = dict(message)
            claim = values.pop("key").split(".")[-1]
            is_true = getattr(claims, claim, None) or getattr(claims, f"{claim}_")
            assert is_true(**values), (position.plain.text(), position.state, plan, message)
            if claim == "decoy":
                assert name(claims.sounds[0]) in position.names(clue["cells"])
            yield message["key"]


def test_every_sentence_of_a_hint_is_true_of_the_win_that_it_describes():
    seen = Counter()
    for game in RULES:
        for path in shipped(game):
            for position, plan in along_solution(path):
                seen.update(checked_keys(position, plan))
        for position in small_positions(game, 60):
            if plan := finish(solve(position.game, position.ours, 600)).solution:
                seen.update(checked_keys(position, plan))
    # The solver never turns a mirror just to pass time, so add a solution that does.
    idle = start_of(RULES["nightfall"].RugFloorplan("@/ .E", [], 0))
    seen.update(checked_keys(idle, ["turn:b1", "s", "e"]))
    keyed = start_of(RULES["stealth"].Floorplan("@GE ### _..", [((1, 2), "face:e")], 1))
    seen.update(checked_keys(keyed, ["throw:a3", "e", "e"]))
    hints = {key for key in ENGLISH if key.startswith(("stealth.hint.", "nightfall.hint."))}
    assert set(seen) == hints | {"light.hint.turn"}


def test_no_hint_says_must_of_what_is_only_one_way():
    prefixes = tuple(f"{game}.hint." for game in (*RULES, "tactics"))
    assert [
        key for key in ENGLISH if key.startswith(prefixes) and "must" in str(ENGLISH[key])
    ] == []


@pytest.mark.parametrize("number", [14, 18, 20, 24])
def test_a_hint_never_sends_you_to_the_cell_that_you_stand_on(number):
    early = 0
    [path] = [path for path in shipped("stealth") if path.name.startswith(f"{number}-")]
    for position, plan in along_solution(path):
        clues = [sentence(clue["say"]) for clue in position.game.clues(position.ours, plan)]
        assert not any(f"Stand on {name(position.state[1])} " in clue for clue in clues)
        early += any(clue.endswith("where you are, and then throw it.") for clue in clues)
        early += any(clue.startswith("Step away") for clue in clues)
    assert early


@both_games
def test_a_hint_counts_the_moves_to_a_win_or_back_to_the_last_position_that_has_one(game):
    seen, session, line = Counter(), None, []
    for plain, state, *_ in small_positions(game, 12):
        if not line or plain is not line[0][0]:
            session, line = Session(load_level(plain.text())), []
        else:
            moves = plain.moves(line[-1][1])
            session.play(next(move for move in moves if plain.after(line[-1][1], move) == state))
        line.append((plain, state, plain.fewest_turns(state)))
        if state[0] == "won":
            continue
        answer, fewest = finish(hint(session, 600)), [each[2] for each in line]
        first, winnable = answer["clues"][0]["say"], len(fewest) - fewest.count(None)
        if fewest[-1]:
            assert first == {"key": "hint.winnable", "count": fewest[-1]}
        elif winnable:
            assert first == {"key": "hint.rewind", "count": len(fewest) - winnable}
            assert answer["rewind"] == winnable - 1
        else:
            assert first == {"key": "hint.unsolvable"}
        seen[first["key"]] += 1
    assert len(seen) == 3
