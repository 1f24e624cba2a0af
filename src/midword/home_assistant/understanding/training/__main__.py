"""Trains the model whose manifest is in the folder named on the command line."""

import sys
from pathlib import Path

from midword.home_assistant.understanding.folder import read_manifest
from midword.home_assistant.understanding.sentences import load_sentences
from midword.home_assistant.understanding.training.pipeline import train

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    manifest = read_manifest(folder)
    train(load_sentences(manifest["language"], manifest["custom"]), folder, manifest["steps"])
