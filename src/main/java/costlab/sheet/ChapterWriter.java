package costlab.sheet;

import costlab.formula.Constant;
import costlab.formula.Numbers;
import costlab.formula.Quantity;
import costlab.formula.Spoken;
import costlab.sheet.Chapter.Branch;
import costlab.sheet.Statement.Passage;
import java.util.ArrayList;
import java.util.List;

/** Writes a sheet out in its quantities' words. */
final class ChapterWriter {
  private final Scope scope;

  /** Those of the shorthand in hand. */
  private List<String> blanks = List.of();

  ChapterWriter(Scope scope) {
    this.scope = scope;
  }

  Chapter chapter() {

    List<Chapter.ChapterPart> entries = new ArrayList<>();
    for (Statement statement : scope.statements) {
      String code = statement.code();
      if (code.startsWith("##")) {
        entries.add(new Chapter.Subheading(code.substring(2).strip()));
      } else if (statement.isProse() && statement.place().line() > 1) {
        entries.add(new Chapter.Paragraph(code.substring(1).strip()));
      }
      for (SheetUse use : scope.uses) {
        if (use.place.line() == statement.place().line() && !use.bindings().isEmpty()) {
          blanks = List.of();
          ChapterWriter used = new ChapterWriter(use.used);
          entries.add(
              new Chapter.Paragraph(
                  "This uses “" + used.title() + "”, " + with(use.bindings(), used) + "."));
        }
      }
      for (Declaration declaration : scope.declarations.values()) {
        if (declaration.statement().place().line() == statement.place().line()) {
          add(declaration, entries);
        }
      }
    }
    return new Chapter(scope.sheet, title(), List.copyOf(entries));
  }

  private String title() {
    Statement first = scope.statements.get(0);
    return first.isProse() ? first.code().substring(1).strip() : scope.sheet;
  }

  private void add(Declaration declared, List<Chapter.ChapterPart> entries) {
    String name = declared.name();
    blanks = declared instanceof Declaration.OfShorthand each ? each.blanks() : List.of();
    if (declared instanceof Declaration.OfInput input) {
      entries.add(
          new Chapter.InputEntry(
              input.anchor(),
              name,
              input.words(),
              input.unit(),
              input.origin(),
              input.choices(),
              input.terms().defaultText(),
              notes(input)));
    } else if (declared instanceof Declaration.OfStep step) {
      entries.add(formula(step, step.words(), step.unit(), step.formula()));
    } else if (declared instanceof Declaration.OfShorthand shorthand) {
      String rest = blanks.isEmpty() ? "" : " (" + String.join("; ", blanks) + ")";
      entries.add(formula(shorthand, Spoken.words(name + rest), "", shorthand.formula()));
    }
  }

  private Chapter.ChapterPart formula(
      Declaration declared, String words, String unit, Term formula) {
    return new Chapter.FormulaEntry(
        declared.anchor(), declared.name(), words, unit, branches(formula), notes(declared));
  }

  private List<String> notes(Declaration declared) {
    return declared.statement().sentences().stream().map(this::sentence).toList();
  }

  private String sentence(Passage passage) {
    WrittenSentence written = WrittenSentence.of(passage);
    StringBuilder text =
        new StringBuilder(
            written.condition() == null ? "" : "If " + write(written.condition()) + ": ");
    for (int i = 0; i < written.slots().size(); i++) {
      text.append(written.literals().get(i)).append('‹');
      text.append(write(written.slots().get(i))).append('›');
    }
    return text.append(written.literals().get(written.slots().size())).toString();
  }

  private List<Branch> branches(Term term) {
    List<Branch> branches = new ArrayList<>();
    Term rest = term;
    while (rest instanceof Term.If choice) {
      branches.add(new Branch("if " + write(choice.condition()), nested(choice.then(), 1)));
      rest = choice.otherwise();
    }
    if (rest instanceof Term.Match match) {
      for (Term.Arm arm : match.arms()) {
        branches.add(
            new Branch("if " + is(match.subject(), arm.choices()), nested(arm.result(), 1)));
      }
    } else {
      branches.add(new Branch(branches.isEmpty() ? "" : "otherwise", write(rest)));
    }
    return List.copyOf(branches);
  }

  private String write(Term term) {
    if (term instanceof Term.Literal amount) {
      return print((Constant) scope.compiler().formula(amount));
    } else if (term instanceof Term.Name name) {
      return words(name.name());
    } else if (term instanceof Term.Infix infix) {
      // Readers should not have to know that "and" binds tighter than "or".
      Term.Sign sign = infix.sign();
      boolean isOr = sign == Term.Sign.OR;
      int tighter = isOr ? Term.Sign.AND.level + 1 : sign.level + 1;
      boolean runsOn = !isOr || (infix.left() instanceof Term.Infix left && left.sign() == sign);
      return nested(infix.left(), runsOn ? sign.level : tighter)
          + " "
          + sign.printed
          + " "
          + nested(infix.right(), tighter);
    } else if (term instanceof Term.Not not) {
      return not.condition() instanceof Term.Call call && call.function().equals("known")
          ? nested(call.arguments().get(0), Integer.MAX_VALUE) + " is unknown"
          : "not (" + write(not.condition()) + ")";
    } else if (term instanceof Term.Is is) {
      return is(is.subject(), is.choices());
    } else if (term instanceof Term.Call call) {
      return call(call);
    }
    if (term instanceof Term.With with) {
      return nested(with.formula(), 1) + ", " + with(with.bindings(), this);
    }
    List<String> parts = new ArrayList<>();
    for (Branch branch : branches(term)) {
      parts.add(branch.condition() + ": " + branch.formula());
    }
    return String.join("; ", parts);
  }

  /** Replacements that have the words of what they replace tell a reader nothing. */
  private String with(List<Term.Binding> bindings, ChapterWriter replacedIn) {
    List<String> parts = new ArrayList<>();
    for (Term.Binding each : bindings) {
      String replacement = write(each.replacement());
      String replaced = replacedIn.write(each.replaced());
      if (!replacement.equals(replaced)) {
        parts.add("“" + replacement + "” for “" + replaced + "”");
      }
    }
    return parts.isEmpty()
        ? "with the inputs of the same names here"
        : "with " + String.join(" and ", parts);
  }

  /** In brackets, if it binds more loosely than this level. */
  private String nested(Term term, int level) {
    boolean isLoose =
        term instanceof Term.Infix infix
            ? infix.sign().level < level
            : term instanceof Term.If
                || term instanceof Term.Match
                || term instanceof Term.With
                || (level > 1 && term instanceof Term.Is is && is.choices().size() > 1);
    return isLoose ? "(" + write(term) + ")" : write(term);
  }

  private String is(Term subject, List<String> choices) {
    return write(subject) + " is " + String.join(" or ", choices);
  }

  private String call(Term.Call call) {
    String values = String.join("; ", call.arguments().stream().map(this::write).toList());
    return switch (call.function()) {
      case "min" -> "the lesser of (" + values + ")";
      case "max" -> "the greater of (" + values + ")";
      case "known" -> nested(call.arguments().get(0), Integer.MAX_VALUE) + " is known";
      case "count" -> nested(call.arguments().get(0), Integer.MAX_VALUE);
      default -> Spoken.words(call.function()) + " (" + values + ")";
    };
  }

  private String words(String name) {
    if (!blanks.contains(name)
        && !(scope.declaration(name) instanceof Declaration.OfShorthand)
        && scope.find(name) instanceof Meaning.Formula formula) {
      if (formula.expr() instanceof Quantity quantity) {
        return quantity.words();
      } else if (formula.expr() instanceof Constant constant) {
        return print(constant);
      }
    }
    return Spoken.words(name);
  }

  private static String print(Constant constant) {
    return Numbers.withUnit(constant.value(), constant.unit(), Numbers.OPERAND);
  }
}
