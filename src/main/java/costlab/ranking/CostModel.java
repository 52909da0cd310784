package costlab.ranking;

import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.formula.Worksheet;
import java.util.Comparator;
import java.util.List;

/**
 * All that a kind of scenario works out and says, as data.
 *
 * @param objective the step that orders the ranking, and the answer's figure
 * @param thenBy among options of equal objective, the lowest of these comes first
 * @param requirementsMet how many hold before the first that does not
 * @param penalty the sum of the penalties of the tags that hold
 * @param results the scenario's own values, which depend on no option
 * @param outputs the columns of the ranking, and the headline's part of the results
 * @param chain the names of the few steps that lead from the job to its cost
 * @param answer the first sentence that holds is the answer, and the others are its caveats
 * @param saysNotAQuote whether the first of those ends by saying that it is not a quote
 * @param verdicts the first that holds is the one word that answers a choice, such as "Rent"
 * @param passedOver said of the first row where it ranks above the headline
 * @param noAnswer what to say where every option is excluded
 */
public record CostModel(
    Worksheet worksheet,
    Step objective,
    boolean highestFirst,
    List<Quantity> thenBy,
    Search search,
    List<Requirement> requirements,
    Step requirementsMet,
    List<TagRule> tags,
    Step penalty,
    List<Quantity> results,
    List<Output> outputs,
    List<String> chain,
    List<Sentence> answer,
    boolean saysNotAQuote,
    List<Sentence> verdicts,
    List<Mention> mentions,
    Sentence passedOver,
    String noAnswer) {

  /** Orders exclusions by how far they got: through the requirements, then through the search. */
  public Comparator<Exclusion> nearness() {
    Comparator<Exclusion> order = Exclusion.BY_REQUIREMENTS;
    for (Search.Variable variable : search.variables()) {
      order = order.thenComparingDouble(miss -> miss.evaluation().value(variable.input()));
    }
    return order;
  }
}
