"""Train systems, run a strategy and score it: python train.py model=bilstm_seq strategy=pre"""

from punct_lightning.cli.train import main

if __name__ == "__main__":
    main()
