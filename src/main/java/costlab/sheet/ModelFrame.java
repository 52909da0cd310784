package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Section;
import costlab.formula.Step;
import costlab.ranking.Output;
import java.util.List;

/**
 * The parts of a model that turn on a scenario's lists, and so cannot stand in its sheet.
 *
 * @param sections these come before the sheet's own
 * @param outputs these come after the sheet's own
 * @param kept formulas that only the kind's own tables and questions ask for
 */
public record ModelFrame(
    Step objective,
    boolean highestFirst,
    List<Section> sections,
    List<Output> outputs,
    List<Expr> kept) {}
