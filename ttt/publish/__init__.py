"""Turning the chapters into a site, single pages and notebooks."""
