"""Drives the real landing queue, rules and store through random tickets, pushes, verbs and faults.

Git, the checks and the agents are models here, so that a seed replays exactly; `tests.landing_drill` has the real ones.

python -m tests.landing_simulation 10000          seeds 0 to 9999
python -m tests.landing_simulation 1 --from 4711  one seed, with a trace
"""
