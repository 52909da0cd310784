<#-- The Embed control. Its script adds the fields, so that each page carries only its own parts. -->
<#macro control embedding>
<#if embedding.parts?has_content>
<details id="embed" data-id="${embedding.id}" data-title="${page.title}" data-site="${embedding.site?has_content?then(embedding.site, root)}"<#if embedding.all> data-all</#if>>
<summary class="button">Embed</summary>
<p>Put <a href="embed/answer.html">the answer</a> in an iframe, or include it as <a href="embed/answer.md">Markdown</a>.</p>
<select hidden><#list embedding.parts as part><option value="${part.id}">${part.title}</option></#list></select>
</details>
<script defer src="${root}assets/embed-control.js"></script>
</#if>
</#macro>
