<#-- A table, the ranking among them. `rest` is the address of all its rows, if some are cut. -->
<#macro block table rest="${table.id}.csv" restLabel="All ${table.totalRows} rows as CSV">
<#if table.totalRows gt 0>
<div class="scroll" role="group" aria-label="${table.title}" tabindex="0">
<table class="data">
<thead><tr><#list table.columns as column><th scope="col"<#if column.style?has_content> class="${column.style}"</#if>>${column.heading}</#list></thead>
<tbody>
${table.body}</tbody>
</table>
</div>
</#if>
<#if table.shownRows lt table.totalRows>
<p class="rest"><span>Showing ${table.shownRows} of ${table.totalRows} rows.</span> <a href="${rest}">${restLabel}</a></p>
</#if>
<#if table.hasHeadline || table.tags?has_content>
<details class="key"><summary>How to read this table</summary>
<dl>
<#if table.hasHeadline><dt>Highlighted row</dt><dd>The one that the answer quotes.</dd></#if>
<#list table.tags as tag><dt>${tag.words?cap_first}</dt><dd>${tag.meaning}</dd></#list>
</dl>
</details>
</#if>
</#macro>
