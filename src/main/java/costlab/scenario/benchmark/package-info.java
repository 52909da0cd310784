/** Benchmark scenarios: measured results, ranked by what their work costs. */
package costlab.scenario.benchmark;
