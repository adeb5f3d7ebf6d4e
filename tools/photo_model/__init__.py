"""Makes the networks that read a photo: `python -m tools.photo_model PHOTOS`."""
