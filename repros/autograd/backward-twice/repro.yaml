title: backward() runs into a graph that was already freed
nature: misuse
sources:
  - https://github.com/MorvanZhou/PyTorch-Tutorial/issues/57
  - https://github.com/quark0/darts/issues/56
cause: >-
  `backward()` and `autograd.grad` free the tensors that the graph saved, and a later call has reached the same graph.
  Usually two losses share a forward pass, or a tensor that is kept from an earlier step, such as a hidden state or a
  running total, still points to that step's graph.
advice: >-
  Detach what is carried between steps: `hidden = hidden.detach()`, a generator's output in the discriminator's loss,
  and `loss.item()` for running totals. Recompute inside the loop whatever depends on parameters. For two losses from
  one forward pass, add them and call `backward()` once. `retain_graph=True` suits only that last case; across steps it
  makes the graph grow without end.
expect:
  - raises: RuntimeError
    message: Trying to backward through the graph a second time
