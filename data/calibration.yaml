# Written by "costlab calibrate" from data/measurements/. Add runs there and run it again.
#
# constants     fitted to all the runs; scenarios use these
# runs          how many runs they were fitted to
# median_error  of those runs, each estimated with the held_out constants of its organisation
# low, high     the 10th and 90th percentiles of measured / estimated: the 80% range
# hardware      the same for the runs on each GPU; a factor scales estimates on one not fitted to
# kinds         the same for each kind of run, which has a range of its own
# held_out      the constants fitted without each organisation's runs
# fingerprint   shows when the runs, or the catalog's figures for them, have changed

# Training speed. Errors and ranges are in GPU-hours.
training:
  constants:
    matrix_efficiency: 1.003  # share reached in large batches
    attention_efficiency: 0.3459  # share reached in attention
    fp8_speedup: 1.825  # FP8 speed-up
    half_speed_tokens: 1366  # micro-batch that runs at half speed, in tokens
    traffic_bytes: 132.4  # traffic for each value, in bytes per token
    unpacking_bytes: 10.41  # traffic to unpack a weight, in bytes
  runs: 889
  median_error: 0.1479
  low: 0.7396
  high: 1.785
  hardware:
    "A100 40GB SXM": {runs: 82, median_error: 0.04807, low: 0.9099, high: 1.125}
    "A100 80GB SXM": {runs: 233, median_error: 0.1059, low: 0.8261, high: 1.803}
    "B200": {runs: 38, median_error: 0.282, low: 0.7961, high: 3.636}
    "B300": {runs: 9, median_error: 0.279}
    "GB200": {runs: 17, median_error: 0.1588, low: 0.5437, high: 1.206}
    "GB300": {runs: 14, median_error: 0.2799, low: 0.4382, high: 1.065}
    "Gaudi 2": {runs: 6, median_error: 0.3095}
    "H100 SXM": {runs: 247, median_error: 0.1578, low: 0.8535, high: 2.024}
    "H200 NVL": {runs: 2, median_error: 0.7851}
    "H200 SXM": {runs: 25, median_error: 0.08924, low: 0.6151, high: 1.794}
    "L40": {runs: 20, median_error: 0.5068, low: 0.6039, high: 1}
    "L40S": {runs: 22, median_error: 0.1102, low: 0.8665, high: 2.13}
    "MI300X": {runs: 5, median_error: 0.06274}
    "MI325X": {runs: 7, median_error: 0.08136}
    "MI355X": {runs: 5, median_error: 0.2125}
    "RTX 3090": {runs: 11, median_error: 0.1158, low: 1, high: 1.587}
    "RTX 4090": {runs: 42, median_error: 0.2513, low: 0.6628, high: 1.083}
    "RTX 5090": {runs: 49, median_error: 0.1733, low: 0.8016, high: 1.295}
    "RTX 6000 Ada": {runs: 2, median_error: 0.2651}
    "RTX A5000": {runs: 3, median_error: 0.4812}
    "RTX A6000": {runs: 7, median_error: 0.2018}
    "RTX PRO 6000": {runs: 41, median_error: 0.3005, low: 0.7079, high: 3.475}
    "Trainium1": {runs: 2, median_error: 0.4916}
  kinds:
    "A100 40GB SXM, adapters": {runs: 3, median_error: 0.1111}
    "A100 40GB SXM, full": {runs: 79, median_error: 0.04605, low: 0.9138, high: 1.095}
    "A100 80GB SXM, adapters": {runs: 115, median_error: 0.1235, low: 0.8487, high: 2.034}
    "A100 80GB SXM, adapters, experts": {runs: 24, median_error: 0.06958, low: 0.9315, high: 1.282}
    "A100 80GB SXM, full": {runs: 94, median_error: 0.11, low: 0.8255, high: 1.575}
    "B200, adapters": {runs: 21, median_error: 0.3474, low: 0.836, high: 3.878}
    "B200, full": {runs: 13, median_error: 0.2588, low: 0.7929, high: 1.837}
    "B200, full, experts": {runs: 4, median_error: 0.2821}
    "B300, adapters": {runs: 2, median_error: 0.4341}
    "B300, full": {runs: 2, median_error: 0.2468}
    "B300, full, experts": {runs: 5, median_error: 0.279}
    "GB200, adapters": {runs: 6, median_error: 0.03352}
    "GB200, full": {runs: 5, median_error: 0.1604}
    "GB200, full, experts": {runs: 6, median_error: 0.6508}
    "GB300, adapters": {runs: 2, median_error: 0.1195}
    "GB300, full": {runs: 5, median_error: 0.1716}
    "GB300, full, experts": {runs: 7, median_error: 0.8224}
    "Gaudi 2, adapters": {runs: 1, median_error: 0.3635}
    "Gaudi 2, full": {runs: 5, median_error: 0.2965}
    "H100 SXM, adapters": {runs: 65, median_error: 0.3882, low: 0.7346, high: 3.409}
    "H100 SXM, adapters, experts": {runs: 2, median_error: 0.421}
    "H100 SXM, full": {runs: 167, median_error: 0.125, low: 0.8591, high: 1.378}
    "H100 SXM, full, experts": {runs: 13, median_error: 0.1698, low: 0.5421, high: 1.178}
    "H200 NVL, adapters": {runs: 2, median_error: 0.7851}
    "H200 SXM, adapters": {runs: 16, median_error: 0.1236, low: 0.9706, high: 2.287}
    "H200 SXM, adapters, experts": {runs: 2, median_error: 0.3748}
    "H200 SXM, full": {runs: 4, median_error: 0.1022}
    "H200 SXM, full, experts": {runs: 3, median_error: 0.08335}
    "L40, adapters": {runs: 12, median_error: 0.4756, low: 0.6189, high: 1}
    "L40, adapters, experts": {runs: 6, median_error: 0.5301}
    "L40, full": {runs: 2, median_error: 0.6254}
    "L40S, adapters": {runs: 2, median_error: 0.5311}
    "L40S, full": {runs: 20, median_error: 0.0893, low: 0.8525, high: 1.067}
    "MI300X, adapters": {runs: 5, median_error: 0.06274}
    "MI325X, adapters": {runs: 3, median_error: 0.08136}
    "MI325X, full": {runs: 4, median_error: 0.133}
    "MI355X, adapters": {runs: 1, median_error: 0.293}
    "MI355X, full": {runs: 1, median_error: 0.2242}
    "MI355X, full, experts": {runs: 3, median_error: 0.1362}
    "RTX 3090, adapters": {runs: 11, median_error: 0.1158, low: 1, high: 1.587}
    "RTX 4090, adapters": {runs: 11, median_error: 0.05901, low: 0.6821, high: 1.059}
    "RTX 4090, full": {runs: 31, median_error: 0.3187, low: 0.614, high: 1.174}
    "RTX 5090, adapters": {runs: 24, median_error: 0.1764, low: 0.8642, high: 1.282}
    "RTX 5090, full": {runs: 25, median_error: 0.1682, low: 0.3719, high: 1.256}
    "RTX 6000 Ada, adapters": {runs: 2, median_error: 0.2651}
    "RTX A5000, adapters": {runs: 3, median_error: 0.4812}
    "RTX A6000, adapters": {runs: 3, median_error: 0.1084}
    "RTX A6000, full": {runs: 4, median_error: 0.5303}
    "RTX PRO 6000, adapters": {runs: 5, median_error: 0.7154}
    "RTX PRO 6000, full": {runs: 36, median_error: 0.2895, low: 0.7034, high: 2.449}
    "Trainium1, full": {runs: 2, median_error: 0.4916}
    "adapters": {runs: 349, median_error: 0.1713, low: 0.7069, high: 2.401}
    "experts": {runs: 75, median_error: 0.1984, low: 0.55, high: 1.262}
    "full": {runs: 540, median_error: 0.1291, low: 0.7541, high: 1.488}
    "several machines": {runs: 214, median_error: 0.1231, low: 0.9055, high: 1.486}
  held_out:
    "amd": {matrix_efficiency: 0.9989, attention_efficiency: 0.3438, fp8_speedup: 1.809, half_speed_tokens: 1360, traffic_bytes: 129.5, unpacking_bytes: 10.41}
    "answerai": {matrix_efficiency: 1.017, attention_efficiency: 0.3438, fp8_speedup: 1.819, half_speed_tokens: 1407, traffic_bytes: 133.9, unpacking_bytes: 10.54}
    "aws-neuron": {matrix_efficiency: 1.004, attention_efficiency: 0.3461, fp8_speedup: 1.824, half_speed_tokens: 1368, traffic_bytes: 132.8, unpacking_bytes: 10.44}
    "ibm": {matrix_efficiency: 0.9626, attention_efficiency: 0.3434, fp8_speedup: 1.849, half_speed_tokens: 1261, traffic_bytes: 126.8, unpacking_bytes: 10.75}
    "intel": {matrix_efficiency: 1.006, attention_efficiency: 0.3469, fp8_speedup: 1.852, half_speed_tokens: 1377, traffic_bytes: 134.1, unpacking_bytes: 10.38}
    "invergent": {matrix_efficiency: 0.9665, attention_efficiency: 0.35, fp8_speedup: 1.821, half_speed_tokens: 1108, traffic_bytes: 123.5, unpacking_bytes: 12.37}
    "ljm565": {matrix_efficiency: 1.007, attention_efficiency: 0.3495, fp8_speedup: 1.815, half_speed_tokens: 1370, traffic_bytes: 133.2, unpacking_bytes: 10.58}
    "llm-foundry": {matrix_efficiency: 0.9697, attention_efficiency: 0.3407, fp8_speedup: 1.77, half_speed_tokens: 1349, traffic_bytes: 106.5, unpacking_bytes: 10.16}
    "llm.c": {matrix_efficiency: 1.004, attention_efficiency: 0.3469, fp8_speedup: 1.834, half_speed_tokens: 1367, traffic_bytes: 134.7, unpacking_bytes: 10.37}
    "llmq": {matrix_efficiency: 0.9918, attention_efficiency: 0.3729, fp8_speedup: 1.731, half_speed_tokens: 1458, traffic_bytes: 147.4, unpacking_bytes: 8.556}
    "nvidia": {matrix_efficiency: 1.106, attention_efficiency: 0.3447, fp8_speedup: 1.939, half_speed_tokens: 1553, traffic_bytes: 163.5, unpacking_bytes: 11.28}
    "primeintellect": {matrix_efficiency: 1.023, attention_efficiency: 0.3278, fp8_speedup: 1.841, half_speed_tokens: 1402, traffic_bytes: 134.2, unpacking_bytes: 10.51}
    "qwen": {matrix_efficiency: 1.016, attention_efficiency: 0.3473, fp8_speedup: 1.817, half_speed_tokens: 1481, traffic_bytes: 131.6, unpacking_bytes: 10.04}
    "tinyllama": {matrix_efficiency: 1.003, attention_efficiency: 0.3459, fp8_speedup: 1.826, half_speed_tokens: 1366, traffic_bytes: 132.7, unpacking_bytes: 10.4}
  fingerprint: "2-1b3f70db6c1"

# Training memory. Errors and ranges are in peak GB on a GPU.
memory:
  constants:
    recomputed_layers: 2.036  # layers' worth held while recomputing
    overhead_gb: 2.01  # overhead, in GB
  runs: 248
  median_error: 0.1172
  low: 0.7869
  high: 1.26
  hardware:
    "A100 80GB SXM": {runs: 150, median_error: 0.1078, low: 0.7756, high: 1.134}
    "A10G": {runs: 29, median_error: 0.1367, low: 0.7902, high: 1.379}
    "B200": {runs: 5, median_error: 0.1065}
    "H100 SXM": {runs: 23, median_error: 0.1085, low: 0.8323, high: 1.428}
    "H200 SXM": {runs: 10, median_error: 0.12, low: 1, high: 1.748}
    "L40S": {runs: 3, median_error: 0.02684}
    "RTX 3090": {runs: 9, median_error: 0.08259}
    "RTX 4090": {runs: 5, median_error: 0.1453}
    "RTX A6000": {runs: 7, median_error: 0.1973}
    "RTX PRO 6000": {runs: 7, median_error: 0.09914}
  held_out:
    "answerai": {recomputed_layers: 2.07, overhead_gb: 1.918}
    "ibm": {recomputed_layers: 2.372, overhead_gb: 2.028}
    "litgpt": {recomputed_layers: 2.057, overhead_gb: 1.955}
    "ljm565": {recomputed_layers: 2.018, overhead_gb: 2.058}
    "peft": {recomputed_layers: 2.036, overhead_gb: 2.009}
    "primeintellect": {recomputed_layers: 1.743, overhead_gb: 1.956}
    "qwen": {recomputed_layers: 1.985, overhead_gb: 2.149}
  fingerprint: "2-7be0488182"

# Serving throughput. Errors and ranges are in output tokens a second.
serving:
  constants:
    compute_efficiency: 0.5671  # share of the rated arithmetic reached
    bandwidth_efficiency: 0.8797  # share of the bandwidth reached
    layer_microseconds: 68.31  # delay for a layer, in microseconds
    request_microseconds: 16.74  # delay for a request, in microseconds
    traffic_bytes: 97.37  # traffic for each value, in bytes
    experts_slowdown: 3.572  # slowdown of arithmetic with experts
    experts_delay: 1.629  # lengthening of a layer's delay with experts
  runs: 1096
  median_error: 0.1183
  low: 0.7114
  high: 1.335
  hardware:
    "A100 80GB SXM": {runs: 44, median_error: 0.2355, low: 0.6656, high: 1.782}
    "B200": {runs: 362, median_error: 0.1083, low: 0.935, high: 1.361}
    "B300": {runs: 6, median_error: 0.04774}
    "GB200": {runs: 28, median_error: 0.1871, low: 0.8956, high: 2.116}
    "Gaudi 2": {runs: 16, median_error: 0.2095, low: 0.8758, high: 1.716, factor: 1.209}
    "Gaudi 3": {runs: 24, median_error: 0.2297, low: 0.9927, high: 1.831, factor: 1.298}
    "H100 SXM": {runs: 351, median_error: 0.05971, low: 0.6526, high: 1.234}
    "H200 SXM": {runs: 176, median_error: 0.1599, low: 0.7095, high: 1.435}
    "Inferentia2": {runs: 18, median_error: 1.149, low: 0.3086, high: 1, factor: 0.4653}
    "MI300X": {runs: 52, median_error: 0.2426, low: 0.4815, high: 1}
    "MI325X": {runs: 12, median_error: 0.9943, low: 0.4087, high: 1}
    "MI355X": {runs: 44, median_error: 0.1491, low: 0.7559, high: 1.216}
    "RTX PRO 6000": {runs: 21, median_error: 0.2399, low: 1, high: 1.751}
    "Trainium1": {runs: 10, median_error: 1.162, low: 0.3931, high: 1, factor: 0.4625}
    "Trainium2": {runs: 11, median_error: 4.51, low: 0.1085, high: 1, factor: 0.1815}
  kinds:
    "A100 80GB SXM, dense": {runs: 22, median_error: 0.2276, low: 0.6771, high: 1.743}
    "A100 80GB SXM, experts": {runs: 22, median_error: 0.2414, low: 0.6758, high: 1.779}
    "B200, dense": {runs: 284, median_error: 0.1006, low: 0.9552, high: 1.264}
    "B200, experts": {runs: 78, median_error: 0.1608, low: 0.8719, high: 1.715}
    "B300, experts": {runs: 6, median_error: 0.04774}
    "GB200, experts": {runs: 28, median_error: 0.1871, low: 0.8956, high: 2.116}
    "H100 SXM, dense": {runs: 281, median_error: 0.04158, low: 0.6863, high: 1.161}
    "H100 SXM, experts": {runs: 70, median_error: 0.2073, low: 0.5745, high: 1.302}
    "H200 SXM, dense": {runs: 93, median_error: 0.1619, low: 0.8546, high: 1.761}
    "H200 SXM, experts": {runs: 83, median_error: 0.1505, low: 0.6235, high: 1.316}
    "MI300X, dense": {runs: 40, median_error: 0.2118, low: 0.6818, high: 1}
    "MI300X, experts": {runs: 12, median_error: 0.6552, low: 0.4146, high: 1}
    "MI325X, experts": {runs: 12, median_error: 0.9943, low: 0.4087, high: 1}
    "MI355X, experts": {runs: 44, median_error: 0.1491, low: 0.7559, high: 1.216}
    "RTX PRO 6000, dense": {runs: 5, median_error: 0.1208}
    "RTX PRO 6000, experts": {runs: 16, median_error: 0.2633, low: 1, high: 1.899}
    "dense": {runs: 725, median_error: 0.0876, low: 0.7534, high: 1.292}
    "experts": {runs: 371, median_error: 0.1973, low: 0.6295, high: 1.513}
  held_out:
    "amd": {compute_efficiency: 0.5738, bandwidth_efficiency: 0.8808, layer_microseconds: 66.9, request_microseconds: 15.66, traffic_bytes: 100.3, experts_slowdown: 3.73, experts_delay: 1.673}
    "gpustack": {compute_efficiency: 0.5839, bandwidth_efficiency: 0.8615, layer_microseconds: 67.94, request_microseconds: 13.98, traffic_bytes: 102.3, experts_slowdown: 3.419, experts_delay: 1.63}
    "inferencemax": {compute_efficiency: 0.534, bandwidth_efficiency: 0.9953, layer_microseconds: 86.13, request_microseconds: 21.41, traffic_bytes: 70.07, experts_slowdown: 3.212, experts_delay: 1.379}
    "nvidia": {compute_efficiency: 0.5183, bandwidth_efficiency: 0.8712, layer_microseconds: 64.48, request_microseconds: 28.06, traffic_bytes: 97.58, experts_slowdown: 3.789, experts_delay: 1.671}
  fingerprint: "2-395d628067f"

# The 80% range of a training estimate that a pilot corrects, from pairs of runs of one job.
pilots:
  constants:
    same_gpu_low: 0.8387
    same_gpu_high: 1.192
    other_gpu_low: 0.6952
    other_gpu_high: 1.516
  runs: 5020

# The share of peak that whole projects, and benchmarks of full training, reached. Nothing is fitted.
whole_runs:
  constants:
    lowest_mfu: 0.05042
    median_mfu: 0.3182
    highest_mfu: 0.5743
    benchmark_median_mfu: 0.4605
  runs: 40
