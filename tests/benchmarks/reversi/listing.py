"""Time how long the page takes to list a file of Reversi games, in each format."""

from random import Random
from time import perf_counter

from masume.games.reversi.rules.position import OPENING
from masume.games.reversi.study.game import study_of
from masume.games.reversi.study.game_writing import write_ggf, write_pgn
from tests.benchmarks.size import few, sized
from tests.browser.player import Player
from tools.browser import PHONE, chromium, serving
from tools.paths import DIST

GAMES = sized(3000, 3)
FORMS = {"PGN": write_pgn, "GGF": write_ggf, "Transcripts": lambda _, moves: f"{moves}\n"}


def random_game(rng):
    positions = [OPENING]
    while positions[-1].to_move:
        positions.append(positions[-1].after(rng.choice(positions[-1].legal)))
    return study_of(positions)._replace(black="Black", white="White", date="2026", event="Cup")


def measure():
    games = [random_game(Random(seed)) for seed in range(GAMES)]
    with chromium() as browser, serving(DIST) as site:
        for name, write in few(list(FORMS.items())):
            content = "".join(write(game, game.moves) for game in games).encode()
            with browser.new_context(**PHONE) as context:
                page = Player(context.new_page(), site, touch=True).open("reversi/paste").page
                file = {"name": "games", "mimeType": "text/plain", "buffer": content}
                began = perf_counter()
                page.locator("input[type=file]").set_input_files(file)
                page.get_by_label(f"of {GAMES:,})").wait_for()
                print(f"{name}, {len(content):,} bytes: {perf_counter() - began:.2f} s")
