package costlab.catalog;

import costlab.report.Listing;

/** A model as a row of {@code models.csv}, for an import to write and for a site to publish. */
public final class ModelColumns {
  private ModelColumns() {}

  public static Listing<Model> listing() {
    return new Listing<Model>()
        .words("name", "", Model::name)
        .number("total_params", "", Model::totalParams)
        .number("active_params", "", Model::activeParams)
        .number("layers", "", Model::layers)
        .number("hidden", "", Model::hidden)
        .number("intermediate", "", Model::intermediate)
        .number("heads", "", Model::heads)
        .number("kv_heads", "", Model::kvHeads)
        .number("head_dim", "", Model::headDim)
        .number("vocab", "", Model::vocab)
        .flag("tied_embeddings", "", Model::tiedEmbeddings)
        .flag("gated_mlp", "", Model::gatedMlp)
        .number("experts", "", Model::experts)
        .number("experts_per_token", "", Model::expertsPerToken)
        .number("max_context", "", Model::maxContext)
        .words("attention", "", model -> model.attention().id())
        .number("window", "", model -> model.cache().window())
        .number("window_layers", "", model -> model.cache().windowLayers())
        .number("latent_width", "", model -> model.cache().latentWidth())
        .number("linear_layers", "", model -> model.cache().linearLayers())
        .number("state_values", "", model -> model.cache().stateValues())
        .number("shared_experts", "", Model::sharedExperts)
        .words("precision", "", Model::precision)
        .words("source", "", Model::source)
        .words("notes", "", Model::notes);
  }
}
