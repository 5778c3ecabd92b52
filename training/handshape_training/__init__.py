"""Trains the handshape networks and exports them to ONNX."""
