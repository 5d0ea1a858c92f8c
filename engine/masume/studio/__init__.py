"""This package runs a game that is written as one Python file. docs/your-own-game.md is its manual.

`reader.read_game` reads the file, and `game.as_game` makes a `Game` of it. `search`, `survey`,
`audit` and `variations` prove things about its levels, as tasks. The page's own wheel leaves this
package out, so the built-in games never load it.
"""
