"""This package serves the page's Studio, where a game's file is written. It runs in the sandbox.

`ops` has the functions that the page calls. They use `literal` and `level_edits` to rewrite
`LEVELS`, `painting` to change a level's rows, and `verdict` to put a survey into words.
"""
