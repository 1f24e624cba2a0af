"""Which augmentations a run uses, and how much of each."""

from dataclasses import dataclass, replace

from midword.augment.settings import Augment

# These take a number of examples to learn, not a share: past this many tokens they get no more.
_CAPPED, _CAPPED_TOKENS = ("again", "chatter", "repair", "other"), 600_000


@dataclass(frozen=True)
class AugmentPolicy:
    """The config's `augment` settings, fitted to the data and the kind of model."""

    configured: Augment | None
    token_budget: float
    one_span: bool  # the model reads a whole text as one command
    slots_only: bool  # the data has no intents

    def settings(self, **shares: float) -> Augment | None:
        """The settings with these `shares`, except for what the config has switched off."""
        configured = self.configured
        if configured is None:
            return None
        scale = min(1, _CAPPED_TOKENS / self.token_budget)
        shares = {name: scale * getattr(configured, name) for name in _CAPPED} | shares
        shares = {name: share for name, share in shares.items() if getattr(configured, name)}
        if self.one_span:  # it would learn nothing from joining commands
            shares["compose"] = shares["again"] = shares["orders"] = 0
        if self.slots_only:  # with no intents, nothing is out of scope
            shares["other"] = 0
        return replace(configured, **shares)
