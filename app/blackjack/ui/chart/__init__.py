"""The strategy chart: its grid, the panel beside the table, and the PDF."""
