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
    attention_efficiency: 0.3454  # share reached in attention
    fp8_speedup: 1.826  # FP8 speed-up
    half_speed_tokens: 1364  # micro-batch that runs at half speed, in tokens
    traffic_bytes: 132.9  # traffic for each value, in bytes per token
    unpacking_bytes: 10.44  # traffic to unpack a weight, in bytes
  runs: 889
  median_error: 0.1453
  low: 0.7429
  high: 1.784
  hardware:
    "A100 40GB SXM": {runs: 82, median_error: 0.04577, low: 0.9089, high: 1.126}
    "A100 80GB SXM": {runs: 233, median_error: 0.1066, low: 0.8257, high: 1.803}
    "B200": {runs: 38, median_error: 0.2815, low: 0.7952, high: 3.631}
    "B300": {runs: 9, median_error: 0.2787}
    "GB200": {runs: 17, median_error: 0.1119, low: 0.5439, high: 1.205}
    "GB300": {runs: 14, median_error: 0.2474, low: 0.4384, high: 1.081}
    "Gaudi 2": {runs: 6, median_error: 0.3096}
    "H100 SXM": {runs: 247, median_error: 0.1555, low: 0.853, high: 2.023}
    "H200 NVL": {runs: 2, median_error: 0.787}
    "H200 SXM": {runs: 25, median_error: 0.08878, low: 0.6138, high: 1.791}
    "L40": {runs: 20, median_error: 0.5086, low: 0.6035, high: 1}
    "L40S": {runs: 22, median_error: 0.1105, low: 0.8665, high: 2.128}
    "MI300X": {runs: 5, median_error: 0.06274}
    "MI325X": {runs: 7, median_error: 0.08305}
    "MI355X": {runs: 5, median_error: 0.2109}
    "RTX 3090": {runs: 11, median_error: 0.1164, low: 1, high: 1.587}
    "RTX 4090": {runs: 42, median_error: 0.222, low: 0.663, high: 1.111}
    "RTX 5090": {runs: 49, median_error: 0.1722, low: 0.8011, high: 1.295}
    "RTX 6000 Ada": {runs: 2, median_error: 0.2652}
    "RTX A5000": {runs: 3, median_error: 0.4805}
    "RTX A6000": {runs: 7, median_error: 0.2041}
    "RTX PRO 6000": {runs: 41, median_error: 0.3005, low: 0.7076, high: 3.473}
    "Trainium1": {runs: 2, median_error: 0.4914}
  kinds:
    "A100 40GB SXM, adapters": {runs: 3, median_error: 0.1115}
    "A100 40GB SXM, full": {runs: 79, median_error: 0.0446, low: 0.9128, high: 1.092}
    "A100 80GB SXM, adapters": {runs: 115, median_error: 0.1244, low: 0.848, high: 2.037}
    "A100 80GB SXM, adapters, experts": {runs: 24, median_error: 0.07102, low: 0.9302, high: 1.28}
    "A100 80GB SXM, full": {runs: 94, median_error: 0.1089, low: 0.8251, high: 1.574}
    "B200, adapters": {runs: 21, median_error: 0.3466, low: 0.835, high: 3.872}
    "B200, full": {runs: 13, median_error: 0.2579, low: 0.7919, high: 1.834}
    "B200, full, experts": {runs: 4, median_error: 0.2892}
    "B300, adapters": {runs: 2, median_error: 0.4359}
    "B300, full": {runs: 2, median_error: 0.2484}
    "B300, full, experts": {runs: 5, median_error: 0.2787}
    "GB200, adapters": {runs: 6, median_error: 0.03439}
    "GB200, full": {runs: 5, median_error: 0.16}
    "GB200, full, experts": {runs: 6, median_error: 0.6501}
    "GB300, adapters": {runs: 2, median_error: 0.1204}
    "GB300, full": {runs: 5, median_error: 0.1705}
    "GB300, full, experts": {runs: 7, median_error: 0.8215}
    "Gaudi 2, adapters": {runs: 1, median_error: 0.3635}
    "Gaudi 2, full": {runs: 5, median_error: 0.2965}
    "H100 SXM, adapters": {runs: 65, median_error: 0.3871, low: 0.7342, high: 3.403}
    "H100 SXM, adapters, experts": {runs: 2, median_error: 0.4249}
    "H100 SXM, full": {runs: 167, median_error: 0.1236, low: 0.8583, high: 1.374}
    "H100 SXM, full, experts": {runs: 13, median_error: 0.1703, low: 0.5424, high: 1.179}
    "H200 NVL, adapters": {runs: 2, median_error: 0.787}
    "H200 SXM, adapters": {runs: 16, median_error: 0.1227, low: 0.9692, high: 2.284}
    "H200 SXM, adapters, experts": {runs: 2, median_error: 0.3782}
    "H200 SXM, full": {runs: 4, median_error: 0.1024}
    "H200 SXM, full, experts": {runs: 3, median_error: 0.08619}
    "L40, adapters": {runs: 12, median_error: 0.477, low: 0.6185, high: 1}
    "L40, adapters, experts": {runs: 6, median_error: 0.5324}
    "L40, full": {runs: 2, median_error: 0.6261}
    "L40S, adapters": {runs: 2, median_error: 0.5306}
    "L40S, full": {runs: 20, median_error: 0.08926, low: 0.8527, high: 1.068}
    "MI300X, adapters": {runs: 5, median_error: 0.06274}
    "MI325X, adapters": {runs: 3, median_error: 0.08305}
    "MI325X, full": {runs: 4, median_error: 0.1332}
    "MI355X, adapters": {runs: 1, median_error: 0.2933}
    "MI355X, full": {runs: 1, median_error: 0.2246}
    "MI355X, full, experts": {runs: 3, median_error: 0.1358}
    "RTX 3090, adapters": {runs: 11, median_error: 0.1164, low: 1, high: 1.587}
    "RTX 4090, adapters": {runs: 11, median_error: 0.05918, low: 0.7479, high: 1.063}
    "RTX 4090, full": {runs: 31, median_error: 0.3193, low: 0.6137, high: 1.173}
    "RTX 5090, adapters": {runs: 24, median_error: 0.1757, low: 0.8638, high: 1.281}
    "RTX 5090, full": {runs: 25, median_error: 0.1687, low: 0.3719, high: 1.256}
    "RTX 6000 Ada, adapters": {runs: 2, median_error: 0.2652}
    "RTX A5000, adapters": {runs: 3, median_error: 0.4805}
    "RTX A6000, adapters": {runs: 3, median_error: 0.1103}
    "RTX A6000, full": {runs: 4, median_error: 0.5334}
    "RTX PRO 6000, adapters": {runs: 5, median_error: 0.7152}
    "RTX PRO 6000, full": {runs: 36, median_error: 0.2896, low: 0.7031, high: 2.448}
    "Trainium1, full": {runs: 2, median_error: 0.4914}
    "adapters": {runs: 349, median_error: 0.1709, low: 0.7225, high: 2.4}
    "experts": {runs: 75, median_error: 0.2109, low: 0.5502, high: 1.268}
    "full": {runs: 540, median_error: 0.1279, low: 0.7542, high: 1.492}
    "several machines": {runs: 214, median_error: 0.1206, low: 0.906, high: 1.489}
  held_out:
    "amd": {matrix_efficiency: 0.999, attention_efficiency: 0.3434, fp8_speedup: 1.811, half_speed_tokens: 1358, traffic_bytes: 130, unpacking_bytes: 10.44}
    "answerai": {matrix_efficiency: 1.018, attention_efficiency: 0.3447, fp8_speedup: 1.819, half_speed_tokens: 1407, traffic_bytes: 134.5, unpacking_bytes: 10.54}
    "aws-neuron": {matrix_efficiency: 1.004, attention_efficiency: 0.3456, fp8_speedup: 1.826, half_speed_tokens: 1365, traffic_bytes: 133.2, unpacking_bytes: 10.47}
    "ibm": {matrix_efficiency: 0.9622, attention_efficiency: 0.343, fp8_speedup: 1.851, half_speed_tokens: 1256, traffic_bytes: 127.4, unpacking_bytes: 10.83}
    "intel": {matrix_efficiency: 1.006, attention_efficiency: 0.3464, fp8_speedup: 1.854, half_speed_tokens: 1374, traffic_bytes: 134.5, unpacking_bytes: 10.41}
    "invergent": {matrix_efficiency: 0.9667, attention_efficiency: 0.3497, fp8_speedup: 1.823, half_speed_tokens: 1106, traffic_bytes: 124.2, unpacking_bytes: 12.41}
    "ljm565": {matrix_efficiency: 1.007, attention_efficiency: 0.3489, fp8_speedup: 1.817, half_speed_tokens: 1367, traffic_bytes: 133.6, unpacking_bytes: 10.61}
    "llm-foundry": {matrix_efficiency: 0.9703, attention_efficiency: 0.3399, fp8_speedup: 1.774, half_speed_tokens: 1347, traffic_bytes: 107.9, unpacking_bytes: 10.17}
    "llm.c": {matrix_efficiency: 1.004, attention_efficiency: 0.3463, fp8_speedup: 1.836, half_speed_tokens: 1365, traffic_bytes: 135.1, unpacking_bytes: 10.4}
    "llmq": {matrix_efficiency: 0.9907, attention_efficiency: 0.372, fp8_speedup: 1.733, half_speed_tokens: 1455, traffic_bytes: 147.3, unpacking_bytes: 8.575}
    "nvidia": {matrix_efficiency: 1.105, attention_efficiency: 0.3432, fp8_speedup: 1.939, half_speed_tokens: 1549, traffic_bytes: 163.2, unpacking_bytes: 11.32}
    "primeintellect": {matrix_efficiency: 1.023, attention_efficiency: 0.3271, fp8_speedup: 1.843, half_speed_tokens: 1401, traffic_bytes: 134.8, unpacking_bytes: 10.54}
    "qwen": {matrix_efficiency: 1.016, attention_efficiency: 0.3468, fp8_speedup: 1.819, half_speed_tokens: 1477, traffic_bytes: 132, unpacking_bytes: 10.1}
    "tinyllama": {matrix_efficiency: 1.003, attention_efficiency: 0.3454, fp8_speedup: 1.828, half_speed_tokens: 1364, traffic_bytes: 133.1, unpacking_bytes: 10.43}
  fingerprint: "2-1b5a143a07a"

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
    compute_efficiency: 0.5663  # share of the rated arithmetic reached
    bandwidth_efficiency: 0.8826  # share of the bandwidth reached
    layer_microseconds: 68.32  # delay for a layer, in microseconds
    request_microseconds: 17.5  # delay for a request, in microseconds
    traffic_bytes: 95.56  # traffic for each value, in bytes
    experts_slowdown: 2.997  # slowdown of arithmetic with experts
    experts_delay: 1.651  # lengthening of a layer's delay with experts
  runs: 1096
  median_error: 0.1198
  low: 0.6987
  high: 1.333
  hardware:
    "A100 80GB SXM": {runs: 44, median_error: 0.2215, low: 0.6292, high: 1.742}
    "B200": {runs: 362, median_error: 0.1074, low: 0.9498, high: 1.369}
    "B300": {runs: 6, median_error: 0.05116}
    "GB200": {runs: 28, median_error: 0.1855, low: 0.9564, high: 2.016}
    "Gaudi 2": {runs: 16, median_error: 0.2099, low: 0.8742, high: 1.721, factor: 1.208}
    "Gaudi 3": {runs: 24, median_error: 0.2279, low: 0.9922, high: 1.828, factor: 1.295}
    "H100 SXM": {runs: 351, median_error: 0.05916, low: 0.6252, high: 1.23}
    "H200 SXM": {runs: 176, median_error: 0.1627, low: 0.6606, high: 1.412}
    "Inferentia2": {runs: 18, median_error: 1.152, low: 0.3083, high: 1, factor: 0.4646}
    "MI300X": {runs: 52, median_error: 0.2439, low: 0.4762, high: 1}
    "MI325X": {runs: 12, median_error: 1.048, low: 0.4119, high: 1}
    "MI355X": {runs: 44, median_error: 0.1439, low: 0.7658, high: 1.183}
    "RTX PRO 6000": {runs: 21, median_error: 0.2497, low: 1, high: 1.677}
    "Trainium1": {runs: 10, median_error: 1.163, low: 0.393, high: 1, factor: 0.4623}
    "Trainium2": {runs: 11, median_error: 4.475, low: 0.107, high: 1, factor: 0.1826}
  kinds:
    "A100 80GB SXM, dense": {runs: 22, median_error: 0.2261, low: 0.6768, high: 1.739}
    "A100 80GB SXM, experts": {runs: 22, median_error: 0.2107, low: 0.6175, high: 1.705}
    "B200, dense": {runs: 284, median_error: 0.09953, low: 0.9629, high: 1.26}
    "B200, experts": {runs: 78, median_error: 0.1581, low: 0.8914, high: 1.742}
    "B300, experts": {runs: 6, median_error: 0.05116}
    "GB200, experts": {runs: 28, median_error: 0.1855, low: 0.9564, high: 2.016}
    "H100 SXM, dense": {runs: 281, median_error: 0.04283, low: 0.6855, high: 1.154}
    "H100 SXM, experts": {runs: 70, median_error: 0.1959, low: 0.5744, high: 1.285}
    "H200 SXM, dense": {runs: 93, median_error: 0.1619, low: 0.8519, high: 1.773}
    "H200 SXM, experts": {runs: 83, median_error: 0.1635, low: 0.5933, high: 1.274}
    "MI300X, dense": {runs: 40, median_error: 0.2127, low: 0.681, high: 1}
    "MI300X, experts": {runs: 12, median_error: 0.7015, low: 0.4171, high: 1}
    "MI325X, experts": {runs: 12, median_error: 1.048, low: 0.4119, high: 1}
    "MI355X, experts": {runs: 44, median_error: 0.1439, low: 0.7658, high: 1.183}
    "RTX PRO 6000, dense": {runs: 5, median_error: 0.1359}
    "RTX PRO 6000, experts": {runs: 16, median_error: 0.2557, low: 1, high: 1.864}
    "dense": {runs: 725, median_error: 0.09084, low: 0.7535, high: 1.284}
    "experts": {runs: 371, median_error: 0.1837, low: 0.5947, high: 1.472}
  held_out:
    "amd": {compute_efficiency: 0.5729, bandwidth_efficiency: 0.8839, layer_microseconds: 66.9, request_microseconds: 16.56, traffic_bytes: 98.33, experts_slowdown: 3.115, experts_delay: 1.694}
    "gpustack": {compute_efficiency: 0.5843, bandwidth_efficiency: 0.8648, layer_microseconds: 67.95, request_microseconds: 14.63, traffic_bytes: 101.3, experts_slowdown: 2.892, experts_delay: 1.655}
    "inferencemax": {compute_efficiency: 0.5268, bandwidth_efficiency: 1.012, layer_microseconds: 87.02, request_microseconds: 22.05, traffic_bytes: 66.54, experts_slowdown: 2.665, experts_delay: 1.402}
    "nvidia": {compute_efficiency: 0.5327, bandwidth_efficiency: 0.8679, layer_microseconds: 64.08, request_microseconds: 29.09, traffic_bytes: 98.68, experts_slowdown: 3.258, experts_delay: 1.697}
  fingerprint: "2-3a53278c4bb"

# The 80% range of a training estimate that a pilot corrects, from pairs of runs of one job.
pilots:
  constants:
    same_gpu_low: 0.8388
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
