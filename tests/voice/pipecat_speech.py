"""What a recogniser sends down a Pipecat pipeline."""

from pipecat.frames import frames


def interim(text):
    words = text.split()
    partials = (" ".join(words[: count + 1]) for count in range(len(words)))
    return [frames.InterimTranscriptionFrame(each, "user", "") for each in partials]


def final(text):
    return frames.TranscriptionFrame(text, "user", "")
