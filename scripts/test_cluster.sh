#!/usr/bin/env bash
# A one-node Slurm cluster on the loopback interface, for the tests. Needs Debian's slurm-wlm and munge.
#
#   scripts/test_cluster.sh start DIR [PORT]
#   PUNCT_TEST_CLUSTER=DIR python -m pytest tests/cluster
#   scripts/test_cluster.sh stop DIR
#
# It has its own key, config and state in DIR, and leaves the machine's Slurm and MUNGE alone. Jobs in the
# partition `urgent` pre-empt those in `normal`, which are requeued.
set -euo pipefail
action=${1:?start or stop}
dir=$(realpath -m "${2:?a folder for the files of the cluster}")
port=${3:-16817}
export SLURM_CONF=$dir/slurm.conf PATH=$PATH:/usr/sbin

start() {
    mkdir -p "$(dirname "$dir")"
    mkdir -m 755 "$dir" "$dir/state" "$dir/spool"
    mungekey --create --keyfile="$dir/munge.key"
    munged --force --key-file="$dir/munge.key" --socket="$dir/munge.socket" --pid-file="$dir/munged.pid" \
        --log-file="$dir/munged.log" --seed-file="$dir/munged.seed"
    cat >"$SLURM_CONF" <<CONF
ClusterName=punct-test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$port
SlurmdPort=$((port + 1))
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthType=auth/munge
AuthInfo=socket=$dir/munge.socket,cred_expire=5
StateSaveLocation=$dir/state
SlurmdSpoolDir=$dir/spool
SlurmctldPidFile=$dir/slurmctld.pid
SlurmdPidFile=$dir/slurmd.pid
SlurmctldLogFile=$dir/slurmctld.log
SlurmdLogFile=$dir/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
PreemptType=preempt/partition_prio
PreemptMode=REQUEUE
KillWait=2
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4 State=UNKNOWN
PartitionName=normal Nodes=localhost Default=YES PriorityTier=1
PartitionName=urgent Nodes=localhost PriorityTier=2 PreemptMode=off
CONF
    slurmctld
    slurmd -N localhost
    for _ in {1..60}; do
        [[ $(sinfo --noheader --partition=normal --format=%T) == idle ]] && return
        sleep 0.5
    done
    echo "the cluster did not come up: see the logs in $dir" >&2
    stop
    exit 1
}

stop() {
    grep -qx ClusterName=punct-test "$SLURM_CONF"
    if [[ -e $dir/slurmctld.pid ]] && scancel --me; then
        for _ in {1..20}; do
            [[ -z $(squeue --noheader) ]] && break
            sleep 0.5
        done
    fi
    for daemon in slurmd slurmctld munged; do
        if [[ -e $dir/$daemon.pid ]]; then
            pid=$(<"$dir/$daemon.pid")
            # After a reboot the number may belong to another program.
            [[ $(ps -o comm= -p "$pid") == "$daemon" ]] && kill "$pid"
            rm -f "$dir/$daemon.pid"
        fi
    done
}

case $action in
start | stop) "$action" ;;
*) echo "usage: $0 start|stop DIR [PORT]" >&2 && exit 2 ;;
esac
