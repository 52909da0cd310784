package costlab.site.content;

import com.vladsch.flexmark.html.renderer.NodeRenderer;
import com.vladsch.flexmark.html.renderer.NodeRenderingHandler;
import com.vladsch.flexmark.parser.InlineParser;
import com.vladsch.flexmark.parser.InlineParserExtension;
import com.vladsch.flexmark.parser.InlineParserExtensionFactory;
import com.vladsch.flexmark.parser.LightInlineParser;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import costlab.page.Html;
import java.util.Set;
import java.util.regex.Pattern;

/** <code>{{ scenario part }}</code> in Markdown. Being syntax, it is left alone in code. */
final class QuoteNode extends Node {
  /** Prints what was quoted as it is, without Flexmark's tidying of white space. */
  static final NodeRenderer RENDERER =
      () ->
          Set.of(
              new NodeRenderingHandler<>(
                  QuoteNode.class, (node, context, out) -> out.rawPre(node.html.markup())));

  /** One that is never closed is a quote too, so that it is reported and not published. */
  private static final Pattern SYNTAX = Pattern.compile("\\{\\{[^{}]*(?:}})?");

  private Html html = Html.EMPTY;

  private QuoteNode(BasedSequence source) {
    super(source);
  }

  void show(Html html) {
    this.html = html;
  }

  @Override
  public BasedSequence[] getSegments() {
    return EMPTY_SEGMENTS;
  }

  /** Teaches Flexmark the syntax. */
  static final class QuoteParser implements InlineParserExtensionFactory, InlineParserExtension {
    @Override
    public boolean parse(LightInlineParser parser) {
      BasedSequence source = parser.peek(1) == '{' ? parser.match(SYNTAX) : null;
      if (source != null) {
        parser.flushTextNode();
        parser.getBlock().appendChild(new QuoteNode(source));
      }
      return source != null;
    }

    @Override
    public CharSequence getCharacters() {
      return "{";
    }

    @Override
    public InlineParserExtension apply(LightInlineParser parser) {
      return this;
    }

    @Override
    public void finalizeDocument(InlineParser parser) {}

    @Override
    public void finalizeBlock(InlineParser parser) {}

    @Override
    public Set<Class<?>> getAfterDependents() {
      return Set.of();
    }

    @Override
    public Set<Class<?>> getBeforeDependents() {
      return Set.of();
    }

    @Override
    public boolean affectsGlobalScope() {
      return false;
    }
  }
}
