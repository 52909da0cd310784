training:
  constants: {matrix_efficiency: 0.9505, attention_efficiency: 0.3447, fp8_speedup: 1.853, half_speed_tokens: 1201, traffic_bytes: 139.4, unpacking_bytes: 10.49}
  runs: 667
  median_error: 0.123
  low: 0.808
  high: 1.330
  hardware:
    A100 40GB SXM: {runs: 79}
    A100 80GB SXM: {runs: 226}
    B200: {runs: 8}
    B300: {runs: 5}
    GB200: {runs: 14}
    GB300: {runs: 11}
    H100 SXM: {runs: 186}
    H200 NVL: {runs: 2}
    H200 SXM: {runs: 2}
    L40: {runs: 20}
    L40S: {runs: 20}
    MI300X: {runs: 1}
    MI325X: {runs: 1}
    RTX 4090: {runs: 31}
    RTX 5090: {runs: 25}
    RTX PRO 6000: {runs: 34}
    Trainium1: {runs: 2}
memory:
  constants: {recomputed_layers: 1.937, overhead_gb: 1.879}
  runs: 175
  median_error: 0.093
whole_runs:
  constants: {lowest_mfu: 0.0504, median_mfu: 0.3182, highest_mfu: 0.5743, benchmark_median_mfu: 0.4700}
  runs: 40
serving:
  constants: {compute_efficiency: 0.652, bandwidth_efficiency: 0.8077, layer_microseconds: 68.75, request_microseconds: 24.17, traffic_bytes: 95.79}
  runs: 878
  median_error: 0.104
  low: 0.809
  high: 1.279
  hardware:
    A100 80GB SXM: {runs: 15, median_error: 0.159}
    B200: {runs: 284, median_error: 0.117}
    H100 SXM: {runs: 462, median_error: 0.078}
    H200 SXM: {runs: 105, median_error: 0.152}
    L40S: {runs: 12, median_error: 0.132}
    MI300X: {runs: 384, median_error: 1.879, low: 0.16}
