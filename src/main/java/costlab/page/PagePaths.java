package costlab.page;

/** Where pages are, from the site's root. People bookmark these, so they do not change. */
public final class PagePaths {
  public static final String INDEX = "index.html";
  public static final String SCENARIOS = "scenarios/" + INDEX;
  public static final String METHOD = "method.html";
  public static final String DISCLOSURE = "disclosure.html";
  public static final String NOT_FOUND = "404.html";

  private PagePaths() {}

  public static String scenarioFolder(String id) {
    return "scenarios/" + id + "/";
  }

  public static String scenario(String id) {
    return scenarioFolder(id) + INDEX;
  }

  public static String kind(String kind) {
    return "kinds/" + kind + "/" + INDEX;
  }

  public static String grid(String matrixId) {
    return "grids/" + matrixId + "/" + INDEX;
  }

  /** The way from a file to the site's root. */
  public static String rootOf(String path) {
    return "../".repeat((int) path.chars().filter(each -> each == '/').count());
  }

  /** The address by which search engines should know a page: a folder stands for its index. */
  public static String canonical(String baseUrl, String path) {
    boolean isIndex = path.equals(INDEX) || path.endsWith("/" + INDEX);
    return baseUrl + (isIndex ? path.substring(0, path.length() - INDEX.length()) : path);
  }
}
