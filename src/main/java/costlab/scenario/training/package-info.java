/** What will it cost to train or fine-tune this model, and on what does it fit? */
package costlab.scenario.training;
