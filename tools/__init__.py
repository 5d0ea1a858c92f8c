"""Development tools that build the site, take its pictures and check it. None is shipped."""
