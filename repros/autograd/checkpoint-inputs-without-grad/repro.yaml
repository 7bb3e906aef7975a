title: Reentrant checkpointing gets no input that requires gradients
nature: misuse
sources:
  - https://github.com/InternLM/InternLM-XComposer/issues/326
  - https://github.com/petko-nikolov/pysemseg/issues/5
cause: >-
  With `use_reentrant=True`, a checkpointed block joins the graph only through its inputs. If none requires gradients,
  as after frozen embeddings, the block's own parameters get none either. That is harmless during evaluation, and for a
  block that is wholly frozen.
advice: >-
  Check that the weights that you train have a `.grad` after `backward`. If they have none, pass `use_reentrant=False`,
  or make the block's input require gradients, which Transformers does in `model.enable_input_require_grads()`.
requires: {torch: ">=1.11"}
expect:
  - warns: UserWarning
    message: "None of the inputs have requires_grad=True"
