"""Reads the tiles in a photo. `reader` loads NumPy, Pillow and ONNX Runtime for the first."""
