"""How text and bytes are read and written: level files, links and stored entries."""
