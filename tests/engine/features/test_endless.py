from masume.core.level import write_level
from masume.core.tasks import finish
from masume.features import endless
from masume.games import find_game


def test_a_board_is_the_same_however_its_work_is_split(monkeypatch):
    monkeypatch.setattr(endless, "SLICE_SECONDS", 0.001)
    whole = write_level(finish(find_game("stealth").generate(2, "easy")))
    assert "source" not in endless.advance("stealth", "easy", 1)
    slices = 1
    while "source" not in (answer := endless.advance("stealth", "easy", 2)):
        slices += 1
    assert (answer["source"], slices > 1) == (whole, True)

    assert "source" not in endless.advance("stealth", "easy", 2)
    assert finish(endless.finish("stealth", "easy", 2)) == whole
