"""Which builds raise which errors: runs a catalogue over many environments, and publishes what happened."""
