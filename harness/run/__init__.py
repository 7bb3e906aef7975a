"""Which builds raise which errors: runs subjects over many environments, and publishes what happened."""
