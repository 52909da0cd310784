kind: fleet
gpu: H100 SXM
demand: demand/jobs.txt
demand_format: sacct
demand_teams: account
