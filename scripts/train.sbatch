#!/usr/bin/env bash
# One train.py command as a Slurm job that survives pre-emption and its time limit. From the checkout's root,
# with the environment activated:
#
#   sbatch scripts/train.sbatch data=europarl model=bilstm_seq
#   sbatch --nodes=2 --gpus-per-node=4 scripts/train.sbatch data=europarl translator=seq2seq trainer=ddp
#
#SBATCH --job-name=punct-lightning
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=4
#SBATCH --time=4:00:00
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --signal=B:USR1@120

# Slurm requeues a pre-empted job itself. Near the time limit it only sends the signal above.
trap 'scontrol requeue "$SLURM_JOB_ID"; wait' USR1

# In the background, because bash runs a trap only between commands or during `wait`.
srun --cpus-per-task="$SLURM_CPUS_PER_TASK" --kill-on-bad-exit python train.py "$@" &
wait $!
