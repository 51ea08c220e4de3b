"""The strategy chart: its grids, the view that holds them, and the PDF."""
