"""A labeler that waits to be interrupted, so that the Slurm tests need no race against its training."""

import os
import sys
import time

from punct_lightning.neural.labeler import Labeler

HELD_AT_EPOCH = {"0": 2, "1": 4}


class HeldLabeler(Labeler):
    kind = "held_labeler"

    def on_train_epoch_start(self):
        if HELD_AT_EPOCH.get(os.environ.get("SLURM_RESTART_COUNT", "0")) == self.current_epoch:
            print("held", file=sys.stderr, flush=True)
            time.sleep(600)
