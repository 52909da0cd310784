/** What it costs to serve a model at a load: one replica's throughput, then a month of enough. */
package costlab.scenario.serving;
