/** The {@code batch} kind: what it costs to run a model over a corpus. */
@NullMarked
package costlab.scenario.batch;

import org.jspecify.annotations.NullMarked;
