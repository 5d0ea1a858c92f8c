"""Every stored thing is a record. They share one merge, and one list."""
