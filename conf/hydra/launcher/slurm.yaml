# One Slurm job for each job of the sweep, through submitit. Add hydra.launcher.partition=, gpus_per_node= and so on.
defaults: [submitit_slurm, _self_]
timeout_min: 240
max_num_timeout: 20    # times that a job may reach its time limit, be requeued and go on from its checkpoint
cpus_per_task: 4
stderr_to_stdout: true
additional_parameters:
  requeue: true        # after pre-emption, whatever the cluster's default
