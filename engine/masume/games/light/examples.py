"""These example boards are pictured on Light's card and beside each rule on its rules sheet."""

from masume.core.game import Example

COVER = Example.of(r"#..#..# ../.*\. >.+.\.. ..*.\/. #...*.#")
RULES = {
    "light.rule.mirror": Example.of(r">.\ .*/"),
    "light.rule.beacon": Example.of(r">*. ..*"),
    "light.rule.wall": Example.of(r">.# ..."),
    "light.rule.splitter": Example.of(r">+. ..."),
    "light.rule.crossing": Example.of(r".v. >.."),
    "light.rule.sleeper": Example.of(r">o. ..o"),
    "light.rule.colour": Example.of(r">r* ..*", 'colours = { c1 = "r", c2 = "rg" }'),
    "light.rule.link": Example.of(r">./ /..", 'linked = ["c1 a2"]'),
    "light.rule.pin": Example.of(r">.\ ..*", marked="c1"),
    "light.rule.proof": Example.of(r">/. ./*"),
}
