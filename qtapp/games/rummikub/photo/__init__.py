"""Reads the tiles in a photo. NumPy, Pillow and ONNX Runtime load only when one is read."""
