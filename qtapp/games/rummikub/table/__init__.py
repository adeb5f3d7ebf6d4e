"""Where tiles lie, on the table and on a rack, and how they are moved. None of it is a rule."""
