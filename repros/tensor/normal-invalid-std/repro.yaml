title: A normal distribution is sampled with a deviation that is NaN or negative
nature: misuse
sources:
  - https://github.com/unitreerobotics/unitree_rl_lab/issues/24
  - https://github.com/unitreerobotics/unitree_rl_lab/issues/101
cause: >-
  A standard deviation is negative, or is NaN, which fails the same check. In reinforcement learning it is usually NaN,
  because an observation, a reward or the loss blew up and spoiled the weights. A deviation that is learnt directly can
  also step below zero.
advice: >-
  Print the deviation. If it is NaN, check the observations, rewards and losses with `isfinite` to find where that
  starts, bound them, and resume from an earlier checkpoint. If it is negative, learn its logarithm and take `exp`, or
  apply `softplus`.
also_raised_as:
  - "normal expects std >= 0.0, but found std"
expect:
  - raises: RuntimeError
    message: "normal expects all elements of std >= 0"
