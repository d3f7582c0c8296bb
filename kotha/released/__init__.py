"""Modules that have moved since a release, under the paths by which programs import them."""
