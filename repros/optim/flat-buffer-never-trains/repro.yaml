title: Parameters that alias a flat buffer silently stop training
nature: breaking-change
sources: [https://github.com/JDAI-CV/fast-reid/issues/700]
cause: >-
  Some code, such as fast-reid, gives the optimizer one flat buffer, and makes each parameter and its `.grad` a view
  of it. Since 2.0, `zero_grad()` sets the buffer's `.grad` to None instead of zeroing it. Gradients still arrive in
  the views, but the optimizer skips a parameter without a gradient, so the weights stay as they are and nothing is
  raised. With a `GradScaler`, the step fails instead because no inf checks were recorded.
advice: Call `zero_grad(set_to_none=False)`, or give the optimizer the parameters themselves.
featured: true
expect:
  - when: {torch: ">=2.0"}
    wrong: true
