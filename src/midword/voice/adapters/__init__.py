"""The parts behind `midword.voice.pipecat` and `midword.voice.livekit`."""
