package costlab.accuracy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The Nelder-Mead search for a minimum, from the origin. It takes the same steps every time.
 *
 * <p>The fourth digit of a published constant depends on where the search stops. Commons Math's
 * takes other steps, and at any tolerance from 1e-10 to 1e-16 it changes several, such as
 * training's {@code traffic_bytes} from 139.4 to 139.5, and so every estimate made with them.
 */
final class Simplex {
  private static final double FIRST_STEP = 0.2;
  private static final double CLOSE_ENOUGH = 1e-10;
  private static final int MOST_ROUNDS = 2000;

  private final ToDoubleFunction<double[]> loss;
  private final List<Vertex> vertices = new ArrayList<>();

  private final class Vertex {
    final double[] point;
    final double height;

    Vertex(double[] point) {
      this.point = point;
      this.height = loss.applyAsDouble(point);
    }

    /** This share of the way to a target. */
    Vertex towards(double[] target, double share) {
      double[] moved = new double[point.length];
      Arrays.setAll(moved, axis -> point[axis] + share * (target[axis] - point[axis]));
      return new Vertex(moved);
    }
  }

  private Simplex(ToDoubleFunction<double[]> loss) {
    this.loss = loss;
  }

  static double[] minimise(int dimensions, ToDoubleFunction<double[]> loss) {
    return new Simplex(loss).search(dimensions);
  }

  private double[] search(int dimensions) {
    vertices.add(new Vertex(new double[dimensions]));
    for (int axis = 0; axis < dimensions; axis++) {
      double[] point = new double[dimensions];
      point[axis] = FIRST_STEP;
      vertices.add(new Vertex(point));
    }
    for (int round = 0; ; round++) {
      vertices.sort(Comparator.comparingDouble(vertex -> vertex.height));
      if (round == MOST_ROUNDS
          || vertices.get(dimensions).height - vertices.get(0).height < CLOSE_ENOUGH) {
        return vertices.get(0).point;
      }
      replaceWorst(dimensions);
    }
  }

  /** Reflects it through the others' centre, goes further or less far, or else shrinks all. */
  private void replaceWorst(int last) {
    Vertex best = vertices.get(0);
    Vertex worst = vertices.get(last);
    double[] centre = new double[last];
    Arrays.setAll(
        centre,
        axis ->
            vertices.stream().limit(last).map(vertex -> vertex.point[axis]).reduce(0.0, Double::sum)
                / last);
    Vertex next = worst.towards(centre, 2);
    if (next.height < best.height) {
      Vertex further = worst.towards(centre, 3);
      next = further.height < next.height ? further : next;
    } else if (next.height >= vertices.get(last - 1).height) {
      next = worst.towards(centre, 0.5);
    }
    if (next.height < worst.height) {
      vertices.set(last, next);
    } else {
      vertices.replaceAll(vertex -> vertex.towards(best.point, 0.5));
    }
  }
}
