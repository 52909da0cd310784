package costlab.serve;

import java.util.List;
import java.util.UUID;

/**
 * How the latest build ended.
 *
 * @param build differs from one build to the next, and from one run of the server to the next
 * @param basePath where the published site will be on its server, such as {@code /lab/}
 * @param errors empty if it was good
 */
record Status(String build, String basePath, List<String> errors) {
  static Status of(String basePath, List<String> errors) {
    return new Status(UUID.randomUUID().toString(), basePath, errors);
  }
}
