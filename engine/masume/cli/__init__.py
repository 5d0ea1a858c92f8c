"""This package is the `masume` command. It is left out of the wheel that the page loads."""
