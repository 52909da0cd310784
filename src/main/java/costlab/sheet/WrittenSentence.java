package costlab.sheet;

import costlab.formula.Gravity;
import costlab.sheet.SheetMistake.SheetLine;
import costlab.sheet.Statement.Passage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence before its names are looked up: "if is_spot: It loses {lost_share}."
 *
 * @param literals the text around the slots, so one more than there are slots
 */
record WrittenSentence(
    @Nullable Term condition, List<String> literals, List<Term.Name> slots, Gravity gravity) {
  static WrittenSentence of(Passage passage) {
    SheetLine place = passage.place();
    String typed = passage.text();
    Gravity gravity =
        typed.startsWith("!! ")
            ? Gravity.DOUBT
            : typed.startsWith("! ") ? Gravity.DECISIVE : Gravity.NOTE;
    String text = gravity == Gravity.NOTE ? typed : typed.substring(typed.indexOf(' ') + 1);
    Term condition = null;
    if (text.startsWith("if ")) {
      int colon = text.indexOf(':');
      if (colon < 0) {
        throw place.mistake("a colon must come between the condition and its sentence");
      }
      Tokens tokens = new Tokens(place, text.substring("if ".length(), colon));
      condition = new TermParser(tokens).formula();
      tokens.expectEnd();
      text = text.substring(colon + 1).strip();
    }
    List<String> literals = new ArrayList<>();
    List<Term.Name> slots = new ArrayList<>();
    int from = 0;
    for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', from)) {
      literals.add(text.substring(from, open));
      from = text.indexOf('}', open) + 1;
      if (from == 0) {
        throw place.mistake("the closing } is missing");
      }
      slots.add(new Term.Name(place, text.substring(open + 1, from - 1)));
    }
    literals.add(text.substring(from));
    return new WrittenSentence(condition, literals, slots, gravity);
  }
}
