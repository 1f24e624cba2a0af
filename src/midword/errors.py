"""The errors that a user can put right."""


class MidwordError(Exception):
    """A mistake in the input, with a message that names the cause and the remedy."""


class TooLongError(MidwordError):
    """Text that is longer than the model can read."""
