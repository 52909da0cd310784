/** Buy or rent: what a machine costs over its life, against renting the same GPUs. */
package costlab.scenario.ownership;
