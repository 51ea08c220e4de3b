"""Start-up, and the main window around the pages: its menus, its top bar and its screens."""
