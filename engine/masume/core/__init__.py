"""This package holds what every game shares: levels, sessions, search, hints, saves and
the audit.
"""
