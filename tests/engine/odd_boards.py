"""Generate odd seeded levels like a half-made draft: any size, with parts missing or repeated."""

from random import Random

from masume.core.messages import Refusal
from masume.games import find_game, load_level
from masume.games.light.board import Board
from masume.grid.board import Grid
from tests.engine.games.flow import plain as plain_flow
from tests.engine.games.tactics.plain import KINDS, name, units_text
from tests.engine.games.tactics.plain_shoves import BEASTS, SHOVERS
from tests.support import level_text

SMALL = [(1, 2), (2, 1), (2, 2), (3, 2), (3, 3), (4, 4), (5, 4), (7, 1)]
LARGE = [(9, 9), (26, 1), (2, 26), (26, 26), (26, 26)]
STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
BACK = dict(zip("nesw", "swne", strict=True))
DEVICES = {
    "light": "splitter crossing loop revisit",
    "stealth": "wait decoy pair deaf shift",
    "flow": "tie detour mud wade",
    "tactics": "forest ice sword archer",
    "reversi": "corner quiet parity",
    "nightfall": "wait mirror splitter rug",
}


class Draft:
    def __init__(self, rng, size):
        self.rng, (self.width, self.height) = rng, size
        self.tiles = {(x, y): "." for y in range(self.height) for x in range(self.width)}

    def strew(self, tiles):
        share = self.rng.choice([0, 0.03, 0.2, 0.2, 0.5, 0.95])
        for cell in self.tiles:
            if self.rng.random() < share:
                self.tiles[cell] = self.rng.choice(tiles)

    def put(self, *choices):
        """Pick one of these strings, and put its tiles on random cells for as long as there is
        room.
        """
        tiles = self.rng.choice(choices)
        cells = self.rng.sample(list(self.tiles), len(self.tiles))
        self.tiles.update(zip(cells, tiles, strict=False))

    def find(self, tiles):
        return [cell for cell, tile in self.tiles.items() if tile in tiles]

    @property
    def rows(self):
        across, down = range(self.width), range(self.height)
        return " ".join("".join(self.tiles[x, y] for x in across) for y in down)


def light(rng, draft):
    draft.strew(rng.choice(["/\\", "/\\", "/\\/\\+#", "/\\+", "+*"]))
    draft.put("", ">", ">/", "v\\/", "^</\\", ">v<^/\\", ">>vv/\\+", "*>>vv/\\")
    # Put the beacons where light falls now, or very few of the boards could be won.
    shone = Board(Grid.of(draft.rows.split())).light().cells
    lit = [(x, y) for x, y in draft.find(".") if y * draft.width + x in shone]
    for cell in rng.sample(lit, min(len(lit), rng.choice([1, 2, 3, 99]))):
        draft.tiles[cell] = "*"
    mirrors = draft.find("/\\")
    for cell in rng.sample(mirrors, min(len(mirrors), rng.choice([1, 2, 5, 999]))):
        draft.tiles[cell] = "/\\".replace(draft.tiles[cell], "")
    return ""


def guards(rng, draft):
    floor, text = draft.find(".@RE~"), f"decoys = {rng.choice([0, 1, 1, 2, 50])}\n"
    for at in rng.choices(floor, k=rng.choice([0, 1, 1, 2, 6])):
        (x, y), out, back = at, [], []
        for way in rng.choices("nesw", k=rng.choice([1, 1, 3, 20])):
            if (cell := (x + STEPS[way][0], y + STEPS[way][1])) in floor and rng.random() < 0.6:
                (x, y), out, back = cell, [*out, way], [BACK[way], *back]
            else:
                out.append(f"face:{way}")
        text += f'[[guards]]\nat = "{name(*at)}"\nroute = "{" ".join(out + back)}"\n'
    return text


def stealth(rng, draft):
    draft.strew("#")
    draft.put("@", "@R", "@E", "@RE")
    return guards(rng, draft)


def nightfall(rng, draft):
    draft.strew(rng.choice(["#/\\+*~~", "/\\", "~", "#"]))
    draft.put("@E", "@E*", "@E*/", "@E**\\")
    return guards(rng, draft)


def flow(rng, draft):
    draft.strew(rng.choice(["#", "~", "#~12", "1"]))
    draft.put("A", "AB", "A3", "AB1", "AB12", "AB123", "ABC1234", "ABCD1234")
    floor = plain_flow.floor(rows := draft.rows.split())
    quota, _ = plain_flow.sharing(rows, rng.sample(floor, len(floor) // rng.choice([3, 8])))
    shares = ", ".join(f"{gate} = {count}" for gate, count in quota.items())
    return f"fences = {rng.choice([0, 1, 2, 3, 3, 999, 999])}\nquota = {{ {shares} }}"


def tactics(rng, draft):
    draft.strew(rng.choice(["f#~_+", "_+", "#", "h~_"]))
    draft.put("", "11", "1122")
    cells = draft.find(".f_+12")
    own, foes = rng.choice([(1, 0), (1, 1), (1, 1), (2, 2), (1, 4), (4, 1), (20, 20)])
    sides = rng.sample([""] * (own - 1) + ["-"] * foes, own - 1 + foes)
    new = rng.choice([0, 2])
    kinds = {"": [*KINDS, *[*SHOVERS] * new], "-": [*KINDS, *[*BEASTS] * 2 * new]}

    def unit(side, cell):
        kind, change = rng.choice(kinds[side]), rng.choice(["", "", ":hp=1", ":move=0"])
        facing = f':facing="{rng.choice("ew")}"' * (kind in BEASTS)
        return f"{side}{kind}:{name(*cell)}{change}{facing}"

    units = " ".join(
        unit(side, cell)
        for side, cell in zip(["", *sides], rng.sample(cells, len(cells)), strict=False)
    )
    flag = f'flag = "{name(*rng.choice(list(draft.tiles)))}"'
    hold = f'goal = "hold"\nrounds = {rng.choice([1, 3, 99])}'
    orders = rng.choice(["", "", "rounds = 2", f'goal = "seize"\n{flag}', hold, f"{hold}\n{flag}"])
    return f'layout = "{rng.choice(["square", "hex"])}"\n{orders}\n{units_text(units)}'


def reversi(rng, draft):
    discs = rng.choice(["XO", "XO", "XO", "XXXXXXO", "X"])
    draft.tiles = {cell: rng.choice(discs) for cell in draft.tiles}
    draft.put(*("." * empties for empties in (0, 1, 2, 4, 6, 6, 8, 14, 40, 64)))
    return f'to_move = "{rng.choice("XO")}"\n' + rng.choice(["", "", "", 'white = "theory"'])


DRAFTERS = {each.__name__: each for each in (light, stealth, flow, tactics, reversi, nightfall)}


def odd_board(game_id, seed, sizes):
    """Return a random level file that loads. It may have a false `par`, `solution` or `teaches`."""
    rng = Random(f"{game_id} {seed}")
    while True:
        draft = Draft(rng, (8, 8) if game_id == "reversi" else rng.choice(sizes))
        keys = DRAFTERS[game_id](rng, draft)
        try:
            state = load_level(level_text(draft.rows, keys, game_id).encode()).start
        except Refusal:
            continue
        moves = [*find_game(game_id).moves(state)[:9], "z9"]
        # In some games most random boards are over before any move, so keep only a few of those.
        if len(moves) == 1 and rng.random() < 0.97:
            continue
        claims = [
            "tutorial = true",
            f"teaches = {rng.sample(DEVICES[game_id].split(), 2)}",
            f"par = {rng.randint(0, 3)}",
            f'solution = "{" ".join(rng.choices(moves, k=rng.randint(0, 3)))}"',
        ]
        made = [claim for claim in claims if rng.random() < 0.3]
        return level_text(draft.rows, "\n".join([*made, keys]), game_id)
