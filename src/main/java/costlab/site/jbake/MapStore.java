package costlab.site.jbake;

import java.util.Collection;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jbake.app.ContentStore;
import org.jbake.app.DocumentList;
import org.jbake.model.DocumentModel;

/**
 * Crawled documents in a map. It overrides the queries that the crawler makes; any other would need
 * the database, which is not on the class path.
 */
final class MapStore extends ContentStore {
  private final SortedMap<String, DocumentModel> byUri = new TreeMap<>();

  MapStore() {
    super("memory", "unused");
  }

  Collection<DocumentModel> documents() {
    return byUri.values();
  }

  @Override
  public void addDocument(DocumentModel document) {
    byUri.put(document.getUri(), document);
  }

  /** Every document is new, since nothing is kept between crawls. */
  @Override
  public DocumentList<DocumentModel> getDocumentStatus(String uri) {
    return new DocumentList<>();
  }

  @Override
  public long getDocumentCount(String type) {
    return documents().stream().filter(document -> document.getType().equals(type)).count();
  }
}
