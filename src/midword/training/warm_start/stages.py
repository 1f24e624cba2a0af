"""The short stages that take an earlier model to its edited data."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import ceil
from pathlib import Path
from typing import NamedTuple

from midword.augment.example import Example
from midword.runtime.manifest import FIRST_PASS, REVISER, Manifest
from midword.schema import Schema
from midword.training.calibration.confidence import find_centroids
from midword.training.context import Context
from midword.training.engine.loop import Plan
from midword.training.export.assembly import assemble
from midword.training.export.reviser import export_reviser
from midword.training.models.first_pass import FirstPassModel
from midword.training.models.tagger import Tagger
from midword.training.preparation import PreparedRun
from midword.training.stages import first_pass as first_pass_stage
from midword.training.stages import reviser as reviser_stage
from midword.training.stages.calibration import Calibrated
from midword.training.warm_start.earlier import CannotGoOnError, EarlierModel
from midword.training.warm_start.edits import Edits
from midword.training.warm_start.weights import (
    check_reviser,
    load_first_pass,
    load_reviser,
    read_weights,
)

log = logging.getLogger("midword")

_MOST_EDITED = 0.5  # of the examples; past this the earlier calibration says too little
# The examples that are trained on: these, and more for each edit and for each new intent or slot.
_EXAMPLES, _EXAMPLES_PER_EDIT, _EXAMPLES_PER_LABEL = 500, 25, 200
_FIRST_PASS_RATE_SHARE = 0.25
_WARMUP = 0.2  # Adam starts with no measure of the gradients, and its first steps are wild
# Deleted wording is added to a share of the batches, the first. After that the remaining examples
# say what it means.
_UNLEARNING_STEPS, _UNLEARNING_SHARE = 0.6, 0.2  # of the steps, and of a batch


class _Strength(NamedTuple):
    """How hard the reviser is trained. More than is needed changes its other answers."""

    rate_share: float  # of the usual learning rate
    heads: float  # what the heads multiply that by
    edit_share: float  # of the examples drawn
    neighbour_share: float  # the others keep the rest of the data in mind


_TO_ADD = _Strength(0.1, 10, 0.15, 0.08)
_TO_CHANGE = _Strength(0.3, 30, 0.25, 0.2)  # for a new label, or to overturn what has been learned


@dataclass(frozen=True)
class WarmStart:
    """A run that starts from the `earlier` model's weights, and keeps its calibration."""

    run: PreparedRun
    earlier: Manifest
    edits: Edits
    reviser: Tagger
    first_pass: FirstPassModel | None

    @classmethod
    def of(
        cls, earlier: EarlierModel, run: PreparedRun, examples: Sequence[Example]
    ) -> "WarmStart | None":
        """Load the `earlier` model for a `run` on the user's `examples`, or log why not."""
        try:
            return cls._load(earlier, run, examples)
        except CannotGoOnError as reason:
            log.warning("Cannot go on from %s: %s. Training afresh.", earlier.folder, reason)
            return None

    @classmethod
    def _load(
        cls, earlier: EarlierModel, run: PreparedRun, examples: Sequence[Example]
    ) -> "WarmStart":
        context, backbone, labels = run.context, run.backbone, earlier.manifest.labels
        in_onnx = earlier.manifest.backend == "onnx"
        if backbone.kind != "encoder" or context.config.teacher or not in_onnx:
            raise CannotGoOnError("that needs a pretrained encoder, in ONNX and with no teacher")
        edits = Edits.find(earlier, examples, context.labels)
        earlier.check_config(context.config)
        if len(edits.changed) + len(edits.deleted) > _MOST_EDITED * len(examples):
            raise CannotGoOnError("too much of the data has changed")
        weights = read_weights(earlier.folder / REVISER)
        check_reviser(weights, backbone)
        first_pass = None
        if settings := context.config.first_pass:
            first_pass = first_pass_stage.new_first_pass(context, settings, backbone)
            load_first_pass(first_pass, read_weights(earlier.folder / FIRST_PASS), labels)
        reviser = reviser_stage.new_reviser(context, backbone)
        load_reviser(reviser, weights, labels)  # last, as training afresh needs the backbone intact
        log.info(
            "Going on from %s: %d new, %d relabelled and %d deleted.",
            *(earlier.folder, len(edits.added), len(edits.relabelled), len(edits.deleted)),
        )
        return cls(run, earlier.manifest, edits, reviser, first_pass)

    def train_reviser(self) -> None:
        """Unlearn what was deleted, and learn what is new."""
        context = self.run.context
        rate_share, heads, *_ = self._strength
        plan = self._shortened(reviser_stage.plan_reviser(context, self.run.backbone), rate_share)
        examples = context.sampler.augmenter.examples
        blurred = self.edits.unlearning(examples, context.labels, context.rng)
        encoded = map(context.batcher.encode, blurred)
        extra, until = ceil(_UNLEARNING_SHARE * plan.batch), _UNLEARNING_STEPS * plan.steps
        usual = self._focused(context).sampler.batches(plan.batch, context.rng)
        batches = (
            [*batch, *filter(context.sampler.fits, islice(encoded, extra if step < until else 0))]
            for step, batch in enumerate(usual)
        )
        reviser_stage.fit_tagger(
            "reviser",
            self.reviser,
            plan,
            context,
            batches,
            dropout=context.config.dropout,
            head_lr_multiplier=heads,
        )

    def finish(self, schema: Schema, folder: Path) -> Manifest:
        """Bring the first pass up to date, and fill `folder` with all but the returned manifest."""
        context, earlier = self.run.context.alone(), self.earlier
        exported = export_reviser(context, self.run.backbone, self.reviser, folder)
        centroids = None
        if earlier.calibration.scope:
            centroids = find_centroids(context, exported.quickest, context.sampler)
        if self.first_pass:
            plan = first_pass_stage.plan_first_pass(context, self.first_pass.settings)
            plan = self._shortened(plan, _FIRST_PASS_RATE_SHARE)
            first_pass_stage.fit_labels(self.first_pass, plan, self._focused(context))
        calibrated = Calibrated(earlier.decoding, earlier.calibration, centroids)
        manifest = assemble(context, exported, calibrated, self.first_pass, schema, folder)
        return replace(manifest, streaming=earlier.streaming)

    @property
    def _new_labels(self) -> int:
        old, new = self.earlier.labels, self.run.context.labels
        return len({*new.intents, *new.slots} - {*old.intents, *old.slots})

    @property
    def _strength(self) -> _Strength:
        changes = self._new_labels or self.edits.relabelled or self.edits.deleted
        return _TO_CHANGE if changes else _TO_ADD

    def _shortened(self, plan: Plan, rate_share: float) -> Plan:
        edits = len(self.edits.changed) + len(self.edits.deleted)
        examples = _EXAMPLES + _EXAMPLES_PER_EDIT * edits + _EXAMPLES_PER_LABEL * self._new_labels
        schedule = replace(plan.schedule, warmup=_WARMUP, decay="linear", patience=None)
        steps = min(plan.steps, ceil(examples / plan.batch))
        return replace(plan, schedule=schedule, steps=steps, rate=rate_share * plan.rate)

    def _focused(self, context: Context) -> Context:
        """`context`, drawing the edits and their neighbours far more often than the others."""
        examples = context.sampler.augmenter.examples
        trained = set(examples)  # a new example may have gone to the dev split
        edited = [each for each in self.edits.changed if each in trained]
        drawn = list(examples)
        *_, edit_share, neighbour_share = self._strength
        total = len(examples) / (1 - edit_share - neighbour_share)
        neighbours = self.edits.neighbours(examples)
        for some, share in (edited, edit_share), (neighbours, neighbour_share):
            drawn += some * ceil(share * total / max(1, len(some)))
        return replace(context, sampler=context.sampler.of(drawn))
