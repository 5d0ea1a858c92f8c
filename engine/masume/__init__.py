"""Masume: grid games that show their thinking."""
