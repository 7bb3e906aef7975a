title: OneCycleLR is stepped more often than it was planned for
nature: misuse
sources:
  - https://github.com/vLAR-group/GrowSP/issues/11
  - https://github.com/A4Bio/PiFold/issues/6
cause: >-
  `OneCycleLR` lays out its whole schedule in advance, and refuses to go past the end. The count is too low if it leaves
  out a last short batch, or was made for another batch size. A resumed scheduler also keeps its old total.
advice: >-
  Make the scheduler's total cover the whole run: pass `epochs` and `steps_per_epoch=len(loader)`, and step once for
  each optimizer step. To train a finished run for longer, make a new scheduler and do not load the old one's state.
expect:
  - raises: ValueError
    message: "times. The specified number of total steps is"
