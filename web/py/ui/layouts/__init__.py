"""The two pages that several screens share, each with the base class of those screens."""
