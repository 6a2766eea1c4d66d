# @package _global_
# The lecture study for one core: one output in the threshold sweep, and a tagger with fewer epochs.
defaults: [lectures, _self_]

study:
  swept_inputs: [listed]
  tagger: [asr.noisy_copies=1, model.training.epochs=3]
