"""From a corpus to splits, samples and batches."""
