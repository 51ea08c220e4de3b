"""The drawings of the deck. Every function returns SVG markup or path data."""
