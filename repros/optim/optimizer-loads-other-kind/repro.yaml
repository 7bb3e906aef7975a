title: A key such as step or betas is missing, usually from an optimizer's state
nature: misuse
sources:
  - https://github.com/ultralytics/yolov3/issues/80
  - https://github.com/juntang-zhuang/Adabelief-Optimizer/issues/7
  - https://github.com/pytorch/pytorch/issues/7499
cause: >-
  The code asks a dictionary for a key that it lacks. Each kind of optimizer keeps other keys, and `load_state_dict`
  does not check which kind saved the state. So usually training was resumed with another optimizer, or another
  library's version of it. A state that was restored or edited only in part fails in the same way.
advice: >-
  Print the keys of the dictionary in the failing line. If it is an optimizer's, resume with the optimizer that made the
  checkpoint. To change it, load only the model's weights, which starts the optimizer's averages afresh.
also_raised_as:
  - "'exp_avg_sq'"
  - "'square_avg'"
  - "'dampening'"
expect:
  - when: {torch: "<1.12"}
    raises: KeyError
    message: "'betas'"
  - raises: KeyError
    message: "'step'"
