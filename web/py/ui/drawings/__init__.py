"""Doodles in the book's ballpoint, as SVG symbols. They come in a bundle of their own."""
