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
    matrix_efficiency: 1.005  # share reached in large batches
    attention_efficiency: 0.3456  # share reached in attention
    fp8_speedup: 1.828  # FP8 speed-up
    half_speed_tokens: 1365  # micro-batch that runs at half speed, in tokens
    traffic_bytes: 134  # traffic for each value, in bytes per token
    unpacking_bytes: 10.47  # traffic to unpack a weight, in bytes
  runs: 889
  median_error: 0.1446
  low: 0.7444
  high: 1.785
  hardware:
    "A100 40GB SXM": {runs: 82, median_error: 0.04548, low: 0.9091, high: 1.126}
    "A100 80GB SXM": {runs: 233, median_error: 0.1055, low: 0.8266, high: 1.804}
    "B200": {runs: 38, median_error: 0.2816, low: 0.7952, high: 3.626}
    "B300": {runs: 9, median_error: 0.2907}
    "GB200": {runs: 17, median_error: 0.1119, low: 0.5439, high: 1.205}
    "GB300": {runs: 14, median_error: 0.2363, low: 0.4384, high: 1.118}
    "Gaudi 2": {runs: 6, median_error: 0.3098}
    "H100 SXM": {runs: 247, median_error: 0.1539, low: 0.8527, high: 2.023}
    "H200 NVL": {runs: 2, median_error: 0.787}
    "H200 SXM": {runs: 25, median_error: 0.08904, low: 0.6138, high: 1.79}
    "L40": {runs: 20, median_error: 0.5082, low: 0.6037, high: 1}
    "L40S": {runs: 22, median_error: 0.1123, low: 0.8654, high: 2.128}
    "MI300X": {runs: 5, median_error: 0.06336}
    "MI325X": {runs: 7, median_error: 0.08305}
    "MI355X": {runs: 5, median_error: 0.2077}
    "RTX 3090": {runs: 11, median_error: 0.1171, low: 1, high: 1.588}
    "RTX 4090": {runs: 42, median_error: 0.2228, low: 0.663, high: 1.111}
    "RTX 5090": {runs: 49, median_error: 0.171, low: 0.8012, high: 1.295}
    "RTX 6000 Ada": {runs: 2, median_error: 0.265}
    "RTX A5000": {runs: 3, median_error: 0.4802}
    "RTX A6000": {runs: 7, median_error: 0.2038}
    "RTX PRO 6000": {runs: 41, median_error: 0.3022, low: 0.7078, high: 3.474}
    "Trainium1": {runs: 2, median_error: 0.4917}
  kinds:
    "A100 40GB SXM, adapters": {runs: 3, median_error: 0.1118}
    "A100 40GB SXM, full": {runs: 79, median_error: 0.04438, low: 0.913, high: 1.09}
    "A100 80GB SXM, adapters": {runs: 115, median_error: 0.1237, low: 0.8486, high: 2.044}
    "A100 80GB SXM, adapters, experts": {runs: 24, median_error: 0.07079, low: 0.9304, high: 1.281}
    "A100 80GB SXM, full": {runs: 94, median_error: 0.1072, low: 0.8259, high: 1.575}
    "B200, adapters": {runs: 21, median_error: 0.3461, low: 0.835, high: 3.866}
    "B200, full": {runs: 13, median_error: 0.2579, low: 0.7919, high: 1.834}
    "B200, full, experts": {runs: 4, median_error: 0.3045}
    "B300, adapters": {runs: 2, median_error: 0.4359}
    "B300, full": {runs: 2, median_error: 0.2484}
    "B300, full, experts": {runs: 5, median_error: 0.2907}
    "GB200, adapters": {runs: 6, median_error: 0.03439}
    "GB200, full": {runs: 5, median_error: 0.16}
    "GB200, full, experts": {runs: 6, median_error: 0.6501}
    "GB300, adapters": {runs: 2, median_error: 0.1204}
    "GB300, full": {runs: 5, median_error: 0.1705}
    "GB300, full, experts": {runs: 7, median_error: 0.8215}
    "Gaudi 2, adapters": {runs: 1, median_error: 0.3636}
    "Gaudi 2, full": {runs: 5, median_error: 0.2966}
    "H100 SXM, adapters": {runs: 65, median_error: 0.3861, low: 0.7342, high: 3.396}
    "H100 SXM, adapters, experts": {runs: 2, median_error: 0.4281}
    "H100 SXM, full": {runs: 167, median_error: 0.1242, low: 0.8568, high: 1.373}
    "H100 SXM, full, experts": {runs: 13, median_error: 0.1703, low: 0.5424, high: 1.179}
    "H200 NVL, adapters": {runs: 2, median_error: 0.787}
    "H200 SXM, adapters": {runs: 16, median_error: 0.123, low: 0.9692, high: 2.282}
    "H200 SXM, adapters, experts": {runs: 2, median_error: 0.3804}
    "H200 SXM, full": {runs: 4, median_error: 0.1021}
    "H200 SXM, full, experts": {runs: 3, median_error: 0.089}
    "L40, adapters": {runs: 12, median_error: 0.4765, low: 0.6187, high: 1}
    "L40, adapters, experts": {runs: 6, median_error: 0.5324}
    "L40, full": {runs: 2, median_error: 0.6251}
    "L40S, adapters": {runs: 2, median_error: 0.5306}
    "L40S, full": {runs: 20, median_error: 0.09105, low: 0.8515, high: 1.064}
    "MI300X, adapters": {runs: 5, median_error: 0.06336}
    "MI325X, adapters": {runs: 3, median_error: 0.08305}
    "MI325X, full": {runs: 4, median_error: 0.1334}
    "MI355X, adapters": {runs: 1, median_error: 0.2931}
    "MI355X, full": {runs: 1, median_error: 0.2247}
    "MI355X, full, experts": {runs: 3, median_error: 0.1359}
    "RTX 3090, adapters": {runs: 11, median_error: 0.1171, low: 1, high: 1.588}
    "RTX 4090, adapters": {runs: 11, median_error: 0.05882, low: 0.748, high: 1.062}
    "RTX 4090, full": {runs: 31, median_error: 0.3189, low: 0.614, high: 1.173}
    "RTX 5090, adapters": {runs: 24, median_error: 0.1749, low: 0.8642, high: 1.281}
    "RTX 5090, full": {runs: 25, median_error: 0.1681, low: 0.372, high: 1.257}
    "RTX 6000 Ada, adapters": {runs: 2, median_error: 0.265}
    "RTX A5000, adapters": {runs: 3, median_error: 0.4802}
    "RTX A6000, adapters": {runs: 3, median_error: 0.1098}
    "RTX A6000, full": {runs: 4, median_error: 0.5328}
    "RTX PRO 6000, adapters": {runs: 5, median_error: 0.7153}
    "RTX PRO 6000, full": {runs: 36, median_error: 0.291, low: 0.7033, high: 2.448}
    "Trainium1, full": {runs: 2, median_error: 0.4917}
    "adapters": {runs: 349, median_error: 0.1706, low: 0.7228, high: 2.399}
    "experts": {runs: 75, median_error: 0.2077, low: 0.5502, high: 1.266}
    "full": {runs: 540, median_error: 0.1277, low: 0.7538, high: 1.498}
    "several machines": {runs: 214, median_error: 0.1224, low: 0.9067, high: 1.509}
  held_out:
    "amd": {matrix_efficiency: 1.001, attention_efficiency: 0.3437, fp8_speedup: 1.812, half_speed_tokens: 1360, traffic_bytes: 131.2, unpacking_bytes: 10.48}
    "answerai": {matrix_efficiency: 1.02, attention_efficiency: 0.3449, fp8_speedup: 1.821, half_speed_tokens: 1409, traffic_bytes: 135.7, unpacking_bytes: 10.57}
    "aws-neuron": {matrix_efficiency: 1.006, attention_efficiency: 0.3458, fp8_speedup: 1.827, half_speed_tokens: 1367, traffic_bytes: 134.4, unpacking_bytes: 10.51}
    "ibm": {matrix_efficiency: 0.9649, attention_efficiency: 0.3433, fp8_speedup: 1.853, half_speed_tokens: 1258, traffic_bytes: 128.7, unpacking_bytes: 10.86}
    "intel": {matrix_efficiency: 1.008, attention_efficiency: 0.3466, fp8_speedup: 1.855, half_speed_tokens: 1376, traffic_bytes: 135.6, unpacking_bytes: 10.44}
    "invergent": {matrix_efficiency: 0.9692, attention_efficiency: 0.35, fp8_speedup: 1.824, half_speed_tokens: 1107, traffic_bytes: 125.5, unpacking_bytes: 12.45}
    "ljm565": {matrix_efficiency: 1.009, attention_efficiency: 0.3491, fp8_speedup: 1.818, half_speed_tokens: 1369, traffic_bytes: 134.7, unpacking_bytes: 10.64}
    "llm-foundry": {matrix_efficiency: 0.9735, attention_efficiency: 0.3406, fp8_speedup: 1.778, half_speed_tokens: 1349, traffic_bytes: 110, unpacking_bytes: 10.2}
    "llm.c": {matrix_efficiency: 1.006, attention_efficiency: 0.3465, fp8_speedup: 1.837, half_speed_tokens: 1367, traffic_bytes: 136.2, unpacking_bytes: 10.43}
    "llmq": {matrix_efficiency: 0.9926, attention_efficiency: 0.3724, fp8_speedup: 1.732, half_speed_tokens: 1455, traffic_bytes: 148.4, unpacking_bytes: 8.612}
    "nvidia": {matrix_efficiency: 1.105, attention_efficiency: 0.3432, fp8_speedup: 1.939, half_speed_tokens: 1549, traffic_bytes: 163.2, unpacking_bytes: 11.32}
    "primeintellect": {matrix_efficiency: 1.026, attention_efficiency: 0.3273, fp8_speedup: 1.845, half_speed_tokens: 1403, traffic_bytes: 136, unpacking_bytes: 10.58}
    "qwen": {matrix_efficiency: 1.018, attention_efficiency: 0.3471, fp8_speedup: 1.82, half_speed_tokens: 1473, traffic_bytes: 133.2, unpacking_bytes: 10.15}
    "tinyllama": {matrix_efficiency: 1.005, attention_efficiency: 0.3457, fp8_speedup: 1.829, half_speed_tokens: 1365, traffic_bytes: 134.3, unpacking_bytes: 10.46}
  fingerprint: "2-1b6c24fb314"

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
    compute_efficiency: 0.5665  # share of the rated arithmetic reached
    bandwidth_efficiency: 0.8819  # share of the bandwidth reached
    layer_microseconds: 68.29  # delay for a layer, in microseconds
    request_microseconds: 17.65  # delay for a request, in microseconds
    traffic_bytes: 95.1  # traffic for each value, in bytes
    experts_slowdown: 3.273  # slowdown of arithmetic with experts
    experts_delay: 1.644  # lengthening of a layer's delay with experts
  runs: 1096
  median_error: 0.1209
  low: 0.7127
  high: 1.325
  hardware:
    "A100 80GB SXM": {runs: 44, median_error: 0.2251, low: 0.646, high: 1.73}
    "B200": {runs: 362, median_error: 0.1071, low: 0.9556, high: 1.368}
    "B300": {runs: 6, median_error: 0.04923}
    "GB200": {runs: 28, median_error: 0.1907, low: 0.9737, high: 2.095}
    "Gaudi 2": {runs: 16, median_error: 0.2094, low: 0.8738, high: 1.721, factor: 1.207}
    "Gaudi 3": {runs: 24, median_error: 0.2271, low: 0.9919, high: 1.825, factor: 1.294}
    "H100 SXM": {runs: 351, median_error: 0.05779, low: 0.6392, high: 1.225}
    "H200 SXM": {runs: 176, median_error: 0.1642, low: 0.7161, high: 1.426}
    "Inferentia2": {runs: 18, median_error: 1.152, low: 0.3084, high: 1, factor: 0.4648}
    "MI300X": {runs: 52, median_error: 0.2436, low: 0.4782, high: 1}
    "MI325X": {runs: 12, median_error: 1.029, low: 0.4114, high: 1}
    "MI355X": {runs: 44, median_error: 0.1438, low: 0.7638, high: 1.205}
    "RTX PRO 6000": {runs: 21, median_error: 0.2489, low: 1, high: 1.725}
    "Trainium1": {runs: 10, median_error: 1.163, low: 0.3931, high: 1, factor: 0.4624}
    "Trainium2": {runs: 11, median_error: 4.484, low: 0.1078, high: 1, factor: 0.1823}
  kinds:
    "A100 80GB SXM, dense": {runs: 22, median_error: 0.2264, low: 0.6773, high: 1.74}
    "A100 80GB SXM, experts": {runs: 22, median_error: 0.2251, low: 0.6468, high: 1.664}
    "B200, dense": {runs: 284, median_error: 0.09933, low: 0.9633, high: 1.258}
    "B200, experts": {runs: 78, median_error: 0.1606, low: 0.889, high: 1.731}
    "B300, experts": {runs: 6, median_error: 0.04923}
    "GB200, experts": {runs: 28, median_error: 0.1907, low: 0.9737, high: 2.095}
    "H100 SXM, dense": {runs: 281, median_error: 0.04255, low: 0.6859, high: 1.154}
    "H100 SXM, experts": {runs: 70, median_error: 0.2043, low: 0.5615, high: 1.293}
    "H200 SXM, dense": {runs: 93, median_error: 0.1614, low: 0.851, high: 1.767}
    "H200 SXM, experts": {runs: 83, median_error: 0.1661, low: 0.61, high: 1.284}
    "MI300X, dense": {runs: 40, median_error: 0.2124, low: 0.6811, high: 1}
    "MI300X, experts": {runs: 12, median_error: 0.6788, low: 0.4167, high: 1}
    "MI325X, experts": {runs: 12, median_error: 1.029, low: 0.4114, high: 1}
    "MI355X, experts": {runs: 44, median_error: 0.1438, low: 0.7638, high: 1.205}
    "RTX PRO 6000, dense": {runs: 5, median_error: 0.1358}
    "RTX PRO 6000, experts": {runs: 16, median_error: 0.2643, low: 1, high: 1.893}
    "dense": {runs: 725, median_error: 0.08924, low: 0.7536, high: 1.282}
    "experts": {runs: 371, median_error: 0.1928, low: 0.6072, high: 1.506}
  held_out:
    "amd": {compute_efficiency: 0.5735, bandwidth_efficiency: 0.8832, layer_microseconds: 66.89, request_microseconds: 16.58, traffic_bytes: 98.14, experts_slowdown: 3.432, experts_delay: 1.686}
    "gpustack": {compute_efficiency: 0.5839, bandwidth_efficiency: 0.8645, layer_microseconds: 67.94, request_microseconds: 14.79, traffic_bytes: 100.8, experts_slowdown: 3.153, experts_delay: 1.643}
    "inferencemax": {compute_efficiency: 0.5265, bandwidth_efficiency: 1.011, layer_microseconds: 86.98, request_microseconds: 22.63, traffic_bytes: 65.44, experts_slowdown: 2.837, experts_delay: 1.395}
    "nvidia": {compute_efficiency: 0.5301, bandwidth_efficiency: 0.8682, layer_microseconds: 64.21, request_microseconds: 28.78, traffic_bytes: 97.25, experts_slowdown: 3.65, experts_delay: 1.685}
  fingerprint: "2-3a34bcb7bb2"

# The 80% range of a training estimate that a pilot corrects, from pairs of runs of one job.
pilots:
  constants:
    same_gpu_low: 0.8388
    same_gpu_high: 1.192
    other_gpu_low: 0.6953
    other_gpu_high: 1.515
  runs: 5020

# The share of peak that whole projects, and benchmarks of full training, reached. Nothing is fitted.
whole_runs:
  constants:
    lowest_mfu: 0.05042
    median_mfu: 0.3182
    highest_mfu: 0.5743
    benchmark_median_mfu: 0.4605
  runs: 40
