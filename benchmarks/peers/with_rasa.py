"""Rasa's default pipeline, with DIET."""

import asyncio
import json
import logging
from pathlib import Path
from typing import Any

# The default is 100, which is too few for a small data set and too slow for a large one.
FEW_ROWS, EPOCHS_OF_FEW, EPOCHS_OF_MANY = 1000, 300, 10


def train(rows: list[Any], dev: list[Any], folder: Path) -> None:
    from rasa.model_training import train_nlu

    epochs = EPOCHS_OF_FEW if len(rows) < FEW_ROWS else EPOCHS_OF_MANY
    pipeline = [
        {"name": "WhitespaceTokenizer"},
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        {
            "name": "DIETClassifier",
            "epochs": epochs,
            "constrain_similarities": True,
            "random_seed": 0,
        },
        {"name": "EntitySynonymMapper"},
        {"name": "FallbackClassifier", "threshold": 0.3, "ambiguity_threshold": 0.1},
    ]
    config = {"recipe": "default.v1", "language": "en", "assistant_id": "x", "pipeline": pipeline}
    examples = [
        {
            "text": row["text"],
            "intent": row["intent"],
            "entities": [
                {"start": start, "end": end, "entity": name, "value": row["text"][start:end]}
                for start, end, name in row["slots"]
            ],
        }
        for row in rows
    ]
    (folder / "config.yml").write_text(json.dumps(config))
    (folder / "nlu.json").write_text(json.dumps({"rasa_nlu_data": {"common_examples": examples}}))
    files = (str(folder / name) for name in ("config.yml", "nlu.json", "."))
    train_nlu(*files, fixed_model_name="model")


def load(folder: Path) -> Any:
    import structlog
    from rasa.core.agent import Agent

    # Outside its own command, it would log every parse.
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    agent, loop = Agent.load(str(folder / "model.tar.gz")), asyncio.new_event_loop()

    def answer(text: str) -> dict[str, Any]:
        found = loop.run_until_complete(agent.parse_message(text))
        slots = [[each["start"], each["end"], each["entity"]] for each in found["entities"]]
        return {"intent": found["intent"]["name"], "slots": slots}

    return lambda texts: list(map(answer, texts))
