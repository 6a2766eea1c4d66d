# Each batch is shared out over several devices, so a model's batch size and recipe keep their meaning.
defaults: [auto, _self_]
devices: auto        # on each node: every GPU, or two processes on a CPU
num_nodes: ${oc.env:SLURM_JOB_NUM_NODES,1}
