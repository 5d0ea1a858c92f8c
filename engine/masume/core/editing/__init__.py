"""The edits that the workshop makes to a draft of a level, in any game."""
