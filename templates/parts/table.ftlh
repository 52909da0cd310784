<#-- A table, the ranking among them. `rest` is the address of all its rows, if some are cut. -->
<#macro block table rest="${table.id}.csv" restLabel="All ${table.totalRows} rows as CSV">
${table.grid}<#rt>
<#if table.shownRows lt table.totalRows>
<p class="rest"><span>Showing ${table.shownRows} of ${table.totalRows} rows.</span> <#if abridged!false>The calculator's Download CSV has them all.<#else><a href="${rest}">${restLabel}</a></#if></p>
</#if>
${table.key}</#macro>
