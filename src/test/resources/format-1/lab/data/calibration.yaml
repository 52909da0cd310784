# Written by "costlab calibrate" from data/measurements/. Add runs there and run it again.
#
# constants     fitted to all the runs; scenarios use these
# runs          how many runs they were fitted to
# median_error  of those runs, each estimated with the held_out constants of its organisation
# low, high     the 10th and 90th percentiles of measured / estimated: the 80% range
# hardware      the same for the runs on each GPU, fitted to or not
# held_out      the constants fitted without each organisation's runs
# fingerprint   shows when the runs, or the catalog's figures for them, have changed

# Training speed. Errors and ranges are in GPU-hours.
training:
  constants:
    matrix_efficiency: 0.9505  # share reached in large batches
    attention_efficiency: 0.3447  # share reached in attention
    fp8_speedup: 1.853  # FP8 speed-up
    half_speed_tokens: 1201  # micro-batch that runs at half speed, in tokens
    traffic_bytes: 139.4  # traffic for each value, in bytes per token
    unpacking_bytes: 10.49  # traffic to unpack a weight, in bytes
  runs: 667
  median_error: 0.1227
  low: 0.8077
  high: 1.33
  hardware:
    "A100 40GB SXM": {runs: 79, median_error: 0.05138, low: 0.9611}
    "A100 80GB SXM": {runs: 226, median_error: 0.09028, low: 0.8769}
    "B200": {runs: 8, median_error: 0.1772}
    "B300": {runs: 5, median_error: 0.3211}
    "GB200": {runs: 14, median_error: 0.1243, low: 0.5105}
    "GB300": {runs: 11, median_error: 0.247, low: 0.419}
    "H100 SXM": {runs: 186, median_error: 0.1694, low: 0.8949}
    "H200 NVL": {runs: 2, median_error: 0.8265}
    "H200 SXM": {runs: 2, median_error: 0.04923}
    "L40": {runs: 20, median_error: 0.3713, low: 0.6619}
    "L40S": {runs: 20, median_error: 0.08061, low: 0.8829}
    "MI300X": {runs: 1, median_error: 0.04381}
    "MI325X": {runs: 1, median_error: 0.1021}
    "RTX 4090": {runs: 31, median_error: 0.1959, low: 0.731}
    "RTX 5090": {runs: 25, median_error: 0.1809, low: 0.8172}
    "RTX PRO 6000": {runs: 34, median_error: 0.2135, low: 0.7876}
    "Trainium1": {runs: 2, median_error: 0.4759}
  held_out:
    "aws-neuron": {matrix_efficiency: 0.9517, attention_efficiency: 0.345, fp8_speedup: 1.852, half_speed_tokens: 1200, traffic_bytes: 139.8, unpacking_bytes: 10.55}
    "ibm": {matrix_efficiency: 0.9136, attention_efficiency: 0.3426, fp8_speedup: 1.861, half_speed_tokens: 1048, traffic_bytes: 132.5, unpacking_bytes: 12.32}
    "llm-foundry": {matrix_efficiency: 0.8947, attention_efficiency: 0.3887, fp8_speedup: 1.678, half_speed_tokens: 1073, traffic_bytes: 94.87, unpacking_bytes: 11.79}
    "llm.c": {matrix_efficiency: 0.9526, attention_efficiency: 0.3456, fp8_speedup: 1.864, half_speed_tokens: 1204, traffic_bytes: 142.2, unpacking_bytes: 10.46}
    "llmq": {matrix_efficiency: 0.9413, attention_efficiency: 0.3598, fp8_speedup: 1.831, half_speed_tokens: 1342, traffic_bytes: 150.7, unpacking_bytes: 8.171}
    "nvidia": {matrix_efficiency: 1.041, attention_efficiency: 0.3397, fp8_speedup: 1.984, half_speed_tokens: 1338, traffic_bytes: 170.7, unpacking_bytes: 11.26}
    "qwen": {matrix_efficiency: 0.923, attention_efficiency: 0.3459, fp8_speedup: 1.82, half_speed_tokens: 886.6, traffic_bytes: 134.5, unpacking_bytes: 8.703}
    "tinyllama": {matrix_efficiency: 0.9508, attention_efficiency: 0.3448, fp8_speedup: 1.855, half_speed_tokens: 1205, traffic_bytes: 139.8, unpacking_bytes: 10.44}
  fingerprint: "1518a94bbe4"

# Training memory. Errors and ranges are in peak GB on a GPU.
memory:
  constants:
    recomputed_layers: 1.937  # layers' worth held while recomputing
    overhead_gb: 1.879  # overhead, in GB
  runs: 175
  median_error: 0.09318
  low: 0.8253
  high: 1.339
  hardware:
    "A100 80GB SXM": {runs: 143, median_error: 0.07673, low: 0.8764}
    "A10G": {runs: 29, median_error: 0.1441, low: 0.8085}
    "L40S": {runs: 3, median_error: 0.03272}
  held_out:
    "ibm": {recomputed_layers: 1.4, overhead_gb: 1.968}
    "litgpt": {recomputed_layers: 1.963, overhead_gb: 1.793}
    "peft": {recomputed_layers: 1.938, overhead_gb: 1.878}
    "qwen": {recomputed_layers: 1.935, overhead_gb: 1.891}
  fingerprint: "5594b567ba"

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
  low: 0.8092
  high: 1.279
  hardware:
    "A100 80GB SXM": {runs: 15, median_error: 0.1587, low: 0.9539}
    "B200": {runs: 284, median_error: 0.1171, low: 0.9502}
    "H100 SXM": {runs: 462, median_error: 0.0784, low: 0.7479}
    "H200 SXM": {runs: 105, median_error: 0.152, low: 0.8074}
    "L40S": {runs: 12, median_error: 0.1319, low: 0.8421}
    "MI300X": {runs: 384, median_error: 1.98, low: 0.1569}
  held_out:
    "argonne": {compute_efficiency: 0.6392, bandwidth_efficiency: 0.8429, layer_microseconds: 68.03, request_microseconds: 22.3, traffic_bytes: 100.8}
    "dstack": {compute_efficiency: 0.641, bandwidth_efficiency: 0.8179, layer_microseconds: 69.09, request_microseconds: 24.65, traffic_bytes: 92.77}
    "inferencemax": {compute_efficiency: 0.6499, bandwidth_efficiency: 0.8568, layer_microseconds: 87.14, request_microseconds: 26.18, traffic_bytes: 78.59}
    "nvidia": {compute_efficiency: 0.6098, bandwidth_efficiency: 0.7864, layer_microseconds: 66.75, request_microseconds: 21.99, traffic_bytes: 108}
  fingerprint: "26d199b9e7b"

# The share of peak that whole projects, and benchmarks of full training, reached. Nothing is fitted.
whole_runs:
  constants:
    lowest_mfu: 0.05042
    median_mfu: 0.3182
    highest_mfu: 0.5743
    benchmark_median_mfu: 0.47
  runs: 40
