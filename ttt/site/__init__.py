"""The book as a web site: a Sphinx extension, a theme, and a cache of builds."""
