title: grid_sample cannot be differentiated twice
nature: misuse
sources:
  - https://github.com/nupurkmr9/vision-aided-gan/issues/11
cause: >-
  This release of torch has no formula to differentiate the backward pass of `grid_sample`. A gradient penalty, or any
  loss made from a gradient, needs one. StyleGAN2's code brings its own in `grid_sample_gradfix`, but switches it off on
  releases of torch that it does not know.
advice: >-
  Try torch 2.12 or later, or replace `grid_sample` with sampling that is written with `gather`, or with a
  `grid_sample_gradfix` that supports your torch. For a penalty, you can also take the gradient with respect to the
  sampled tensor, as the workaround does. That is a slightly different penalty.
costly: true
expect:
  - when: {torch: "<2.12"}
    raises: RuntimeError
    message: "derivative for ...grid_sampler_...backward is not implemented"
