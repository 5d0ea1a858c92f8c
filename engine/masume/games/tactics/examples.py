"""These example battles are pictured on Tactics' card and beside each rule on its rules sheet."""

from masume.core.game import Example


def _battle(rows: str, players: str, enemies: str = "", keys: str = "") -> Example:
    """Return an example battle. Each side's units are written like `sword:a1 boar:b2:e`, where the
    third part is the way that a beast faces.
    """
    names = ("side", "kind", "at", "facing")
    tables = [
        "{" + ", ".join(map('{} = "{}"'.format, names, (side, *unit.split(":")))) + "}"
        for side, units in (("player", players), ("enemy", enemies))
        for unit in units.split()
    ]
    return Example.of(rows, f"{keys}\nunits = [{', '.join(tables)}]")


COVER = _battle(
    "..f..#. #....h. .f....f ~~...f. ~h..... ~...... .......",
    "wrestler:c4 archer:b3",
    "boar:e5:w cannon:d2:e",
)
RULES = {
    "tactics.rule.turn": _battle("... .#.", "sword:a2", "sword:c2"),
    "tactics.rule.intents": _battle("... ~~.", "archer:a1", "rider:c2"),
    "tactics.rule.house": _battle("..h ...", "wrestler:b2", "cannon:a1:e"),
    "tactics.rule.boar": _battle("..# ~..", "fox:c2", "boar:a1:e"),
    "tactics.rule.beasts": _battle("... ...", "fox:b2", "cannon:a1:e cannon:c1:s"),
    "tactics.rule.shove": _battle("..~ ...", "wrestler:a1", "boar:b1:s"),
    "tactics.rule.wrestler": _battle("... ...", "wrestler:b1"),
    "tactics.rule.fisher": _battle(".~. ...", "fisher:a1", "cannon:c1:s"),
    "tactics.rule.fox": _battle("... ...", "fox:a1", "boar:c1:s"),
    "tactics.rule.sword": _battle("... ...", "sword:b1"),
    "tactics.rule.rider": _battle("f.f ...", "rider:b1"),
    "tactics.rule.archer": _battle(".#. ...", "sword:a1", "archer:c1"),
    "tactics.rule.flyer": _battle("~~~ .~~", "flyer:b1"),
    "tactics.rule.ground": _battle("ff# .~~", "sword:a2"),
    "tactics.rule.ice": _battle("___ .#+", "sword:a2"),
    "tactics.rule.warp": _battle("1#1 .#.", "sword:a2"),
    "tactics.rule.flag": _battle("... .f.", "rider:a2", keys='goal = "seize"\nflag = "c1"'),
}
