import pytest

from masume.core.files.cost_table import is_cost_table, read_cost_table
from masume.core.messages import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "1,1.5,0\n1001,0.25,1\n",
        "\r\n1, 1.5, inf,,\r\r\n1001, .25, 1 ,,\r\r\n,,,,\r\n\r\n",
        "sep=;\r1;1,5;Infinity\r1,001E+03;0,250;1,0",
        '"1","1,5","0"\n"1001","0,25","1"',
        "1\t1,5\t∞\t\n1001\t0,25\t1\t\n",
        "1,\t1.5,\t0,\n1001,\t0.25,\t1",
        "1.000000e+00 1.500000e+00 inf\n  1001    0.25   1 \n",
        ",0,1,2\n0,1.0,1.5,0.0\n1,1001.0,0.25,1.0\n",
    ],
)
def test_a_table_is_the_same_however_it_was_saved(text):
    assert is_cost_table(text)
    assert repr(read_cost_table(text)) == "[[1, 1.5, 0], [1001, 0.25, 1]]"


def test_tiles_between_commas_are_refused_as_a_table():
    assert is_cost_table(".,#\n.,.", "a.csv")
    assert not is_cost_table(".#\n..\ngoals 0,0", "a.csv")


def test_three_digits_after_a_mark_are_decimals_if_the_file_shows_that():
    assert read_cost_table("1,1.414") == read_cost_table("1,0;1,414") == [[1, 1.414]]
    assert read_cost_table("0,1,2") == [[0, 1, 2]]
    assert read_cost_table("0.0,1,2,1e300") == [[0, 1, 2, 1e300]]


@pytest.mark.parametrize(
    "text", ["..#\n.~.", "2 3\n4\t5\nstart 1,0", "2.3", "0110\n1001", "version 1\n0\ta.map\t4\t3"]
)
def test_other_files_are_not_taken_for_tables(text):
    assert not is_cost_table(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (",,\n", "no costs"),
        ("1,1\n\n1\n1,1", "Line 3 has a width of 1, but the table's width is 2"),
        ("1,1,1\n1,,1", "Line 2, column 2 is empty"),
        ("1,1,\n1,1,\n1,1,1", "Line 1, column 3 is empty"),
        ("My map\n1,1\n1,1", 'Line 1, column 1: "My map" is not a number'),
        ("1,1\n1,NaN", 'Line 2, column 2: "NaN" is not a number'),
        ("1,1\n" + "x" * 200_000, "Line 2, column 1"),
        ("0,1,2,3\n1,1,1,1", "Line 1 looks like column numbers"),
        ("1;1,001", '"1,001" could be thousands or a decimal'),
        ("1,5;1.001", '"1.001" could be thousands'),
        ('1,"1,001"', '"1,001" could be thousands'),
        ("1,-1", "column 2: the cost -1 is negative"),
        ("1,-inf", "is negative"),
        ("1,2e300", "over the limit of 1e300"),
        ("1," * 2049, "2,049 x 1, over the limit"),
    ],
    ids=lambda each: each[:20],
)
def test_a_bad_table_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal) as caught:
        read_cost_table(text)
    assert cause in str(caught.value)
