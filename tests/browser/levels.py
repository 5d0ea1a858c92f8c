"""The built-in Light levels on which the tests of the shared screens play."""

from tests.support import address, shipped, stored_solution

FIRST, SECOND = map(address, shipped("light")[:2])
FIRST_SOLUTION, SECOND_SOLUTION = map(stored_solution, shipped("light")[:2])

LONG_PATH = next(path for path in shipped("light") if len(stored_solution(path)) >= 5)
LONG, LONG_SOLUTION = address(LONG_PATH), stored_solution(LONG_PATH)
