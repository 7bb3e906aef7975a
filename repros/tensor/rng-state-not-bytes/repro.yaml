title: A random generator's state is not a uint8 tensor on the CPU
nature: misuse
sources:
  - https://github.com/lanl/hippynn/pull/12
  - https://github.com/pytorch/ignite/issues/2076
cause: >-
  A generator's state must be a uint8 tensor on the CPU, even for a GPU's generator. Usually a checkpoint was loaded
  with a `map_location` that moved it to the GPU along with the weights. It may also have been cast to floats, or stored
  as a list.
advice: >-
  Convert the state before it is set, with `torch.as_tensor(state, dtype=torch.uint8, device="cpu")`, or load its
  checkpoint with `map_location="cpu"`. Leaving the state out also lets training resume, with other random numbers.
also_raised_as:
  - "expected a torch.ByteTensor, but got torch.cuda.ByteTensor"
expect:
  - raises: TypeError
    message: "RNG state must be a torch.ByteTensor"
