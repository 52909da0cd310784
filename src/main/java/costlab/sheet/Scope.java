package costlab.sheet;

import costlab.formula.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One sheet's names: its own, those of the sheets that it uses, and the built-in ones. A name is
 * worked out when first asked for, so a sheet may put an outcome before its parts.
 */
final class Scope {
  final String sheet;
  final List<Statement> statements;
  final List<SheetUse> uses = new ArrayList<>();
  final Map<String, Declaration> declarations = new LinkedHashMap<>();
  final Rules rules = new Rules();

  private final TermCompiler compiler = new TermCompiler(this, Map.of());
  private final Map<String, Optional<Meaning>> found = new ConcurrentHashMap<>();

  /** The names being worked out. Only loading touches it, and that is done by one thread. */
  private final List<String> open = new ArrayList<>();

  private Scope(String sheet, List<Statement> statements) {
    this.sheet = sheet;
    this.statements = statements;
  }

  /** Reads a sheet and checks all of it. */
  static Scope of(String sheet, String text, Shelf shelf) {
    Scope scope = new Scope(sheet, Statement.split(sheet, text));
    List<Statement> rules = new ArrayList<>();
    for (Statement statement : scope.statements) {
      if (!statement.isProse() && !scope.declare(statement, shelf)) {
        rules.add(statement);
      }
    }
    for (SheetUse use : scope.uses) {
      use.check();
    }
    for (Declaration declaration : scope.declarations.values()) {
      scope.find(declaration.name());
      if (scope.imported(declaration.name()) != null) {
        throw declaration
            .statement()
            .place()
            .mistake(declaration.name() + " is already built in, or in a sheet that this one uses");
      }
    }
    for (Statement rule : rules) {
      new RuleReader(scope, rule).read();
    }
    return scope;
  }

  TermCompiler compiler() {
    return compiler;
  }

  @Nullable Meaning find(String name) {
    Optional<Meaning> meaning = found.get(name);
    if (meaning == null) {
      Declaration own = declarations.get(name);
      meaning = Optional.ofNullable(own == null ? imported(name) : workOut(own));
      found.put(name, meaning);
    }
    return meaning.orElse(null);
  }

  /** A shorthand with its blanks filled. */
  Expr fill(Declaration.OfShorthand shorthand, List<Expr> values) {
    Map<String, Expr> blanks = new HashMap<>();
    for (int i = 0; i < values.size(); i++) {
      blanks.put(shorthand.blanks().get(i), values.get(i));
    }
    enter(shorthand);
    try {
      return new TermCompiler(this, blanks).formula(shorthand.formula());
    } finally {
      open.remove(shorthand.name());
    }
  }

  /** Those of this sheet or of one that it uses, directly or not; null for any other. */
  @Nullable Rules rulesOf(String name) {
    Rules its = name.equals(sheet) ? rules : null;
    for (int i = 0; its == null && i < uses.size(); i++) {
      its = uses.get(i).rulesOf(name);
    }
    return its;
  }

  /** This sheet, then every one that it rests on, each once. */
  List<Scope> withUsed() {
    List<Scope> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      for (SheetUse use : all.get(i).uses) {
        if (!all.contains(use.used)) {
          all.add(use.used);
        }
      }
    }
    return all;
  }

  /** Where a name is declared, in this sheet or one that it rests on. */
  @Nullable Declaration declaration(String name) {
    for (Scope scope : withUsed()) {
      if (scope.declarations.containsKey(name)) {
        return scope.declarations.get(name);
      }
    }
    return null;
  }

  /** False for a rule, which is read once every name has its meaning. */
  private boolean declare(Statement statement, Shelf shelf) {
    Tokens tokens = statement.tokens();
    if (tokens.accept("use")) {
      uses.add(new SheetUse(this, shelf.scope(tokens.word(), statement.place()), tokens));
    } else {
      List<Declaration> declared = Declaration.of(statement, tokens);
      if (declared.isEmpty()) {
        return false;
      }
      for (Declaration declaration : declared) {
        if (declarations.put(declaration.name(), declaration) != null) {
          throw statement.place().mistake(declaration.name() + " is declared twice");
        }
      }
    }
    tokens.expectEnd();
    return true;
  }

  private Meaning workOut(Declaration declaration) {
    enter(declaration);
    try {
      return declaration.meaning(this);
    } catch (IllegalArgumentException wrong) {
      throw declaration.statement().place().mistake(String.valueOf(wrong.getMessage()));
    } finally {
      open.remove(declaration.name());
    }
  }

  private void enter(Declaration declaration) {
    String name = declaration.name();
    if (open.contains(name)) {
      String circle = String.join(" → ", open.subList(open.indexOf(name), open.size()));
      throw declaration
          .statement()
          .place()
          .mistake(name + " rests on itself: " + circle + " → " + name);
    }
    open.add(name);
  }

  @SuppressWarnings("ReferenceEquality") // Only spares a deep comparison.
  private @Nullable Meaning imported(String name) {
    Meaning first = BuiltIns.find(name);
    if (first != null) {
      return first;
    }
    for (SheetUse use : uses) {
      Meaning meaning = use.find(name);
      if (first == null) {
        first = meaning;
      } else if (meaning != null && meaning != first && differ(first, meaning)) {
        throw new IllegalArgumentException(name + " means two things in the sheets that are used");
      }
    }
    return first;
  }

  /** Of a shorthand with blanks or a phrase that is reached in two ways, the first use counts. */
  private static boolean differ(Meaning one, Meaning other) {
    return one instanceof Meaning.Formula && !one.equals(other);
  }
}
