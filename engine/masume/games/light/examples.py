"""The boards pictured on Light's card and rules sheet."""

from masume.core.game import Example

COVER = Example.of(r"#..#..# ../.*\. >.+.\.. ..*.\/. #...*.#")
RULES = {
    "light.rule.mirror": Example.of(r">.\ .*/"),
    "light.rule.beacon": Example.of(r">*. ..*"),
    "light.rule.wall": Example.of(r">.# ..."),
    "light.rule.splitter": Example.of(r">+. ..."),
    "light.rule.crossing": Example.of(r".v. >.."),
}
