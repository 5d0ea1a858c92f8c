"""The `masume` command. The page's wheel leaves this package out."""
