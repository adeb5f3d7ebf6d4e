"""The screens of the window, and the sheets that lie over them."""
