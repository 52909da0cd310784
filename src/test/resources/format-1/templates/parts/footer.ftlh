<footer class="colophon">
<p><strong>${site.title}</strong><#if site.publisher?has_content> is published by ${site.publisher?ensure_ends_with(".")}</#if> Figures are estimates in US dollars, as of ${site.asOf}. Check the provider’s own price before you spend.</p>
<nav aria-label="About">
<a href="${root}method.html">Method</a>
<a href="${root}disclosure.html">Disclosure</a>
<a href="${root}providers/index.html">Providers</a>
<a href="${root}coverage/index.html">Coverage</a>
<a href="${root}data/index.html">Data</a>
</nav>
</footer>
