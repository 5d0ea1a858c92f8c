"""The boards pictured on Light's card and rules sheet."""

from masume.core.game import Example


def _board(rows: str) -> Example:
    return Example("grid = '''" + "\n".join(rows.split()) + "'''")


COVER = _board(r"#.....# ...#... ../.*\. >.+.\.. ..*.\/. ....*.. #.....#")
RULES = {
    "light.rule.mirror": _board(r">.\ .*/"),
    "light.rule.beacon": _board(r">*. ..*"),
    "light.rule.wall": _board(r">.# ..."),
    "light.rule.splitter": _board(r">+. ..."),
    "light.rule.crossing": _board(r".v. >.."),
}
