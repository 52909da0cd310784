package costlab.scenario.plan;

import costlab.input.Problems;
import costlab.keys.Key;
import costlab.keys.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The forms that an item can take, told apart by their keys. The first key is the quantity. */
@SuppressWarnings("ImmutableEnumChecker") // No field can be changed, though none is annotated so.
enum ItemForm {
  GPU_TIME(
      "GPU time",
      PlanKeys.HOURS_OR_ALWAYS,
      PlanKeys.GPU_PRICE,
      PlanKeys.GPU,
      PlanKeys.GPU_COUNT,
      PlanKeys.PRICING),
  TOKENS("Tokens", PlanKeys.TOKENS_USED, PlanKeys.TOKEN_PRICE),
  GIGABYTES("Data", PlanKeys.GIGABYTES, PlanKeys.GB_PRICE),
  FEE("Flat fee", PlanKeys.FEE),
  SCENARIO("Scenario", PlanKeys.SCENARIO, PlanKeys.RUNS);

  /** What an item with no name is called. */
  final String title;

  private final List<Key<?>> keys;

  ItemForm(String title, Key<?>... keys) {
    this.title = title;
    this.keys = List.of(keys);
  }

  /** Empty where the entry is of no form, of several, or lacks a key: each is then an error. */
  static Optional<ItemForm> of(Values entry, Problems problems) {
    List<ItemForm> forms =
        Stream.of(values()).filter(form -> form.stated(entry).isPresent()).toList();
    if (forms.isEmpty()) {
      problems.error(
          entry.location(), "this item has no cost; add hours, tokens, gb, usd or scenario");
      return Optional.empty();
    }
    if (forms.size() > 1) {
      Key<?> second = forms.get(1).stated(entry).orElseThrow();
      problems.error(
          entry.location(second),
          forms.get(0).stated(entry).orElseThrow().name()
              + " and "
              + second.name()
              + " price an item in two ways; keep one, or make two items"
              + (forms.containsAll(List.of(GPU_TIME, TOKENS))
                  ? ". A rented machine is paid by the hour, however few tokens it makes"
                  : ""));
      return Optional.empty();
    }
    List<String> faults = forms.get(0).faults(entry);
    faults.forEach(fault -> problems.error(entry.location(), fault));
    return faults.isEmpty() ? Optional.of(forms.get(0)) : Optional.empty();
  }

  private Optional<Key<?>> stated(Values entry) {
    return keys.stream().filter(entry::isStated).findFirst();
  }

  private List<String> faults(Values entry) {
    List<String> faults = new ArrayList<>();
    Key<?> quantity = keys.get(0);
    if (!entry.isStated(quantity)) {
      faults.add(entry.path(quantity) + " is missing; add it. " + quantity.help());
    }
    boolean hasProvider = entry.isStated(PlanKeys.PROVIDER);
    if (this == GPU_TIME && !entry.isStated(PlanKeys.GPU_PRICE) && !entry.isStated(PlanKeys.GPU)) {
      faults.add("this item has no price; add usd_per_gpu_hour, or a gpu to take the catalog's");
    } else if (this == TOKENS && !entry.isStated(PlanKeys.TOKEN_PRICE)) {
      faults.add("this item has no price; add usd_per_million_tokens");
    } else if (this == GIGABYTES && !entry.isStated(PlanKeys.GB_PRICE)) {
      if (!hasProvider) {
        faults.add("this item has no price; add usd_per_gb, or a provider to take the catalog's");
      } else if (HiddenCost.listedFor(entry).isEmpty()) {
        faults.add(
            "the catalog prices only egress and storage; say which this is with covers: egress or"
                + " covers: storage, or add usd_per_gb");
      }
    } else if (this == SCENARIO && hasProvider) {
      faults.add("a scenario chooses its own provider; remove provider here, and set it there");
    }
    return faults;
  }
}
