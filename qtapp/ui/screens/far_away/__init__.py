"""The screens of a household's server."""
