package costlab.input;

/**
 * A cluster's own record of its GPUs, and how to read it.
 *
 * @param teams the column or label that names a team: account, partition, namespace, pod or none
 * @param busyAbove a GPU that is not known to be allocated is in use above this utilisation
 */
public record UsageExport(String path, Tool format, String teams, double busyAbove) {
  public enum Tool {
    SACCT,
    PROMETHEUS,
    NVIDIA_SMI
  }
}
