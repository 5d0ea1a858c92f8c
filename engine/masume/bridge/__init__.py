"""The bridge connects the page to Python. It has the registry of functions that the page may call
(ops), and the `Engine` object that holds their state.
"""
