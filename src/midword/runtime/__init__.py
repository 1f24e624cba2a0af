"""Running a trained model, with numpy, onnxruntime and tokenizers alone."""
