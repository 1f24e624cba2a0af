"""What runs the networks: ONNX Runtime, or torch for large backbones."""
