# Written by "costlab calibrate" from data/measurements/. Add runs there and run it again.
#
# constants     fitted to all the runs; scenarios use these
# runs          how many runs they were fitted to
# median_error  of those runs, each estimated with the held_out constants of its organisation
# low, high     the 10th and 90th percentiles of measured / estimated: the 80% range
# hardware      the same for the runs on each GPU, fitted to or not
# kinds         the same for each kind of training run, whose range is at least as wide as this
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
    compute_efficiency: 0.652  # share of the rated arithmetic reached
    bandwidth_efficiency: 0.8077  # share of the bandwidth reached
    layer_microseconds: 68.75  # delay for a layer, in microseconds
    request_microseconds: 24.17  # delay for a request, in microseconds
    traffic_bytes: 95.79  # traffic for each value, in bytes
  runs: 878
  median_error: 0.1036
  low: 0.7495
  high: 1.267
  hardware:
    "A100 80GB SXM": {runs: 15, median_error: 0.1587, low: 0.9539, high: 1.347}
    "B200": {runs: 284, median_error: 0.1171, low: 0.9337, high: 1.298}
    "H100 SXM": {runs: 462, median_error: 0.07837, low: 0.6691, high: 1.138}
    "H200 SXM": {runs: 105, median_error: 0.152, low: 0.8074, high: 1.599}
    "L40S": {runs: 12, median_error: 0.1319, low: 0.8421, high: 1.208}
    "MI300X": {runs: 384, median_error: 1.98, low: 0.1666, high: 1}
  held_out:
    "argonne": {compute_efficiency: 0.6392, bandwidth_efficiency: 0.8428, layer_microseconds: 68.03, request_microseconds: 22.3, traffic_bytes: 100.8}
    "dstack": {compute_efficiency: 0.641, bandwidth_efficiency: 0.8179, layer_microseconds: 69.09, request_microseconds: 24.65, traffic_bytes: 92.77}
    "inferencemax": {compute_efficiency: 0.6499, bandwidth_efficiency: 0.8568, layer_microseconds: 87.14, request_microseconds: 26.18, traffic_bytes: 78.59}
    "nvidia": {compute_efficiency: 0.6098, bandwidth_efficiency: 0.7864, layer_microseconds: 66.75, request_microseconds: 21.99, traffic_bytes: 108}
  fingerprint: "26d199b9e7b"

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
