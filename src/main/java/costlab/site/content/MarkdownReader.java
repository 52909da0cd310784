package costlab.site.content;

import com.vladsch.flexmark.ast.Heading;
import com.vladsch.flexmark.ast.HtmlInline;
import com.vladsch.flexmark.ast.Image;
import com.vladsch.flexmark.ast.ImageRef;
import com.vladsch.flexmark.ast.Link;
import com.vladsch.flexmark.ast.LinkRef;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.ast.Text;
import com.vladsch.flexmark.ext.footnotes.FootnoteExtension;
import com.vladsch.flexmark.ext.gfm.strikethrough.StrikethroughExtension;
import com.vladsch.flexmark.ext.gfm.tasklist.TaskListExtension;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.AttributeProvider;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.html.IndependentAttributeProviderFactory;
import com.vladsch.flexmark.html.renderer.LinkResolverContext;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.ast.Document;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.ast.TextCollectingVisitor;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.MutableDataSet;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.page.Html;
import costlab.page.PagePaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a Markdown page with Flexmark. */
final class MarkdownReader {
  private static final Pattern QUOTE = Pattern.compile("\\{\\{ *\\S+ +\\S.*}}");
  private static final String UNQUOTABLE =
      "a title, a description or an image's text cannot quote a scenario; move the quote into the page's text";

  private final boolean allowHtml;
  private final Function<String, QuoteFiller> quotesAtRoot;
  private final Problems problems;
  private final DataHolder options;
  private final Parser parser;

  MarkdownReader(boolean allowHtml, Function<String, QuoteFiller> quotesAtRoot, Problems problems) {
    this.allowHtml = allowHtml;
    this.quotesAtRoot = quotesAtRoot;
    this.problems = problems;
    options =
        new MutableDataSet()
            .set(
                Parser.EXTENSIONS,
                List.of(
                    TablesExtension.create(),
                    FootnoteExtension.create(),
                    StrikethroughExtension.create(),
                    TaskListExtension.create()))
            .set(
                TaskListExtension.ITEM_DONE_MARKER,
                "<input type=\"checkbox\" aria-label=\"Done\" disabled checked> ")
            .set(
                TaskListExtension.ITEM_NOT_DONE_MARKER,
                "<input type=\"checkbox\" aria-label=\"To do\" disabled> ")
            .set(Parser.HTML_BLOCK_PARSER, allowHtml)
            .set(HtmlRenderer.ESCAPE_HTML, !allowHtml)
            .set(HtmlRenderer.RENDER_HEADER_ID, true)
            // Flexmark would drop a script link in silence; Links reports it.
            .set(HtmlRenderer.SUPPRESSED_LINKS, "")
            .toImmutable();
    parser =
        Parser.builder(options)
            .customInlineParserExtensionFactory(new QuoteNode.QuoteParser())
            .build();
  }

  Optional<ContentPage> parse(String name, FrontMatter front) {
    String file = ContentPage.FOLDER + name;
    try {
      return Optional.of(page(name, file, front));
    } catch (StackOverflowError e) {
      problems.error(
          Location.of(file), "this page is nested too deeply; flatten its lists or quotes");
      return Optional.empty();
    }
  }

  private ContentPage page(String name, String file, FrontMatter front) {
    Function<Node, Location> locations =
        node -> new Location(file, FrontMatter.lineAt(front.body(), node.getStartOffset()));
    Document document = parser.parse(front.body());
    String title = front.title().isEmpty() ? takeTitle(document, locations) : front.title();
    if (title.isEmpty()) {
      problems.error(
          new Location(file, 1),
          "this page has no title; start it with \"# A title\", or give title: in its front"
              + " matter");
    }
    String root = PagePaths.rootOf(name);
    QuoteFiller quotes = quotesAtRoot.apply(root);
    for (Node node : descendants(document)) {
      if (node instanceof QuoteNode
          && node.getAncestorOfType(Image.class, ImageRef.class) != null) {
        problems.warning(locations.apply(node), UNQUOTABLE);
      } else if (node instanceof QuoteNode quote) {
        fill(quote, quotes, locations.apply(quote));
      }
    }
    if (QUOTE.matcher(front.title() + " " + front.description()).find()) {
      problems.warning(new Location(file, 1), UNQUOTABLE);
    }
    String body = render(document, new Links(root, locations, problems));
    if (allowHtml && Links.hasScriptLink(body)) {
      int offset = front.body().toLowerCase(Locale.ROOT).indexOf("javascript");
      problems.error(
          new Location(file, offset < 0 ? 0 : FrontMatter.lineAt(front.body(), offset)),
          "a javascript: link is not allowed; use https:, mailto: or a page");
    }
    Html withSources = new Html(body + quotes.sources().markup());
    return new ContentPage(
        name, title, front.description(), front.order(), front.date(), front.tags(), withSources);
  }

  /** The text of an opening level-one heading, which the template then prints in its stead. */
  private String takeTitle(Document document, Function<Node, Location> locations) {
    if (!(document.getFirstChild() instanceof Heading heading && heading.getLevel() == 1)) {
      return "";
    }
    for (Node node : descendants(heading)) {
      if (node instanceof QuoteNode) {
        problems.warning(locations.apply(node), UNQUOTABLE);
      } else if (node instanceof HtmlInline && !allowHtml) {
        node.insertAfter(new Text(node.getChars()));
      }
    }
    heading.unlink();
    return new TextCollectingVisitor().collectAndGetText(heading).strip();
  }

  private static List<Node> descendants(Node parent) {
    List<Node> nodes = new ArrayList<>();
    parent.getDescendants().forEach(nodes::add);
    return nodes;
  }

  private static void fill(QuoteNode node, QuoteFiller quotes, Location at) {
    QuoteFiller.Position place = QuoteFiller.Position.IN_TEXT;
    if (node.getParent() instanceof Paragraph paragraph
        && node.getPrevious() == null
        && node.getNext() == null) {
      place = QuoteFiller.Position.ALONE;
      paragraph.insertBefore(node);
      paragraph.unlink();
    } else if (node.getAncestorOfType(Link.class, LinkRef.class) != null) {
      place = QuoteFiller.Position.IN_LINK;
    }
    node.show(quotes.resolve(node.getChars().toString(), place, at));
  }

  private String render(Document document, Links links) {
    return HtmlRenderer.builder(options)
        .nodeRendererFactory(unused -> QuoteNode.RENDERER)
        .attributeProviderFactory(
            new IndependentAttributeProviderFactory() {
              @Override
              public AttributeProvider apply(LinkResolverContext context) {
                return links;
              }
            })
        .build()
        .render(document);
  }
}
