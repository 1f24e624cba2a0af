"""What is fitted after training: confidence, decoding costs and thresholds."""
