"""Colours, pieces and portraits as pictures, for the window and the page. No widgets."""
