"""A rival that a player makes, by sliders or in code."""
